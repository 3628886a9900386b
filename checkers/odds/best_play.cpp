#include <algorithm>
#include <cmath>
#include <utility>

#include "checkers/odds/grid.hpp"

namespace dust {
namespace {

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
          half_(shooters_ * victims_.most_of_one_size() * (victims_.size(0) + 1)),
          values_(2 * half_) {}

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
    void set_without_hits(ArmyPair pair, double capture) { *row(pair) = sign_ * capture; }

    // The chance that a roll hits, and that the battle then goes on to a capture.
    double capture_after_a_hit(ArmyPair pair, const HitChances& roll) {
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
        return std::abs(odd + even + (hits < most ? chances[hits] * best[hits] : 0));
    }

private:
    Side victim_;
    double sign_;
    const Armies& victims_;
    std::size_t shooters_;
    std::size_t half_;
    std::vector<double> values_;
};

// Works back from the smallest armies.
class BestPlay {
public:
    explicit BestPlay(Grid& grid)
        : grid_(grid),
          roll_states_(grid.roll_states()),
          captures_(grid.cell_count()),
          by_roll_state_(roll_states_.all.size()),
          after_a_hit_(grid.entry_count()) {
        for (const HitEntry& entry : roll_states_.entries) {
            best_.emplace_back(grid, entry.shooter);
        }
    }

    std::vector<double> solve(const Progress& progress) && {
        const int last = grid_.armies(Side::Attacker).nothing();
        for (int attackers = last; attackers >= 0; --attackers) {
            if (progress) {
                progress(last - attackers, last + 1);
            }
            for (int defenders = grid_.armies(Side::Defender).nothing(); defenders >= 0; --defenders) {
                solve_pair({attackers, defenders});
            }
        }
        return std::move(captures_);
    }

private:
    static constexpr double kNotWorkedOut = -1;

    // A miss leads to a later roll state, so the last is valued first.
    void value_roll_states(ArmyPair pair) {
        grid_.enter(pair);
        for (int entry = 0; entry < grid_.entry_count(); ++entry) {
            best_[entry].fill_from_one_hit_on(pair);
            after_a_hit_[entry] = kNotWorkedOut;
        }
        for (int index = static_cast<int>(by_roll_state_.size()) - 1; index >= 0; --index) {
            const RollState& now = roll_states_.all[index];
            double& after_a_hit = after_a_hit_[now.entry];
            if (after_a_hit == kNotWorkedOut || !grid_.steady()) {
                after_a_hit = best_[now.entry].capture_after_a_hit(pair, grid_.hit_chances(now.to_roll, index));
            }
            const double after_a_miss = now.after_miss > index ? by_roll_state_[now.after_miss] : 0;
            by_roll_state_[index] = after_a_hit + grid_.miss_chance(index) * after_a_miss;
        }
        // With no ceasefire, two misses lead back to the first roll state any number of times.
        if (roll_states_.go_round && grid_.lap_chance() < 1) {
            by_roll_state_[0] /= 1 - grid_.lap_chance();
            by_roll_state_[1] += grid_.miss_chance(1) * by_roll_state_[0];
        }
    }

    void solve_pair(ArmyPair pair) {
        const bool attackers_left = pair.attacker != grid_.armies(Side::Attacker).nothing();
        const bool open = attackers_left && pair.defender != grid_.armies(Side::Defender).nothing();
        if (open) {
            value_roll_states(pair);
        }
        for (int entry = 0; entry < grid_.entry_count(); ++entry) {
            const int next = roll_states_.entries[entry].roll_state;
            const double capture = !open ? (attackers_left ? 1 : 0) : next == kCeasefire ? 0 : by_roll_state_[next];
            captures_[grid_.cell(entry, pair)] = capture;
            best_[entry].set_without_hits(pair, capture);
        }
    }

    Grid& grid_;
    const RollStates& roll_states_;
    // All of these hold chances of a capture: by cell, then for the pair at hand, then by entry.
    std::vector<double> captures_;
    std::vector<double> by_roll_state_;
    std::vector<double> after_a_hit_;
    std::vector<BestByHits> best_;
};

}  // namespace

std::vector<double> best_capture_chances(Grid& grid, const Progress& progress) {
    return BestPlay(grid).solve(progress);
}

}  // namespace dust
