#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "dsl/yaml/tree.hpp"
#include "engine/map.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// Names of one kind, each standing for an index, and found in any letter case.
class Vocabulary {
public:
    // Another ruleset could have a name that one of `Scope::Ruleset` lacks, so reading that throws Undeclared.
    enum class Scope : std::uint8_t { Fixed, Ruleset };

    explicit Vocabulary(Message noun, Scope scope = Scope::Fixed) : noun_(std::move(noun)), scope_(scope) {}

    // A name that is already there keeps its first meaning.
    void add(std::string_view name, int id);
    // Adds a name from a file as the next index. Throws if it is reserved or is there already.
    std::string declare(const Node& node);

    std::optional<int> find(std::string_view name) const;
    // Throws for an unknown name. `also` are other words that the caller would have taken, to be suggested too.
    int read(const Node& node, std::initializer_list<std::string_view> also = {}) const;
    Message complain_of(std::string_view name) const;

    const std::vector<std::string>& names() const { return names_; }

private:
    Message noun_;
    Scope scope_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, int> ids_;
};

Vocabulary area_vocabulary(const Map& map);
Vocabulary unit_vocabulary(const Ruleset& rules);
Vocabulary player_vocabulary(const std::vector<std::string>& players);
const Vocabulary& built_in_rule_vocabulary();

// `{tank: 2, mech: 1}`
Units read_units(const Node& node, const Vocabulary& units);

// What the parts of a scenario may name.
struct Names {
    Names(const Ruleset& ruleset, const Map& board, const std::vector<std::string>& player_names);

    // A player, or kNobody for "none".
    PlayerId read_player_or_none(const Node& node) const;
    // A player, or kNeutral for "neutral".
    PlayerId read_player_or_neutral(const Node& node) const;
    // An area, or kNoArea for "none".
    AreaId read_area_or_none(const Node& node) const;
    // A list of players with none in it twice.
    std::vector<PlayerId> read_players(const Node& node) const;
    // A built-in rule or a house rule.
    Rule read_rule(const Node& node) const;
    int player_count() const { return static_cast<int>(players.names().size()); }

    const Ruleset& rules;
    const Map& map;
    Vocabulary areas;
    Vocabulary units;
    Vocabulary players;
    Vocabulary house_rules{msg("noun.rule")};
};

}  // namespace dust
