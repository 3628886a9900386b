#include "checkers/odds/roll_state.hpp"

#include <map>
#include <tuple>

#include "checkers/odds/odds.hpp"
#include "engine/engine.hpp"

namespace dust {
namespace {

// Ordered so that a miss leads to a greater one.
using RollStateKey = std::tuple<int, int, Side>;

class RollStateProbe {
public:
    RollStateProbe(const Game& game, const State& state) : game_(game), start_(state), state_(state) {}

    RollStateKey key_of(const Battle& battle) const {
        const BySide<int> misses = game_.rules().ceasefire_rolls == 0 ? BySide<int>{} : battle.misses;
        return {misses.attacker + misses.defender, misses.defender, battle.to_roll};
    }

    static RollState roll_state_of(const RollStateKey& key) {
        const auto [misses, of_defender, to_roll] = key;
        return {to_roll, {misses - of_defender, of_defender}};
    }

    // The hits destroy nothing, so that only the roll state changes.
    std::optional<RollStateKey> after(const RollStateKey& key, int hits) {
        const RollState roll_state = roll_state_of(key);
        state_ = start_;
        state_.battle->to_roll = roll_state.to_roll;
        state_.battle->misses = roll_state.misses;
        const Roll roll{{hits, Units{}}, roll_state.to_roll == Side::Both ? std::optional(Shot{}) : std::nullopt};
        apply(game_, state_, {default_actor(state_), roll}, events_);
        return state_.battle ? std::optional(key_of(*state_.battle)) : std::nullopt;
    }

private:
    const Game& game_;
    const State& start_;
    State state_;
    Events events_;
};

}  // namespace

RollStates roll_states_of(const Game& game, const State& state) {
    constexpr int kMostRollStates = 50'000;
    RollStateProbe probe(game, state);
    std::map<RollStateKey, int> numbers{{probe.key_of(*state.battle), 0}};
    for (std::vector<RollStateKey> open{numbers.begin()->first}; !open.empty();) {
        const RollStateKey key = open.back();
        open.pop_back();
        for (const int hits : {0, 1}) {
            if (const auto next = probe.after(key, hits); next && numbers.emplace(*next, 0).second) {
                open.push_back(*next);
            }
        }
        if (numbers.size() > kMostRollStates) {
            throw BattleTooLarge(kMostRollStates, msg("odds-limit.counts"));
        }
    }
    RollStates roll_states;
    for (auto& [key, number] : numbers) {
        number = static_cast<int>(roll_states.all.size());
        roll_states.all.push_back(RollStateProbe::roll_state_of(key));
    }
    std::map<std::pair<Side, int>, int> entries;
    for (const auto& [key, number] : numbers) {
        const auto number_after = [&, &from = key](int hits) {
            const std::optional<RollStateKey> next = probe.after(from, hits);
            return next ? numbers.at(*next) : kCeasefire;
        };
        RollState& roll_state = roll_states.all[number];
        roll_state.after_miss = number_after(0);
        const HitEntry entry{roll_state.to_roll, number_after(1)};
        const auto [known, added] =
            entries.try_emplace({entry.shooter, entry.roll_state}, static_cast<int>(entries.size()));
        roll_state.entry = known->second;
        if (added) {
            roll_states.entries.push_back(entry);
        }
    }
    roll_states.start = numbers.at(probe.key_of(*state.battle));
    roll_states.go_round = roll_states.all.back().after_miss == 0;
    return roll_states;
}

}  // namespace dust
