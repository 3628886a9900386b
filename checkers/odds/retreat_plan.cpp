#include <cmath>

#include "checkers/odds/best_casualties.hpp"
#include "checkers/odds/retreat_grid.hpp"
#include "checkers/odds/retreat_rules.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// Adds the stages of a side that has used some of its retreats, and gives the first. They lead to the stage `then`.
int add_stages(const Game& game, const Armies& armies, Side side, int used, int then, RetreatPlan& plan) {
    if (armies.after_retreat(0).empty()) {
        return then;
    }
    const int allowance = game.rules().retreat_units;
    const bool runs_out = allowance - used < armies.size(0);
    int next = then;
    if (!runs_out || game.may_waive(Rule::RetreatTiming)) {
        next = static_cast<int>(plan.stages.size());
        plan.stages.push_back({side, runs_out ? allowance : used, next, then});
    }
    for (int count = allowance - 1; runs_out && count >= used; --count) {
        plan.stages.push_back({side, count, std::exchange(next, static_cast<int>(plan.stages.size())), then});
    }
    return next;
}

// Which types of unit a side may retreat. The engine is asked once about each case that the rules can tell apart.
class RetreatJudge {
public:
    RetreatJudge(const Game& game, const State& state, const Grid& grid)
        : game_(game),
          state_(state),
          grid_(grid),
          reads_(reads_of_retreat_rules(game.rules())),
          by_roller_(reads_.to_roll || game.rules().who_retreats == WhoRetreats::Roller),
          types_(kCasesOfARoll * roll_cases(), kNotAsked) {}

    // About how often it will ask about a side, for each pair of armies.
    double questions_for_a_pair() const { return reads_.armies ? 2.0 * static_cast<double>(roll_cases()) : 0; }

    void enter(ArmyPair pair) {
        if (reads_.armies) {
            for (const Side side : kSides) {
                set_army(state_, side, grid_.armies(side).units(pair[side]));
            }
            std::fill(types_.begin(), types_.end(), kNotAsked);
        }
    }

    // A bit for each type.
    int types(int roll_state, const RetreatStage& stage) {
        const RollState& now = grid_.roll_states().all[roll_state];
        const int roll_case = reads_.misses ? roll_state : by_roller_ && now.to_roll == Side::Defender ? 1 : 0;
        int& types = types_[roll_case * kCasesOfARoll + (stage.side == Side::Defender ? 2 : 0) +
                            (stage.used >= game_.rules().retreat_units ? 1 : 0)];
        if (types == kNotAsked) {
            state_.battle->to_roll = now.to_roll;
            state_.battle->misses = now.misses;
            state_.battle->retreats[stage.side] = stage.used;
            types = 0;
            for (const Action& action : allowed_retreats(game_, state_, stage.side)) {
                types |= 1 << action.as<Retreat>()->unit;
            }
        }
        return types;
    }

private:
    static constexpr int kNotAsked = -1;
    static constexpr int kCasesOfARoll = 4;  // each side, within its allowance and past it

    std::size_t roll_cases() const { return reads_.misses ? grid_.roll_states().all.size() : by_roller_ ? 2 : 1; }

    const Game& game_;
    State state_;
    const Grid& grid_;
    BattleReads reads_;
    bool by_roller_;
    std::vector<int> types_;
};

