#include "dsl/values/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/source/problems.hpp"
#include "dsl/values/values.hpp"
#include "dsl/yaml/typing.hpp"
#include "engine/catalogue.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr auto kReserved = word_list("neutral", "free", "none", "random", "all");

template <class Items, class NameOf>
Vocabulary vocabulary_of(const Message& noun, const Items& items, NameOf name_of,
                         Vocabulary::Scope scope = Vocabulary::Scope::Fixed) {
    Vocabulary vocabulary(noun, scope);
    int id = 0;
    for (const auto& item : items) {
        vocabulary.add(std::invoke(name_of, item), id++);
    }
    return vocabulary;
}

}  // namespace

void Vocabulary::add(std::string_view name, int id) {
    if (ids_.emplace(folded(trimmed(name)), id).second) {
        names_.emplace_back(name);
    }
}

std::string Vocabulary::declare(const Node& node) {
    std::string name(trimmed(node.text()));
    if (name.empty() || (node.is_plain() && in_curly_quotes(name))) {
        fail_wanting(node, msg("wanted.name-of", {{"noun", noun_}}));
    }
    if (position_among(node, kReserved) < kReserved.size()) {
        node.fail(msg("read.reserved-word", {{"name", in_quotes(name)}, {"noun", noun_}}));
    }
    if (find(name)) {
        node.fail(msg("read.declared-twice", {{"noun", noun_}, {"name", in_quotes(name)}}));
    }
    add(name, static_cast<int>(names_.size()));
    return name;
}

std::optional<int> Vocabulary::find(std::string_view name) const {
    const auto found = ids_.find(folded(trimmed(name)));
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

int Vocabulary::read(const Node& node, std::initializer_list<std::string_view> also) const {
    if (const std::optional<int> id = node.is_scalar() ? find(node.text()) : std::nullopt) {
        return *id;
    }
    if (!node.is_scalar() || !hint_for(node).empty()) {
        fail_wanting(node, msg("wanted.one-name", {{"noun", noun_}}));
    }
    std::vector<std::string_view> known(names_.begin(), names_.end());
    known.insert(known.end(), also);
    const Message complaint = unknown_word(noun_, node.text(), known);
    if (scope_ == Scope::Ruleset) {
        throw Undeclared(*node.source, node.place, complaint, is_slip(node.text(), known));
    }
    node.fail(complaint);
}

Message Vocabulary::complain_of(std::string_view name) const {
    return unknown_word(noun_, name, std::vector<std::string_view>(names_.begin(), names_.end()));
}

Vocabulary area_vocabulary(const Map& map) {
    return vocabulary_of(msg("noun.area"), map.areas, &Area::name);
}

Vocabulary unit_vocabulary(const Ruleset& rules) {
    return vocabulary_of(msg("noun.unit"), rules.units, &UnitType::name, Vocabulary::Scope::Ruleset);
}

Vocabulary player_vocabulary(const std::vector<std::string>& players) {
    return vocabulary_of(msg("noun.player"), players, std::identity());
}

const Vocabulary& built_in_rule_vocabulary() {
    static const Vocabulary rules = vocabulary_of(msg("noun.rule"), catalogue(), &RuleInfo::id);
    return rules;
}

Units read_units(const Node& node, const Vocabulary& units) {
    Units counts;
    read_each(read_mapping(node, msg("wanted.units")), [&](const Node::Entry& entry) {
        const UnitId unit = units.read(*entry.key);
        counts[unit] = read_count(*entry.value);
    });
    return counts;
}

Names::Names(const Ruleset& ruleset, const Map& board, const std::vector<std::string>& player_names)
    : rules(ruleset),
      map(board),
      areas(area_vocabulary(board)),
      units(unit_vocabulary(ruleset)),
      players(player_vocabulary(player_names)) {
    for (int i = 0; i < std::ssize(rules.house); ++i) {
        house_rules.add(rules.house[i].id, index_of(house_rule(i)));
    }
}

Rule Names::read_rule(const Node& node) const {
    const std::string_view id = read_text(node, msg("wanted.rule-id"));
    const Vocabulary& built_in = built_in_rule_vocabulary();
    // A house rule may be older than the built-in rule whose ID it has.
    for (const Vocabulary* known : {&house_rules, &built_in}) {
        if (const std::optional<int> rule = known->find(id)) {
            return static_cast<Rule>(*rule);
        }
    }
    std::vector<std::string_view> ids(built_in.names().begin(), built_in.names().end());
    const bool slip = is_slip(id, ids) || !hint_for(node).empty();
    ids.insert(ids.end(), house_rules.names().begin(), house_rules.names().end());
    throw Undeclared(*node.source, node.place, complaint_about(node, msg("noun.rule"), ids), slip);
}

PlayerId Names::read_player_or_none(const Node& node) const {
    return is_word(node, "none") ? kNobody : players.read(node, {"none"});
}

PlayerId Names::read_player_or_neutral(const Node& node) const {
    return is_word(node, "neutral") ? kNeutral : players.read(node, {"neutral"});
}

AreaId Names::read_area_or_none(const Node& node) const {
    return is_word(node, "none") ? kNoArea : areas.read(node, {"none"});
}

std::vector<PlayerId> Names::read_players(const Node& node) const {
    std::vector<PlayerId> list;
    read_each(read_list(node, msg("wanted.players")), [&](const Node* item) {
        const PlayerId player = players.read(*item);
        if (std::find(list.begin(), list.end(), player) != list.end()) {
            item->fail(msg("read.listed-twice", {{"player", in_quotes(item->text())}}));
        }
        list.push_back(player);
    });
    return list;
}

}  // namespace dust
