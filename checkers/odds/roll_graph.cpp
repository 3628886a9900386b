#include "checkers/odds/roll_graph.hpp"

#include <unordered_map>

#include "checkers/odds/hit_chances.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

constexpr int kMostChainRolls = 5'000'000;
constexpr int kMostJudgedRolls = 500'000;  // each takes a call to Lua

struct BattleStateHash {
    std::size_t operator()(const BattleState& battle_state) const {
        std::size_t hash = index_of(battle_state.to_roll) * kBattleEndings.size() + index_of(battle_state.outcome);
        const auto mix = [&](int value) { hash = hash * 1'000'003 + value; };
        for (const Side side : kSides) {
            mix(battle_state.misses[side]);
            for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
                mix(battle_state.units[side][unit]);
            }
        }
        return hash;
    }
};

class RollGraphBuilder {
public:
    RollGraphBuilder(const Game& game, const State& start, Policy policy, int horizon, int most_states)
        : game_(game),
          state_(start),
          after_(start),
          // A strike captures nothing, so no choice is better than another.
          policy_(policy == Policy::Optimal && is_strike(start.battle->kind) ? Policy::Costliest : policy),
          horizon_(horizon),
          most_states_(most_states),
          forbids_(game.forbids(Verb::Roll)),
          hit_chances_(forbids_ ? kMostChainRolls
                                : std::max(start.battle->attackers.total(), start.units(start.battle->to).total())) {}

    RollGraph build(const Progress& progress) && {
        number(battle_state_in(state_));
        for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
            if (progress) {
                progress(static_cast<std::int64_t>(node), 0);
            }
            if (const BattleState battle_state = graph_.nodes[node].battle; battle_state.outcome == Outcome::None) {
                std::vector<RollBranch> branches = branches_of(battle_state);
                graph_.nodes[node].branches = std::move(branches);
            }
        }
        return std::move(graph_);
    }

private:
    struct Result {
        int hits = 0;
        double p = 1;
        std::vector<Units> kills{Units{}};  // in the order that the policy prefers
    };

    int number(BattleState battle_state) {
        battle_state.misses = {std::min(battle_state.misses.attacker, horizon_),
                               std::min(battle_state.misses.defender, horizon_)};
        const auto [entry, added] = numbers_.try_emplace(battle_state, static_cast<int>(graph_.nodes.size()));
        if (added) {
            graph_.nodes.push_back({battle_state});
        }
        if (std::ssize(graph_.nodes) > most_states_) {
            throw BattleTooLarge(most_states_, msg("odds-limit.states"));
        }
        return entry->second;
    }

    void count_roll() {
        if (++rolls_ > kMostChainRolls) {
            throw BattleTooLarge(kMostChainRolls, msg("odds-limit.rolls"));
        }
    }

    std::vector<Units> kills_for(Side victim, int hits) {
        std::vector<Units> kills{
            policy_losses(game_, state_.battle->kind, policy_, state_.units_in_battle(victim), hits)};
        if (policy_ != Policy::Optimal && !forbids_) {
            return kills;
        }
        for_each_loss(game_, state_, victim, hits, [&](const Units& kill) {
            count_roll();
            if (kill != kills.front()) {
                kills.push_back(kill);
            }
            return true;
        });
        const int sign = policy_ == Policy::Cheapest ? 1 : -1;
        std::stable_sort(kills.begin() + 1, kills.end(), [&](const Units& one, const Units& other) {
            return sign * game_.total(one, &UnitType::cost) < sign * game_.total(other, &UnitType::cost);
        });
        return kills;
    }

    std::vector<Result> results_of(Side side) {
        if (!state_.battle->rolls(side)) {
            return {Result{}};
        }
        const HitChances& hit_chances = hit_chances_.of(game_, state_, side);
        // A house rule can tell surplus hits apart.
        const int most = std::min(hit_chances.most_hits(),
                                  forbids_ ? kMostChainRolls : state_.units_in_battle(opposite(side)).total());
        std::vector<Result> results;
        for (int hits = 0; hits <= most; ++hits) {
            if (const double p = hit_chances.destroys(hits, most); p > 0) {
                results.push_back({hits, p, kills_for(opposite(side), hits)});
            }
        }
        return results;
    }

    std::vector<RollBranch> branches_of(const BattleState& battle_state) {
        for (const Side side : kSides) {
            set_army(state_, side, battle_state.units[side]);
        }
        state_.battle->to_roll = battle_state.to_roll;
        state_.battle->misses = battle_state.misses;
        const BySide<std::vector<Result>> results{results_of(Side::Attacker), results_of(Side::Defender)};
        std::vector<RollBranch> branches;
        double allowed = 0;
        for (const Result& shot : results.attacker) {
            for (const Result& reply : results.defender) {
                RollBranch branch{{shot.hits, reply.hits}, shot.p * reply.p, choices_of(shot, reply)};
                if (!branch.choices.empty()) {
                    allowed += branch.p;
                    branches.push_back(std::move(branch));
                }
            }
        }
        for (RollBranch& branch : branches) {
            branch.p /= allowed;
        }
        return branches;
    }

    std::vector<RollChoice> choices_of(const Result& shot, const Result& reply) {
        std::vector<RollChoice> choices;
        for (int pick = 0; pick < std::ssize(shot.kills); ++pick) {
            for (const Units& answer : reply.kills) {
                const BySide<Shot> shots{{shot.hits, shot.kills[pick]}, {reply.hits, answer}};
                if (const std::optional<BattleState> next = play(shots)) {
                    choices.push_back({number(*next), pick});
                    if (policy_ != Policy::Optimal) {
                        return choices;
                    }
                }
            }
        }
        return choices;
    }

    // Nothing if the roll is forbidden.
    std::optional<BattleState> play(const BySide<Shot>& shots) {
        count_roll();
        const Battle& battle = *state_.battle;
        const Roll roll =
            battle.to_roll == Side::Both ? Roll{shots.attacker, shots.defender} : Roll{shots[battle.to_roll]};
        const Action action{default_actor(state_), roll};
        if (forbids_ && ++judged_ > kMostJudgedRolls) {
            throw BattleTooLarge(kMostJudgedRolls, msg("odds-limit.judged-rolls"));
        }
        if (is_forbidden(game_, state_, action)) {
            return std::nullopt;
        }
        after_ = state_;
        apply(game_, after_, action, events_);
        if (after_.battle) {
            return battle_state_in(after_);
        }
        const Units stayed_behind = state_.units(battle.from) - battle.attackers;
        const BySide<Units> survivors =
            after_.outcome == Outcome::Captured
                ? BySide<Units>{after_.units(battle.to), {}}
                : BySide<Units>{after_.units(battle.from) - stayed_behind, after_.units(battle.to)};
        return BattleState{.units = survivors, .outcome = after_.outcome};
    }

    const Game& game_;
    State state_;
    State after_;
    Events events_;
    Policy policy_;
    int horizon_;
    int most_states_;
    bool forbids_;
    HitChanceCache hit_chances_;
    int rolls_ = 0;
    int judged_ = 0;
    RollGraph graph_;
    std::unordered_map<BattleState, int, BattleStateHash> numbers_;
};

}  // namespace

RollGraph roll_graph(const Game& game, const State& state, Policy policy, int horizon, int most_states,
                     const Progress& progress) {
    return RollGraphBuilder(game, state, policy, horizon, most_states).build(progress);
}

}  // namespace dust
