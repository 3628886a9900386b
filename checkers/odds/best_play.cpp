#include "checkers/odds/best_casualties.hpp"

namespace dust {
namespace {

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
                after_a_hit = best_[now.entry].after_a_hit(pair, grid_.hit_chances(now.to_roll, index));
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
