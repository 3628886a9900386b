#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "dsl/values/vocabulary.hpp"
#include "engine/state.hpp"

namespace dust {

inline constexpr auto kHeldWords = word_list("land", "sea", "centres", "vk", "capitals");

// A Vocabulary that is quick to find a name as it was declared. What is added must outlive it.
class LuaNames {
public:
    explicit LuaNames(Message noun) : any_case_(std::move(noun)) {}

    void add(std::string_view name, int id) {
        any_case_.add(name, id);
        exact_.emplace(name, id);
    }
    std::optional<int> find(std::string_view name) const {
        const auto found = exact_.find(name);
        return found != exact_.end() ? found->second : any_case_.find(name);
    }
    Message complain_of(std::string_view name) const { return any_case_.complain_of(name); }

private:
    Vocabulary any_case_;
    std::unordered_map<std::string_view, int> exact_;
};

// Values that are made once, and kept in Lua's registry. The last two are metatables.
enum class Kept : std::uint8_t { Action, Sent, Battle, Counters, Cards, Units, CounterRow };

// What the variables and functions of an expression look at.
struct LuaContext {
    explicit LuaContext(const Game& played);

    // Whether a ruleset file has this string, which then stands for an empty group on a map that lacks it.
    bool may_be_a_lacking_group(std::string_view name);
    // In links, or -1 if nothing joins them.
    int distance(AreaId from, AreaId to);

    const Game* game;
    LuaNames areas{msg("noun.area")};
    LuaNames units{msg("noun.unit")};
    LuaNames players{msg("noun.player")};  // with "neutral" and "none"
    LuaNames groups{msg("noun.group")};
    LuaNames holdings{msg("noun.holding")};
    LuaNames supremacies{msg("noun.supremacy")};
    LuaNames counters{msg("noun.counter")};
    std::array<int, index_of(Kept::CounterRow) + 1> kept{};

    ExpressionContext context;
    Effects* effects = nullptr;      // in a `do`
    bool action_may_be_nil = false;  // elsewhere it is a mistake to read `action` where there is none

private:
    std::vector<std::string> lacking_groups_;
    std::vector<std::vector<int>> distances_;  // a row is empty until it is needed
};

}  // namespace dust
