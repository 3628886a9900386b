#include "checkers/odds/retreat_grid.hpp"

#include <map>
#include <utility>

#include "checkers/odds/best_casualties.hpp"
#include "checkers/odds/retreat_rules.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// The chance of being at one point of a battle. For each side it is split by the units that have retreated so far,
// which are one number with a digit for each type, in rising order.
struct Arrivals {
    using Split = std::vector<std::pair<int, double>>;

    double p = 0;
    BySide<Split> retreated{};
};

// Follows best play from the start. It comes to few of the grid's states, so only those are kept.
class RetreatFlow {
public:
    RetreatFlow(const Game& game, const State& state, Policy policy, double worth, const Progress& progress)
        : game_(game),
          grid_(game, state, policy,
                {!retreat_destinations(game, state, Side::Attacker).empty(),
                 !retreat_destinations(game, state, Side::Defender).empty()}),
          roll_states_(grid_.roll_states()),
          plan_(plan_retreats(game, state, grid_, worth, progress)),
          stranded_(ceasefire_destroys_attackers(game.rules(), state.battle->kind)),
          waiting_(grid_.armies(Side::Attacker).count()),
          advisers_{Adviser(game, Side::Attacker), Adviser(game, Side::Defender)} {}

    Forecast solve(const Progress& progress) && {
        retreat({0, 0}, roll_states_.start, {1, {{{0, 1}}, {{0, 1}}}}, true);
        for (int attackers = 0; attackers < std::ssize(waiting_); ++attackers) {
            if (progress) {
                progress(attackers, std::ssize(waiting_));
            }
            while (!waiting_[attackers].empty()) {
                const auto point = waiting_[attackers].extract(waiting_[attackers].begin());
                play({attackers, point.key().first}, point.key().second, point.mapped());
            }
        }
        for (const Side side : kSides) {
            for (const auto& [key, p] : endings_[side]) {
                const Units retreated = units_numbered(side, key.second);
                forecast_.odds.survivors[side].push_back({grid_.armies(side).units(key.first) + retreated, p});
                advisers_[side].note_retreated(retreated, p);
            }
            forecast_.advice[side] = std::move(advisers_[side]).advice();
        }
        return std::move(forecast_);
    }

private:
    // The points of a pair, in the order of play: the retreats and the roll of each roll state, then each entry's hits.
    static int retreats_point(int roll_state) { return 2 * roll_state; }
    static int roll_point(int roll_state) { return 2 * roll_state + 1; }
    int hits_point(int entry) const { return 2 * static_cast<int>(plan_.roll_states) + entry; }

    int number_of(Side side, const Units& retreated) const {
        int number = 0;
        for (UnitId unit = game_.unit_count() - 1; unit >= 0; --unit) {
            number = number * (grid_.armies(side).units(0)[unit] + 1) + retreated[unit];
        }
        return number;
    }

    Units units_numbered(Side side, int number) const {
        Units units;
        for (UnitId unit = 0; number > 0; ++unit) {
            const int base = grid_.armies(side).units(0)[unit] + 1;
            units[unit] = number % base;
            number /= base;
        }
        return units;
    }

    void end(Outcome outcome, ArmyPair pair, const Arrivals& from, double share) {
        if (outcome == Outcome::Ceasefire && stranded_) {
            pair.attacker = grid_.armies(Side::Attacker).nothing();
        }
        forecast_.odds[outcome] += share * from.p;
        for (const Side side : kSides) {
            for (const auto& [retreated, p] : from.retreated[side]) {
                endings_[side][{pair[side], retreated}] += share * p;
            }
        }
    }

    void add(Arrivals::Split& to, const Arrivals::Split& from, double share) {
        constexpr double kMostSteps = 1e9;
        if ((steps_ += static_cast<double>(to.size() + from.size())) > kMostSteps) {
            throw BattleTooLarge(kMostSteps, msg("odds-limit.transitions"));
        }
        merged_.clear();
        auto old = to.begin();
        for (const auto& [retreated, p] : from) {
            for (; old != to.end() && old->first < retreated; ++old) {
                merged_.push_back(*old);
            }
            merged_.emplace_back(retreated,
                                 share * p + (old != to.end() && old->first == retreated ? old++->second : 0));
        }
        merged_.insert(merged_.end(), old, to.end());
        to = merged_;
    }

