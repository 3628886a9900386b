#pragma once

#include <unordered_map>

#include "checkers/simulate/battle_estimate.hpp"

namespace dust {

// Finds the conditions of the battles that a bot thinks about. It thinks about the same ones again and again, and an
// expression is slow, so what the house rules say is kept. Rules that read only the battle and the map say the same in
// every game. What other rules say is kept for a turn, or until a counter that they may read changes.
class ConditionCache {
public:
    explicit ConditionCache(const Game& game);

    // `state` must outlive the calls of `conditions`.
    void look_at(const State& state);
    // Drops all that another position could change.
    void forget_position();

    // Of an attack by `by` on what stands in the target now.
    BattleConditions conditions(PlayerId by, const Attack& attack);

private:
    struct Adjustments {
        BySide<double> dice{};
        BySide<double> initiative{};
        BySide<double> hit_chance{};
    };

    std::uint64_t key_of(PlayerId by, const Attack& attack) const;
    const Adjustments& adjustments(PlayerId by, const Attack& attack);

    const Game& game_;
    const State* state_ = nullptr;
    State scratch_;
    Adjustments unadjusted_;
    bool adjusted_ = false;
    bool reads_origin_ = false;
    bool reads_units_ = false;
    bool reads_position_ = false;
    bool reads_counters_ = false;
    std::pair<int, PlayerId> turn_{};  // with its round
    std::vector<Cell> counters_;
    std::unordered_map<std::uint64_t, Adjustments> known_;
};

}  // namespace dust
