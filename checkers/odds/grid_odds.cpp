#include <utility>

#include "checkers/odds/best_casualties.hpp"

namespace dust {
namespace {

// Pours the chance of the start through the grid, from the largest armies down.
class GridFlow {
public:
    GridFlow(const Game& game, const State& state, Policy policy, const Progress& progress)
        : grid_(game, state, policy),
          roll_states_(grid_.roll_states()),
          captures_(grid_.offers_choice() ? best_capture_chances(grid_, progress) : std::vector<double>{}),
          chances_(grid_.cell_count()),
          rolls_(roll_states_.all.size()),
          shots_(grid_.entry_count()),
          stranded_(state.battle->kind == AttackKind::Amphibious &&
                    game.rules().amphibious_ceasefire == AmphibiousCeasefire::Destroyed) {
        for (const Side side : kSides) {
            for (int army = 0; army < grid_.armies(side).count(); ++army) {
                odds_.survivors[side].push_back({grid_.armies(side).units(army)});
            }
        }
    }

    Odds solve(const Progress& progress) && {
        rolls_[roll_states_.start] = 1;
        fight({0, 0});
        for (int attackers = 0; attackers < grid_.armies(Side::Attacker).count(); ++attackers) {
            if (progress) {
                progress(attackers, grid_.armies(Side::Attacker).count());
            }
            for (int defenders = 0; defenders < grid_.armies(Side::Defender).count(); ++defenders) {
                arrive({attackers, defenders});
            }
        }
        return std::move(odds_);
    }

private:
    int size(ArmyPair pair, Side side) const { return grid_.armies(side).size(pair[side]); }

    void end(Outcome outcome, ArmyPair pair, double p) {
        if (outcome == Outcome::Ceasefire && stranded_) {
            pair.attacker = grid_.armies(Side::Attacker).nothing();
        }
        odds_[outcome] += p;
        odds_.survivors.attacker[pair.attacker].p += p;
        odds_.survivors.defender[pair.defender].p += p;
    }

    void go_on(int roll_state, ArmyPair pair, double p) {
        if (roll_state == kCeasefire) {
            end(Outcome::Ceasefire, pair, p);
        } else {
            rolls_[roll_state] += p;
        }
    }

    void arrive(ArmyPair pair) {
        const Outcome outcome = grid_.outcome_of(pair);
        bool reached = false;
        for (int entry = 0; entry < grid_.entry_count(); ++entry) {
            const double p = chances_[grid_.cell(entry, pair)];
            if (outcome == Outcome::None) {
                reached = reached || p > 0;
                go_on(roll_states_.entries[entry].roll_state, pair, p);
            } else {
                end(outcome, pair, p);
            }
        }
        if (reached) {
            fight(pair);
        }
    }

    // Adds to the first roll state all that will come round to it again. Returns whether anything ever leaves the
    // circle.
    bool count_laps(ArmyPair pair) {
        const double behind = rolls_.size() > 1 ? rolls_[1] : 0;
        if (grid_.lap_chance() >= 1) {
            end(grid_.out_of_dice() ? Outcome::Ceasefire : kEndless, pair, rolls_[0] + behind);
            std::fill(rolls_.begin(), rolls_.end(), 0);
            return false;
        }
        rolls_[0] = (rolls_[0] + (behind > 0 ? behind * grid_.miss_chance(1) : 0)) / (1 - grid_.lap_chance());
        return true;
    }

    // Plays the rolls of one pair until a hit changes it.
    void fight(ArmyPair pair) {
        grid_.enter(pair);
        if (roll_states_.go_round && !count_laps(pair)) {
            return;
        }
        for (int roll_state = 0; roll_state < std::ssize(rolls_); ++roll_state) {
            const double p = std::exchange(rolls_[roll_state], 0);
            const RollState& now = roll_states_.all[roll_state];
            if (now.after_miss != 0 || !roll_states_.go_round) {
                go_on(now.after_miss, pair, p * grid_.miss_chance(roll_state));
            }
            if (grid_.steady()) {
                shots_[now.entry] += p;
            } else if (p > 0) {
                shoot(now.entry, roll_state, pair, p);
            }
        }
        for (int entry = 0; entry < grid_.entry_count(); ++entry) {
            if (const double p = std::exchange(shots_[entry], 0); p > 0) {
                shoot(entry, 0, pair, p);
            }
        }
    }

    void shoot(int entry, int roll_state, ArmyPair pair, double p) {
        const Side shooter = roll_states_.entries[entry].shooter;
        if (shooter == Side::Both) {
            exchange_shots(entry, roll_state, pair, p);
        } else if (captures_.empty()) {
            spread(grid_.hit_chances(shooter, roll_state), 1, size(pair, opposite(shooter)), p,
                   grid_.cell(entry, pair));
        } else {
            shoot_best(entry, grid_.hit_chances(shooter, roll_state), pair, p);
        }
    }

    // For armies that offer no choice, where each hit leads one cell further.
    void spread(const HitChances& hit_chances, int least, int targets, double p, std::size_t cell) {
        const int most = std::min(hit_chances.most_hits(), targets);
        double* cells = &chances_[cell];
        const double* exactly = hit_chances.exactly.data();
        for (int hits = least; hits < most; ++hits) {
            cells[hits] += p * exactly[hits];
        }
        if (most >= least) {
            cells[most] += p * hit_chances.at_least[most];
        }
    }

    void exchange_shots(int entry, int roll_state, ArmyPair pair, double p) {
        const HitChances& reply = grid_.hit_chances(Side::Defender, roll_state);
        const int most = std::min(reply.most_hits(), size(pair, Side::Attacker));
        for (int hits = 0; hits <= most; ++hits) {
            spread(grid_.hit_chances(Side::Attacker, roll_state), hits == 0 ? 1 : 0, size(pair, Side::Defender),
                   p * reply.destroys(hits, most), grid_.cell(entry, {pair.attacker + hits, pair.defender}));
        }
    }

    void shoot_best(int entry, const HitChances& hit_chances, ArmyPair pair, double p) {
        const Side victim = opposite(roll_states_.entries[entry].shooter);
        const double sign = grid_.sign_of_choice(victim);
        const int most = std::min(hit_chances.most_hits(), size(pair, victim));
        const std::size_t first_cell = grid_.cell(entry, pair) - pair[victim];
        searches_[victim].for_each_best(
            grid_.armies(victim), pair[victim], most, kTie,
            [&](int army) { return sign * captures_[first_cell + army]; },
            [&](int hits, int army) { chances_[first_cell + army] += p * hit_chances.destroys(hits, most); });
    }

    Grid grid_;
    const RollStates& roll_states_;
    std::vector<double> captures_;  // by cell, if there are choices
    std::vector<double> chances_;   // by cell, of arriving there
    std::vector<double> rolls_;     // by roll state: how often the pair at hand rolls in it
    std::vector<double> shots_;     // the same, by the entry that a hit leads to
    bool stranded_;                 // a ceasefire destroys the attackers
    BySide<CasualtySearch> searches_;
    Odds odds_;
};

}  // namespace

Odds grid_odds(const Game& game, const State& state, Policy policy, const Progress& progress) {
    Odds odds = GridFlow(game, state, policy, progress).solve(progress);
    complete_odds(game, state, odds);
    return odds;
}

}  // namespace dust
