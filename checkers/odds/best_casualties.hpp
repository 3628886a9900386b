#pragma once

#include <algorithm>
#include <utility>

#include <span>
#include "checkers/odds/grid.hpp"

// Choosing casualties on the grid, by a value that the attacker wants high and the defender low.
namespace dust {

// For one way of entering a pair of armies: by pair, a row with the best that the chooser can reach with 0, 1, 2...
// hits. A row is worked out from those of victims with one unit fewer, so only two sizes of victims are kept, which
// take turns in the two halves of the buffer. The attacker's own army changes last, so its rows are for one army.
class BestByHits {
public:
    BestByHits(const Grid& grid, Side shooter)
        : victim_(opposite(shooter)),
          sign_(grid.sign_of_choice(victim_)),
          victims_(grid.armies(victim_)),
          shooters_(shooter == Side::Defender ? grid.armies(shooter).count() : 1),
          half_(size_for(grid, shooter) / 2),
          values_(2 * half_) {}

    // How many values it keeps.
    static std::size_t size_for(const Grid& grid, Side shooter) {
        const Armies& victims = grid.armies(opposite(shooter));
        const std::size_t shooters = shooter == Side::Defender ? grid.armies(shooter).count() : 1;
        return 2 * shooters * victims.most_of_one_size() * (victims.size(0) + 1);
    }

    double* row(ArmyPair pair) {
        const std::size_t length = victims_.size(pair[victim_]) + 1;
        const std::size_t shooter = victim_ == Side::Attacker ? pair.defender : 0;
        return &values_[length % 2 * half_ + (victims_.rank(pair[victim_]) * shooters_ + shooter) * length];
    }

    // The best with N hits is the best, over all that one hit can leave, with N - 1. No casualties are ever listed.
    void fill_from_one_hit_on(ArmyPair pair) {
        const int targets = victims_.size(pair[victim_]);
        double* best = row(pair) + 1;
        bool first = true;
        for (const int army : victims_.after_hit(pair[victim_])) {
            pair[victim_] = army;
            const double* other = row(pair);
            if (std::exchange(first, false)) {
                std::copy_n(other, targets, best);
            } else {
                std::transform(other, other + targets, best, best, [](double a, double b) { return std::max(a, b); });
            }
        }
    }

    // The defender's values are negated, so that both sides want the greatest.
    void set_without_hits(ArmyPair pair, double value) { *row(pair) = sign_ * value; }

    // Over each number of hits from 1 on, its chance times the value that the best casualties leave.
    double after_a_hit(ArmyPair pair, const HitChances& roll) {
        const int most = std::min(roll.most_hits(), victims_.size(pair[victim_]));
        const double* best = row(pair);
        const double* chances = roll.exactly.data();
        // Two sums, since each addition would otherwise wait for the one before.
        double odd = most > 0 ? roll.at_least[most] * best[most] : 0;
        double even = 0;
        int hits = 1;
        for (; hits + 1 < most; hits += 2) {
            odd += chances[hits] * best[hits];
            even += chances[hits + 1] * best[hits + 1];
        }
        return sign_ * (odd + even + (hits < most ? chances[hits] * best[hits] : 0));
    }

private:
    Side victim_;
    double sign_;
    const Armies& victims_;
    std::size_t shooters_;
    std::size_t half_;
    std::vector<double> values_;
};

// Few pairs are ever reached under best play, so the choices are looked for again instead of being kept.
class CasualtySearch {
public:
    // Calls `visit` with each number of hits from 1 to `most`, and the army of the highest value that they can leave.
    // That is the policy's own, unless another is better by more than `tie`.
    template <class Value, class Visit>
    void for_each_best(const Armies& victims, int army, int most, double tie, Value value_of, Visit visit) {
        seen_.resize(victims.count());
        ++search_;
        reachable_.assign(1, army);
        std::size_t done = 0;
        for (int hits = 1; hits <= most; ++hits) {
            const std::size_t first = reachable_.size();
            for (; done < first; ++done) {
                for (const int next : victims.after_hit(reachable_[done])) {
                    if (std::exchange(seen_[next], search_) != search_) {
                        reachable_.push_back(next);
                    }
                }
            }
            int best = reachable_[first];
            for (const int other : std::span(reachable_).subspan(first + 1)) {
                best = value_of(other) - value_of(best) > tie ? other : best;
            }
            visit(hits, best);
        }
    }

private:
    std::vector<int> reachable_;
    std::vector<std::int64_t> seen_;
    std::int64_t search_ = 0;
};

}  // namespace dust