    void go_to(ArmyPair pair, int point, const Arrivals& from, double share) {
        if (share * from.p == 0) {
            return;
        }
        if (const Outcome outcome = grid_.outcome_of(pair); outcome != Outcome::None || point < 0) {
            end(outcome == Outcome::None ? Outcome::Ceasefire : outcome, pair, from, share);
            return;
        }
        Arrivals& to = waiting_[pair.attacker][{pair.defender, point}];
        to.p += share * from.p;
        for (const Side side : kSides) {
            add(to.retreated[side], from.retreated[side], share);
        }
    }

    // Takes a side through its stages. Gives nothing if it may not retreat at all.
    std::optional<Units> withdraw(Side side, ArmyPair& pair, int roll_state, int& stage) const {
        std::optional<Units> units;
        while (plan_.stages[stage].side == side && grid_.outcome_of(pair) == Outcome::None) {
            const int choice = plan_.choices[plan_.choice_at(pair, roll_state, stage)];
            if (choice != RetreatPlan::kMayNot && !units) {
                units.emplace();
            }
            if (choice >= RetreatPlan::kFirstRetreat) {
                const auto [unit, army] =
                    grid_.armies(side).after_retreat(pair[side])[choice - RetreatPlan::kFirstRetreat];
                ++(*units)[unit];
                pair[side] = army;
                stage = plan_.stages[stage].after_retreat;
            } else {
                stage = plan_.stages[stage].after_staying;
            }
        }
        return units;
    }

    // Has both sides decide, and tells their advisers. Gives the pair that is left.
    ArmyPair decide(ArmyPair pair, int roll_state, Arrivals& here, bool first) {
        const RollState& now = roll_states_.all[roll_state];
        int stage = first ? plan_.start_stage : plan_.first_stage;
        for (const Side side : kSides) {
            const BySide<Units> armies{grid_.armies(Side::Attacker).units(pair.attacker),
                                       grid_.armies(Side::Defender).units(pair.defender)};
            if (const std::optional<Units> units = withdraw(side, pair, roll_state, stage)) {
                first ? advisers_[side].note_first({*units})
                      : advisers_[side].note({armies, now.to_roll, now.misses, {*units}, here.p});
                const int number = number_of(side, *units);
                for (auto& part : here.retreated[side]) {
                    part.first += number;
                }
            }
        }
        return pair;
    }

    void retreat(ArmyPair pair, int roll_state, Arrivals here, bool first) {
        if (!first && roll_states_.go_round && grid_.out_of_dice()) {
            end(Outcome::Ceasefire, pair, here, 1);
        } else {
            const ArmyPair left = decide(pair, roll_state, here, first);
            go_to(left, roll_point(roll_state), here, 1);
        }
    }

    bool all_stay_in_every_roll_state(ArmyPair pair) const {
        ArmyPair left = pair;
        for (int roll_state = 0; roll_state < std::ssize(roll_states_.all); ++roll_state) {
            int stage = plan_.first_stage;
            for (const Side side : kSides) {
                withdraw(side, left, roll_state, stage);
            }
        }
        return left == pair;
    }

    void roll(ArmyPair pair, int roll_state, Arrivals& here) {
        const RollState& now = roll_states_.all[roll_state];
        if (!roll_states_.go_round || grid_.out_of_dice() || !all_stay_in_every_roll_state(pair)) {
            go_to(pair, retreats_point(now.after_miss), here, grid_.miss_chance(roll_state));
            grid_.steady() ? go_to(pair, hits_point(now.entry), here, 1) : shoot(pair, now.entry, roll_state, here);
            return;
        }
        // Misses lead round and round, until a hit comes or for ever.
        const bool endless = grid_.lap_chance() >= 1;
        double rolls = endless ? 0 : 1 / (1 - grid_.lap_chance());
        for (std::size_t done = 0; done < plan_.roll_states; ++done) {
            go_to(pair, hits_point(roll_states_.all[roll_state].entry), here, rolls);
            rolls *= grid_.miss_chance(roll_state);
            roll_state = roll_states_.all[roll_state].after_miss;
            Arrivals again{endless ? here.p : rolls * here.p};
            decide(pair, roll_state, again, false);
        }
        if (endless) {
            end(kEndless, pair, here, 1);
        }
    }