// Works back from the smallest armies. A payoff counts the units that are in the battle, and so not those that left it.
class RetreatPlanner {
public:
    RetreatPlanner(const Game& game, const State& state, Grid& grid, double worth)
        : game_(game),
          grid_(grid),
          roll_states_(grid.roll_states()),
          judge_(game, state, grid),
          worth_(worth),
          stranded_(ceasefire_destroys_attackers(game.rules(), state.battle->kind)),
          plan_{.tie = kTie * payoff_scale(game, state, worth)},
          after_a_hit_(roll_states_.all.size()),
          by_entry_(grid.entry_count()) {
        const auto stages_after = [&](BySide<int> used) {
            const int then = add_stages(game, grid.armies(Side::Defender), Side::Defender, used.defender, 0, plan_);
            return add_stages(game, grid.armies(Side::Attacker), Side::Attacker, used.attacker, then, plan_);
        };
        plan_.first_stage = stages_after({});
        plan_.start_stage =
            state.battle->retreats == BySide<int>{} ? plan_.first_stage : stages_after(state.battle->retreats);
        plan_.defenders = grid.armies(Side::Defender).count();
        plan_.entries = grid.entry_count();
        plan_.roll_states = roll_states_.all.size();
        for (const Side side : kSides) {
            for (int army = 0; army < grid.armies(side).count(); ++army) {
                costs_[side].push_back(game.total(grid.armies(side).units(army), &UnitType::cost));
            }
        }
    }

    RetreatPlan solve(const Progress& progress) && {
        allocate();
        const int last = grid_.armies(Side::Attacker).nothing();
        for (int attackers = last; attackers >= 0; --attackers) {
            if (progress) {
                progress(last - attackers, last + 1);
            }
            for (int defenders = grid_.armies(Side::Defender).nothing(); defenders >= 0; --defenders) {
                solve_pair({attackers, defenders});
            }
        }
        return std::move(plan_);
    }

private:
    std::size_t states_of_a_pair() const { return plan_.roll_states * plan_.stages.size(); }

    void allocate() {
        constexpr double kMostMegabytes = 700;
        constexpr double kMostStates = 500e6;
        constexpr double kMostQuestions = 8e6;
        const Armies& attackers = grid_.armies(Side::Attacker);
        const std::size_t pairs = attackers.count() * plan_.defenders;
        half_ = attackers.most_of_one_size() * plan_.defenders * states_of_a_pair();
        std::size_t payoffs = 2 * half_ + grid_.cell_count();
        for (const HitEntry& entry : roll_states_.entries) {
            payoffs += grid_.offers_choice() ? BestByHits::size_for(grid_, entry.shooter) : 0;
        }
        const std::size_t choices = pairs * plan_.roll_states * (plan_.stages.size() - 1);
        if (static_cast<double>(pairs * states_of_a_pair()) > kMostStates) {
            throw BattleTooLarge(kMostStates, msg("odds-limit.states"));
        }
        if (static_cast<double>(payoffs * sizeof(double) + choices) > kMostMegabytes * 1e6) {
            throw BattleTooLarge(kMostMegabytes, msg("odds-limit.megabytes"));
        }
        if (static_cast<double>(pairs) * judge_.questions_for_a_pair() > kMostQuestions) {
            throw BattleTooLarge(kMostQuestions, msg("odds-limit.judged-retreats"));
        }
        staged_.resize(2 * half_);
        plan_.payoffs.resize(grid_.cell_count());
        plan_.choices.resize(choices);
        for (int entry = 0; entry < grid_.entry_count() && grid_.offers_choice(); ++entry) {
            best_.emplace_back(grid_, roll_states_.entries[entry].shooter);
        }
    }

    // The payoffs of a pair, by roll state and stage. A retreat leads to an army with one unit fewer, so only two sizes
    // of attackers are kept, which take turns in the two halves of the buffer.
    double* staged(ArmyPair pair) {
        const Armies& attackers = grid_.armies(Side::Attacker);
        return &staged_[attackers.size(pair.attacker) % 2 * half_ +
                        (attackers.rank(pair.attacker) * plan_.defenders + pair.defender) * states_of_a_pair()];
    }

    double payoff(ArmyPair pair, Outcome outcome) const {
        const bool lost = outcome == Outcome::Ceasefire && stranded_;
        return payoff_of({lost ? 0 : costs_.attacker[pair.attacker], costs_.defender[pair.defender]}, outcome, worth_);
    }

