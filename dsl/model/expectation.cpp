#include "dsl/model/expectation.hpp"

#include <algorithm>
#include <numeric>

#include "dsl/model/carry_over.hpp"

namespace dust {
namespace {

// Of a larger counter, a snapshot has only the entries that are not at their start, and their number.
bool is_stated_in_full(const Game& game, int counter) {
    constexpr int kMostEntries = 64;
    return game.house_cells()[counter].end - game.house_cells()[counter].first <= kMostEntries;
}

bool can_spend_an_action(const Game& game, PlayerId actor) {
    return std::any_of(game.rules().house.begin(), game.rules().house.end(), [&](const HouseRule& rule) {
        return rule.action.once && (rule.action.by == TakenBy::Chance) == (actor == kNobody);
    });
}

std::vector<int> subjects_of(const Game& game, const State& state, Subject subject) {
    const auto range = [](int first, std::size_t count) {
        std::vector<int> all(count);
        std::iota(all.begin(), all.end(), first);
        return all;
    };
    const std::size_t counters = game.rules().counters.size();
    std::vector<int> all;
    switch (subject) {
        case Subject::Player: return range(0, game.player_count());
        case Subject::Area: return range(0, game.area_count());
        case Subject::Supremacy: return range(0, kSupremacies.size());
        case Subject::Counter: return range(0, counters);
        case Subject::Side: return state.battle->to_roll == Side::Both ? range(0, kSides.size()) : range(kNoSubject, 1);
        case Subject::Actor:
            all = range(kNobody, game.player_count() + 1);
            std::erase_if(all, [&](PlayerId actor) { return !can_spend_an_action(game, actor); });
            return all;
        case Subject::Entry:
            all = range(0, counters == 0 ? 0 : game.house_cells()[counters - 1].end);
            std::transform(all.begin(), all.end(), all.begin(),
                           [&](int cell) { return subject_of(game.entry_in(cell)); });
            return all;
        case Subject::Game: break;
    }
    return {kNoSubject};
}

// Calls `visit` with each field and subject that has a value in `state`.
template <class Visit>
void for_each_fact(const Game& game, const State& state, bool scripted, const Visit& visit) {
    const StateField* previous = nullptr;
    for (const StateField& field : state_fields()) {
        const bool restates = previous != nullptr && previous->key == field.key && previous->subkey == field.subkey;
        previous = &field;
        const bool idle =
            field.scripted && !scripted && (field.type != FieldType::PlayerSet || state.out == PerPlayer<bool>{});
        if (!restates && !idle && !(state.battle ? field.type == FieldType::Presence : field.is_of_battle())) {
            for (const int subject : subjects_of(game, state, field.subject)) {
                visit(field, subject);
            }
        }
    }
}

bool goes_without_saying(const Game& game, const State& state, const StateField& field, int subject) {
    if (field.subject == Subject::Entry) {
        const int counter = entry_of(subject).counter;
        return !is_stated_in_full(game, counter) &&
               field.number(game, state, subject) == game.rules().counters[counter].start;
    }
    if (field.subject == Subject::Counter) {
        return is_stated_in_full(game, subject);
    }
    // Most areas have no centre.
    return field.subject == Subject::Area && field.number != nullptr && field.number(game, state, subject) == 0;
}

// The names of `actions` that have a `once` in both rulesets.
Value spendable_in_both(Value actions, const Ruleset& one, const Ruleset& other) {
    std::erase_if(std::get<std::vector<std::string>>(actions), [&](const std::string& name) {
        const auto has_once = [&](const Ruleset& rules) {
            const std::optional<Rule> rule = action_named(name, rules);
            return rule && rules.house_rule_of(*rule).action.once;
        };
        return !has_once(one) || !has_once(other);
    });
    return actions;
}

}  // namespace

Expectation snapshot(const Game& game, const State& state) {
    Expectation whole;
    for_each_fact(game, state, game.has_scripts(), [&](const StateField& field, int subject) {
        if (!goes_without_saying(game, state, field, subject)) {
            whole.statements.push_back({&field, subject, observe(game, state, field, subject)});
        }
    });
    return whole;
}

std::vector<Statement> differences(const Game& game, const State& state, const Game& other_game, const State& other) {
    std::vector<Statement> found;
    for_each_fact(
        game, state, game.has_scripts() || other_game.has_scripts(), [&](const StateField& field, int subject) {
            int theirs = subject;
            if (field.subject == Subject::Entry) {
                const CounterEntry entry = entry_of(subject);
                const std::optional<int> twin = same_counter(game.rules().counters[entry.counter], other_game.rules());
                if (!twin) {
                    return;
                }
                theirs = subject_of({*twin, entry.indices});
            } else if (field.subject == Subject::Counter) {
                return;  // its entries say it all
            }
            const auto compared = [&](const Value& value) {
                return field.type == FieldType::Actions ? spendable_in_both(value, game.rules(), other_game.rules())
                                                        : value;
            };
            if (Value value = observe(game, state, field, subject);
                compared(value) != compared(observe(other_game, other, field, theirs))) {
                found.push_back({&field, subject, std::move(value)});
            }
        });
    return found;
}

}  // namespace dust
