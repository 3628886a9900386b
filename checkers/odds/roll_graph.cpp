#include "checkers/odds/roll_graph.hpp"

#include <unordered_map>

#include "checkers/explore/packer.hpp"
#include "checkers/odds/due_actions.hpp"
#include "checkers/odds/hit_chances.hpp"
#include "checkers/odds/scripts.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

constexpr int kMostChainRolls = 5'000'000;
constexpr int kMostJudgedRolls = 500'000;  // each takes a call to Lua
constexpr int kMostScriptedRolls = 2'000'000;

struct BattleStateHash {
    std::size_t operator()(const BattleState& battle_state) const {
        std::size_t hash = index_of(battle_state.to_roll) * kBattleEndings.size() + index_of(battle_state.outcome);
        const auto mix = [&](int value) { hash = hash * 1'000'003 + value; };
        mix(battle_state.whole);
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
          policy_(policy == Policy::Optimal && is_strike(start.battle->kind) ? default_policy(game.rules()) : policy),
          horizon_(horizon),
          most_states_(most_states),
          forbids_(game.forbids(Verb::Roll)),
          packer_(scripts_bear_on_rolls(game) ? std::optional<Packer>(std::in_place, game, start) : std::nullopt),
          hit_chances_(sees_surplus()
                           ? kMostChainRolls
                           : std::max(start.battle->attackers.total(), start.units(start.battle->to).total())) {}

    RollGraph build(const Progress& progress) && {
        number(open_battle_in(after_));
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

    // A house rule can tell surplus hits apart.
    bool sees_surplus() const { return forbids_ || packer_; }

    BattleState open_battle_in(State& state) {
        BySide<int>& misses = state.battle->misses;
        misses = {std::min(misses.attacker, horizon_), std::min(misses.defender, horizon_)};
        BattleState battle_state = battle_state_in(state);
        if (packer_) {
            bytes_.resize(packer_->most_bytes_after(state));
            const auto [entry, added] = whole_numbers_.try_emplace(
                {bytes_.data(), packer_->pack(state, false, bytes_.data())}, static_cast<int>(wholes_.size()));
            wholes_.insert(wholes_.end(), added ? 1 : 0, entry->first);
            battle_state.whole = entry->second;
        }
        return battle_state;
    }

    void enter(const BattleState& battle_state) {
        if (packer_) {
            packer_->unpack(wholes_[battle_state.whole], state_);
            return;
        }
        for (const Side side : kSides) {
            set_army(state_, side, battle_state.units[side]);
        }
        state_.battle->to_roll = battle_state.to_roll;
        state_.battle->misses = battle_state.misses;
    }

    int number(const BattleState& battle_state) {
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
        if (const int most = packer_ ? kMostScriptedRolls : kMostChainRolls; ++rolls_ > most) {
            throw BattleTooLarge(most, msg("odds-limit.rolls"));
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
        const int sign =
            (policy_ == Policy::Optimal ? default_policy(game_.rules()) : policy_) == Policy::Cheapest ? 1 : -1;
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
        const int most = std::min(hit_chances.most_hits(),
                                  sees_surplus() ? kMostChainRolls : state_.units_in_battle(opposite(side)).total());
        std::vector<Result> results;
        for (int hits = 0; hits <= most; ++hits) {
            if (const double p = hit_chances.destroys(hits, most); p > 0) {
                results.push_back({hits, p, kills_for(opposite(side), hits)});
            }
        }
        return results;
    }

    std::vector<RollBranch> branches_of(const BattleState& battle_state) {
        enter(battle_state);
        return anything_is_due(game_, state_) ? branches_of_what_is_due() : branches_of_the_roll();
    }

    std::vector<RollBranch> branches_of_what_is_due() {
        std::vector<RollBranch> branches;
        for (const auto& [use, p] : what_is_due(game_, state_)) {
            count_roll();
            branches.push_back({{}, p, {{number(after(use))}}});
        }
        return branches;
    }

    std::vector<RollBranch> branches_of_the_roll() {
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
        const BySide<const Result*> results{&shot, &reply};
        // The side whose hits the attacker assigns.
        const Side first = chooser_for(game_.rules(), Side::Defender);
        BySide<Shot> shots{{shot.hits}, {reply.hits}};
        for (int pick = 0; pick < std::ssize(results[first]->kills); ++pick) {
            for (const Units& answer : results[opposite(first)]->kills) {
                shots[first].kill = results[first]->kills[pick];
                shots[opposite(first)].kill = answer;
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
        return after(action);
    }

    BattleState after(const Action& action) {
        after_ = state_;
        apply(game_, after_, action, events_, packer_ ? &journal_ : nullptr);
        if (after_.battle) {
            return open_battle_in(after_);
        }
        if (packer_) {
            return ending_in(game_, journal_);
        }
        const Battle& battle = *state_.battle;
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
    // These five serve only where scripts bear on the rolls.
    std::optional<Packer> packer_;
    std::unordered_map<std::string, int> whole_numbers_;
    std::vector<std::string_view> wholes_;
    std::string bytes_;
    Journal journal_;
    HitChanceCache hit_chances_;
    int rolls_ = 0;
    int judged_ = 0;
    RollGraph graph_;
    std::unordered_map<BattleState, int, BattleStateHash> numbers_;
};

}  // namespace

std::size_t best_choice(const RollBranch& branch, const std::vector<double>& captures) {
    const std::vector<RollChoice>& choices = branch.choices;
    const auto value = [&](std::size_t choice) { return captures[choices[choice].to]; };
    std::optional<std::size_t> best;
    for (std::size_t next = 0; next < choices.size();) {
        std::size_t worst = next;
        for (; next < choices.size() && choices[next].attackers_pick == choices[worst].attackers_pick; ++next) {
            worst = value(next) < value(worst) - kTie ? next : worst;
        }
        best = !best || value(worst) > value(*best) + kTie ? worst : *best;
    }
    return best.value_or(0);
}

RollGraph roll_graph(const Game& game, const State& state, Policy policy, int horizon, int most_states,
                     const Progress& progress) {
    return RollGraphBuilder(game, state, policy, horizon, most_states).build(progress);
}

}  // namespace dust