    // Over each number of hits from `least` on, its chance times `then` of the army that the policy leaves.
    template <class Then>
    double sum_over_hits(const HitChances& roll, Side victim, int army, int least, Then then) const {
        const Armies& victims = grid_.armies(victim);
        const int most = std::min(roll.most_hits(), victims.size(army));
        double sum = least == 0 ? roll.destroys(0, most) * then(army) : 0;
        for (int hits = 1; hits <= most; ++hits) {
            army = victims.after_usual_hit(army);
            sum += roll.destroys(hits, most) * then(army);
        }
        return sum;
    }

    // The part of a roll's payoff that comes from its hits.
    double payoff_of_hits(ArmyPair pair, int roll_state) {
        const int entry = roll_states_.all[roll_state].entry;
        const Side shooter = roll_states_.all[roll_state].to_roll;
        if (!best_.empty()) {
            return best_[entry].after_a_hit(pair, grid_.hit_chances(shooter, roll_state));
        }
        const auto left = [&](ArmyPair next) { return plan_.payoffs[plan_.payoff_at(next, entry)]; };
        const auto shot_by = [&](int attackers, int least) {
            return sum_over_hits(grid_.hit_chances(Side::Attacker, roll_state), Side::Defender, pair.defender, least,
                                 [&](int defenders) {
                                     return left({attackers, defenders});
                                 });
        };
        if (shooter == Side::Attacker) {
            return shot_by(pair.attacker, 1);
        }
        const HitChances& reply = grid_.hit_chances(Side::Defender, roll_state);
        if (shooter == Side::Defender) {
            return sum_over_hits(reply, Side::Attacker, pair.attacker, 1, [&](int attackers) {
                return left({attackers, pair.defender});
            });
        }
        return sum_over_hits(reply, Side::Attacker, pair.attacker, 0,
                             [&](int attackers) { return shot_by(attackers, attackers == pair.attacker ? 1 : 0); });
    }

    // Of equally good choices it takes the first, which is to stay, unless it is to keep the one that it has.
    void decide(ArmyPair pair, int roll_state, double after_a_miss, bool keep_choices) {
        const std::size_t row = roll_state * plan_.stages.size();
        double* payoffs = own_ + row;
        payoffs[0] = after_a_hit_[roll_state] + grid_.miss_chance(roll_state) * after_a_miss;
        for (int index = 1; index < std::ssize(plan_.stages); ++index) {
            const RetreatStage& stage = plan_.stages[index];
            const double sign = stage.side == Side::Attacker ? 1 : -1;
            const int types = judge_.types(roll_state, stage);
            std::uint8_t& choice = plan_.choices[plan_.choice_at(pair, roll_state, index)];
            const int kept = keep_choices ? choice : RetreatPlan::kMayNot;
            double best = sign * payoffs[stage.after_staying];
            int chosen = RetreatPlan::kMayNot;
            int number = RetreatPlan::kFirstRetreat;
            for (const Exit& exit : exits_[stage.side]) {
                if ((types & exit.type) != 0) {
                    const double value = exit.cost + sign * exit.payoffs[row + stage.after_retreat];
                    const double needed = number == kept ? -plan_.tie : plan_.tie;
                    chosen = value > best + needed ? number : std::max<int>(chosen, RetreatPlan::kStays);
                    best = std::max(best, value);
                }
                ++number;
            }
            choice = static_cast<std::uint8_t>(chosen);
            payoffs[index] = sign * best;
        }
    }

    double before_roll(ArmyPair pair, int roll_state) const {
        const bool stops = roll_state == kCeasefire || (roll_states_.go_round && grid_.out_of_dice());
        return stops ? payoff(pair, Outcome::Ceasefire) : own_[roll_state * plan_.stages.size() + plan_.first_stage];
    }

