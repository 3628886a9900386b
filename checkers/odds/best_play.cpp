#include <cmath>
#include <utility>

#include "checkers/odds/grid.hpp"

namespace dust {
namespace {

// Works back from the smallest armies. For each entry and pair it keeps a row: the best that the shooter can reach
// with 0, 1, 2... hits. A row is the best of the rows that one hit leads to, so no set of casualties is ever listed.
// The defender's rows are negated, so that both sides want the greatest.
class BestPlay {
public:
    explicit BestPlay(Grid& grid)
        : grid_(grid),
          roll_states_(grid.roll_states()),
          captures_(grid.cell_count()),
          values_(roll_states_.all.size()),
          gains_(grid.entry_count()) {
        for (const HitEntry& entry : roll_states_.entries) {
            const Armies& victims = grid.armies(opposite(entry.shooter));
            const std::size_t shooters = entry.shooter == Side::Defender ? grid.armies(Side::Defender).count() : 1;
            rows_.emplace_back(2 * shooters * victims.most_of_one_size() * (victims.size(0) + 1));
        }
    }

    std::vector<double> solve() && {
        for (int attackers = grid_.armies(Side::Attacker).nothing(); attackers >= 0; --attackers) {
            for (int defenders = grid_.armies(Side::Defender).nothing(); defenders >= 0; --defenders) {
                solve_pair({attackers, defenders});
            }
        }
        return std::move(captures_);
    }

private:
    // Only the rows of two sizes of victims are needed at once, and those of the attacker for one army of its own.
    double* row(int entry, ArmyPair pair) {
        const Side victim = opposite(roll_states_.entries[entry].shooter);
        const Armies& victims = grid_.armies(victim);
        const std::size_t length = victims.size(pair[victim]) + 1;
        const std::size_t half = length % 2 * rows_[entry].size() / 2;
        const std::size_t rank = victims.rank(pair[victim]);
        const std::size_t place =
            victim == Side::Attacker ? rank * grid_.armies(Side::Defender).count() + pair.defender : rank;
        return &rows_[entry][half + place * length];
    }

    void fill_row(int entry, ArmyPair pair) {
        const Side victim = opposite(roll_states_.entries[entry].shooter);
        const int targets = grid_.armies(victim).size(pair[victim]);
        double* best = row(entry, pair) + 1;
        bool first = true;
        for (const int army : grid_.armies(victim).after_hit(pair[victim])) {
            pair[victim] = army;
            const double* other = row(entry, pair);
            if (std::exchange(first, false)) {
                std::copy_n(other, targets, best);
            } else {
                std::transform(other, other + targets, best, best, [](double a, double b) { return std::max(a, b); });
            }
        }
    }

    // The chance of a hit that goes on to a capture.
    double gain(int roll_state, ArmyPair pair) {
        const Side shooter = roll_states_.all[roll_state].to_roll;
        const HitChances& hit_chances = grid_.hit_chances(shooter, roll_state);
        const int most =
            std::min(hit_chances.most_hits(), grid_.armies(opposite(shooter)).size(pair[opposite(shooter)]));
        const double* best = row(roll_states_.all[roll_state].entry, pair);
        const double* chances = hit_chances.exactly.data();
        // Two sums, since each addition would otherwise wait for the one before.
        double odd = most > 0 ? hit_chances.at_least[most] * best[most] : 0;
        double even = 0;
        int hits = 1;
        for (; hits + 1 < most; hits += 2) {
            odd += chances[hits] * best[hits];
            even += chances[hits + 1] * best[hits + 1];
        }
        return std::abs(odd + even + (hits < most ? chances[hits] * best[hits] : 0));
    }

    void value_roll_states(ArmyPair pair) {
        grid_.enter(pair);
        for (int entry = 0; entry < grid_.entry_count(); ++entry) {
            fill_row(entry, pair);
            gains_[entry] = -1;
        }
        for (int roll_state = static_cast<int>(values_.size()) - 1; roll_state >= 0; --roll_state) {
            const RollState& now = roll_states_.all[roll_state];
            if (gains_[now.entry] < 0 || !grid_.steady()) {
                gains_[now.entry] = gain(roll_state, pair);
            }
            const double later = now.after_miss > roll_state ? values_[now.after_miss] : 0;
            values_[roll_state] = gains_[now.entry] + grid_.miss_chance(roll_state) * later;
        }
        if (roll_states_.go_round && grid_.lap_chance() < 1) {
            values_[0] /= 1 - grid_.lap_chance();
            values_[1] += grid_.miss_chance(1) * values_[0];
        }
    }

    void solve_pair(ArmyPair pair) {
        const bool attackers_left = pair.attacker != grid_.armies(Side::Attacker).nothing();
        const bool open = attackers_left && pair.defender != grid_.armies(Side::Defender).nothing();
        if (open) {
            value_roll_states(pair);
        }
        for (int entry = 0; entry < grid_.entry_count(); ++entry) {
            const auto [shooter, roll_state] = roll_states_.entries[entry];
            const double value = !open ? (attackers_left ? 1 : 0) : roll_state == kCeasefire ? 0 : values_[roll_state];
            captures_[grid_.cell(entry, pair)] = value;
            *row(entry, pair) = shooter == Side::Attacker ? value : -value;
        }
    }

    Grid& grid_;
    const RollStates& roll_states_;
    std::vector<double> captures_;
    std::vector<double> values_;  // by roll state, for the pair at hand
    std::vector<double> gains_;   // by entry, likewise
    std::vector<std::vector<double>> rows_;
};

}  // namespace

std::vector<double> best_capture_chances(Grid& grid) {
    return BestPlay(grid).solve();
}

}  // namespace dust
