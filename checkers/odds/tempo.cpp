#include "checkers/odds/tempo.hpp"

#include <map>
#include <tuple>

#include "checkers/odds/odds.hpp"
#include "engine/engine.hpp"

namespace dust {
namespace {

// Ordered so that a miss leads to a greater one.
using TempoKey = std::tuple<int, int, Side>;

class TempoProbe {
public:
    TempoProbe(const Game& game, const State& state) : game_(game), start_(state), state_(state) {}

    TempoKey key_of(const Battle& battle) const {
        const BySide<int> misses = game_.rules().ceasefire_rolls == 0 ? BySide<int>{} : battle.misses;
        return {misses.attacker + misses.defender, misses.defender, battle.to_roll};
    }

    static Tempo tempo_of(const TempoKey& key) {
        const auto [misses, of_defender, to_roll] = key;
        return {to_roll, {misses - of_defender, of_defender}};
    }

    // The hits destroy nothing, so that only the tempo changes.
    std::optional<TempoKey> after(const TempoKey& key, int hits) {
        const Tempo tempo = tempo_of(key);
        state_ = start_;
        state_.battle->to_roll = tempo.to_roll;
        state_.battle->misses = tempo.misses;
        const Roll roll{{hits, Units{}}, tempo.to_roll == Side::Both ? std::optional(Shot{}) : std::nullopt};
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

Tempos tempos_of(const Game& game, const State& state) {
    constexpr int kMostTempos = 50'000;
    TempoProbe probe(game, state);
    std::map<TempoKey, int> numbers{{probe.key_of(*state.battle), 0}};
    for (std::vector<TempoKey> open{numbers.begin()->first}; !open.empty();) {
        const TempoKey key = open.back();
        open.pop_back();
        for (const int hits : {0, 1}) {
            if (const auto next = probe.after(key, hits); next && numbers.emplace(*next, 0).second) {
                open.push_back(*next);
            }
        }
        if (numbers.size() > kMostTempos) {
            throw BattleTooLarge(kMostTempos, "different ceasefire counts");
        }
    }
    Tempos tempos;
    for (auto& [key, number] : numbers) {
        number = static_cast<int>(tempos.all.size());
        tempos.all.push_back(TempoProbe::tempo_of(key));
    }
    std::map<std::pair<Side, int>, int> entries;
    for (const auto& [key, number] : numbers) {
        const auto number_after = [&, &from = key](int hits) {
            const std::optional<TempoKey> next = probe.after(from, hits);
            return next ? numbers.at(*next) : kCeasefireTempo;
        };
        Tempo& tempo = tempos.all[number];
        tempo.after_miss = number_after(0);
        const TempoEntry entry{tempo.to_roll, number_after(1)};
        const auto [known, added] = entries.try_emplace({entry.shooter, entry.tempo}, static_cast<int>(entries.size()));
        tempo.entry = known->second;
        if (added) {
            tempos.entries.push_back(entry);
        }
    }
    tempos.start = numbers.at(probe.key_of(*state.battle));
    tempos.go_round = tempos.all.back().after_miss == 0;
    return tempos;
}

}  // namespace dust