    // With no ceasefire a lap of misses leads back to the first roll state. Retreats only put bounds on what staying
    // for ever would give, so one lap from that payoff gives the first roll state's, and a second gives the rest.
    // Where nobody can hit, putting a retreat off is as good as making it, so the second lap keeps the first's.
    void decide_in_a_circle(ArmyPair pair) {
        const int last = static_cast<int>(plan_.roll_states) - 1;
        const bool endless = grid_.lap_chance() >= 1;
        const double hits = after_a_hit_[0] + (last > 0 ? grid_.miss_chance(0) * after_a_hit_[1] : 0);
        double next = endless ? payoff(pair, kEndless) : hits / (1 - grid_.lap_chance());
        for (const bool again : {false, true}) {
            for (int roll_state = last; roll_state >= 0; --roll_state) {
                decide(pair, roll_state, next, again && endless);
                next = before_roll(pair, roll_state);
            }
        }
    }

    void solve_open_pair(ArmyPair pair) {
        grid_.enter(pair);
        judge_.enter(pair);
        for (const Side side : kSides) {
            exits_[side].clear();
            for (const auto [unit, army] : grid_.armies(side).after_retreat(pair[side])) {
                ArmyPair next = pair;
                next[side] = army;
                exits_[side].push_back({1 << unit, game_.unit(unit).cost, staged(next)});
            }
        }
        for (BestByHits& best : best_) {
            best.fill_from_one_hit_on(pair);
        }
        std::fill(by_entry_.begin(), by_entry_.end(), std::nullopt);
        for (int roll_state = 0; roll_state < std::ssize(after_a_hit_); ++roll_state) {
            std::optional<double>& known = by_entry_[roll_states_.all[roll_state].entry];
            known = known && grid_.steady() ? *known : payoff_of_hits(pair, roll_state);
            after_a_hit_[roll_state] = *known;
        }
        if (roll_states_.go_round && !grid_.out_of_dice()) {
            decide_in_a_circle(pair);
            return;
        }
        for (int roll_state = static_cast<int>(plan_.roll_states) - 1; roll_state >= 0; --roll_state) {
            decide(pair, roll_state, before_roll(pair, roll_states_.all[roll_state].after_miss), false);
        }
    }

    void solve_pair(ArmyPair pair) {
        const Outcome outcome = grid_.outcome_of(pair);
        own_ = staged(pair);
        if (outcome == Outcome::None) {
            solve_open_pair(pair);
        } else {
            std::fill_n(own_, states_of_a_pair(), payoff(pair, outcome));
        }
        for (int entry = 0; entry < grid_.entry_count(); ++entry) {
            const double value =
                outcome == Outcome::None ? before_roll(pair, roll_states_.entries[entry].roll_state) : own_[0];
            plan_.payoffs[plan_.payoff_at(pair, entry)] = value;
            if (!best_.empty()) {
                best_[entry].set_without_hits(pair, value);
            }
        }
    }

    // A retreat from the pair at hand.
    struct Exit {
        int type = 0;  // as a bit
        int cost = 0;
        const double* payoffs = nullptr;
    };

    const Game& game_;
    Grid& grid_;
    const RollStates& roll_states_;
    RetreatJudge judge_;
    double worth_;
    bool stranded_;  // a ceasefire destroys the attackers
    RetreatPlan plan_;
    BySide<std::vector<int>> costs_;  // by army
    std::size_t half_ = 0;
    std::vector<double> staged_;
    std::vector<BestByHits> best_;  // by entry, if casualties are a choice
    // The rest is about the pair at hand.
    double* own_ = nullptr;
    BySide<std::vector<Exit>> exits_;
    std::vector<double> after_a_hit_;  // by roll state
    std::vector<std::optional<double>> by_entry_;
};

}  // namespace

RetreatPlan plan_retreats(const Game& game, const State& state, Grid& grid, double worth, const Progress& progress) {
    return RetreatPlanner(game, state, grid, worth).solve(progress);
}

}  // namespace dust
