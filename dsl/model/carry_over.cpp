#include "dsl/model/carry_over.hpp"

#include <algorithm>
#include <utility>

namespace dust {

std::optional<int> same_counter(const Counter& counter, const Ruleset& rules) {
    for (int i = 0; i < std::ssize(rules.counters); ++i) {
        if (rules.counters[i].name == counter.name && rules.counters[i].per == counter.per) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<Rule> action_named(std::string_view name, const Ruleset& rules) {
    for (int i = 0; i < std::ssize(rules.house); ++i) {
        if (rules.house[i].role == HouseRole::Action && rules.house[i].action.name == name) {
            return house_rule(i);
        }
    }
    return std::nullopt;
}

Position carried_over(Position position, const Ruleset& from, const Ruleset& to) {
    for (const auto& [entry, value] : std::exchange(position.counters, {})) {
        if (const std::optional<int> twin = same_counter(from.counters[entry.counter], to)) {
            position.counters.emplace_back(CounterEntry{*twin, entry.indices}, value);
        }
    }
    for (const auto& [rule, actor] : std::exchange(position.used, {})) {
        const std::optional<Rule> twin = action_named(from.house_rule_of(rule).action.name, to);
        const NewAction* action = twin ? &to.house_rule_of(*twin).action : nullptr;
        if (action != nullptr && action->once && (action->by == TakenBy::Chance) == (actor == kNobody)) {
            position.used.emplace_back(*twin, actor);
        }
    }
    std::sort(position.used.begin(), position.used.end());
    return position;
}

}  // namespace dust
