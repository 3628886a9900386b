#pragma once

#include <span>

#include "checkers/odds/battle_state.hpp"

namespace dust {

// Every army that one side can be reduced to, numbered from the whole (0) down to nothing (the last).
// Under a fixed policy and with no retreats there is one of each size, so an army's number is the count of its losses.
class Armies {
public:
    Armies(const Game& game, AttackKind kind, Policy policy, const Units& whole, bool retreats = false);

    int count() const { return static_cast<int>(units_.size()); }
    int nothing() const { return count() - 1; }
    const Units& units(int army) const { return units_[army]; }
    int size(int army) const { return sizes_[army]; }
    bool offers_choice() const { return std::ssize(next_) > nothing(); }

    // What one hit can leave. The first is the policy's own.
    std::span<const int> after_hit(int army) const {
        return std::span(next_).subspan(first_next_[army], first_next_[army + 1] - first_next_[army]);
    }
    int after_usual_hit(int army) const { return next_[first_next_[army]]; }
    double mean_choices() const { return static_cast<double>(next_.size()) / count(); }

    // What the retreat of each type of unit leaves. Nothing for a side that does not retreat.
    struct Remainder {
        UnitId without = kNoUnit;
        int army = 0;
    };
    std::span<const Remainder> after_retreat(int army) const {
        return std::span(remainders_)
            .subspan(first_remainder_[army], first_remainder_[army + 1] - first_remainder_[army]);
    }

    // The armies of one size are numbered in a row. These give an army's place in its row, and the longest row.
    int rank(int army) const { return ranks_[army]; }
    int most_of_one_size() const { return *std::max_element(ranks_.begin(), ranks_.end()) + 1; }

private:
    std::vector<Units> units_;
    std::vector<int> sizes_;
    std::vector<int> ranks_;
    std::vector<int> next_;
    std::vector<int> first_next_;
    std::vector<Remainder> remainders_;
    std::vector<int> first_remainder_;
};

}  // namespace dust