    // Calls `visit` with the pair that each number of hits from 1 on leaves, and its chance.
    template <class Visit>
    void for_each_hit(ArmyPair pair, Side victim, int entry, int roll_state, Visit visit) {
        const HitChances& chances = grid_.hit_chances(opposite(victim), roll_state);
        const int most = std::min(chances.most_hits(), grid_.armies(victim).size(pair[victim]));
        const auto with = [&](int army) {
            ArmyPair left = pair;
            left[victim] = army;
            return left;
        };
        searches_[victim].for_each_best(
            grid_.armies(victim), pair[victim], most, plan_.tie,
            [&](int army) { return grid_.sign_of_choice(victim) * plan_.payoffs[plan_.payoff_at(with(army), entry)]; },
            [&](int hits, int army) { visit(with(army), chances.destroys(hits, most)); });
    }

    void shoot(ArmyPair pair, int entry, int roll_state, const Arrivals& here) {
        const HitEntry& hit = roll_states_.entries[entry];
        const auto arrive = [&](ArmyPair left, double p) { go_to(left, retreats_point(hit.roll_state), here, p); };
        if (hit.shooter != Side::Both) {
            for_each_hit(pair, opposite(hit.shooter), entry, roll_state, arrive);
            return;
        }
        const auto shot_with_reply = [&](ArmyPair replied, double reply) {
            for_each_hit(replied, Side::Defender, entry, roll_state,
                         [&](ArmyPair left, double p) { arrive(left, reply * p); });
        };
        shot_with_reply(pair, grid_.hit_chances(Side::Defender, roll_state).miss());
        for_each_hit(pair, Side::Attacker, entry, roll_state, [&](ArmyPair replied, double reply) {
            arrive(replied, reply * grid_.hit_chances(Side::Attacker, roll_state).miss());
            shot_with_reply(replied, reply);
        });
    }

    void play(ArmyPair pair, int point, Arrivals& here) {
        if (std::exchange(entered_, pair) != pair) {
            grid_.enter(pair);
        }
        if (point >= hits_point(0)) {
            shoot(pair, point - hits_point(0), 0, here);
        } else if (point == roll_point(point / 2)) {
            roll(pair, point / 2, here);
        } else {
            retreat(pair, point / 2, std::move(here), false);
        }
    }

    const Game& game_;
    Grid grid_;
    const RollStates& roll_states_;
    RetreatPlan plan_;
    bool stranded_;                                                 // a ceasefire destroys the attackers
    std::vector<std::map<std::pair<int, int>, Arrivals>> waiting_;  // by attackers, then by defenders and point
    BySide<std::map<std::pair<int, int>, double>> endings_;         // by the army left, and those that retreated
    BySide<Adviser> advisers_;
    BySide<CasualtySearch> searches_;
    ArmyPair entered_{-1, -1};
    Arrivals::Split merged_;
    double steps_ = 0;
    Forecast forecast_;
};

}  // namespace

bool fits_retreat_grid(const Game& game, const State& state, Policy policy) {
    if (!fits_grid(game, state, policy) || game.has_triggers(Moment::Retreat) ||
        rule_that_sees_the_retreated(game, state) != nullptr) {
        return false;
    }
    // With no ceasefire the grid counts no misses, and takes a battle that starts with no dice to be one roll long.
    return game.rules().ceasefire_rolls > 0 ||
           (!reads_of_retreat_rules(game.rules()).misses &&
            (dice_of(game, state, Side::Attacker) > 0 || dice_of(game, state, Side::Defender) > 0));
}

Forecast retreat_grid_forecast(const Game& game, const State& state, Policy policy, double worth,
                               const Progress& progress) {
    return RetreatFlow(game, state, policy, worth, progress).solve(progress);
}

}  // namespace dust
