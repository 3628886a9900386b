#include "checkers/odds/roll_graph.hpp"

#include <unordered_map>

#include "checkers/explore/packer.hpp"
#include "checkers/odds/due_actions.hpp"
#include "checkers/odds/hit_chances.hpp"
#include "checkers/odds/retreat_rules.hpp"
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
        mix(battle_state.retreated);
        mix(index_of(battle_state.deciding));
        for (const Side side : kSides) {
            mix(battle_state.misses[side]);
            mix(battle_state.retreats[side]);
            for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
                mix(battle_state.units[side][unit]);
            }
        }
        return hash;
    }
};

bool needs_whole_states(const Game& game, Retreats retreats) {
    return scripts_bear_on_rolls(game) || retreats == Retreats::Followed ||
           (retreats == Retreats::Forgotten && game.has_triggers(Moment::Retreat));
}

Side next_to_decide(Side side) {
    return side == Side::Attacker ? Side::Defender : Side::Both;
}

// Those of a side's player that are on the board but not in the battle.
Units units_outside(const Game& game, const State& state, Side side) {
    Units units;
    for (AreaId area = 0; area < game.area_count(); ++area) {
        if (state.owner(area) == state.battle->players[side]) {
            units += state.units(area);
        }
    }
    return units - state.units_in_battle(side);
}

class RollGraphBuilder {
public:
    RollGraphBuilder(const Game& game, const State& start, Policy policy, int horizon, int most_states,
                     Retreats retreats)
        : game_(game),
          state_(start),
          after_(start),
          // A strike captures nothing, so no choice is better than another, unless points count.
          policy_(policy == Policy::Optimal && retreats == Retreats::None && is_strike(start.battle->kind)
                      ? default_policy(game.rules())
                      : policy),
          horizon_(horizon),
          most_states_(most_states),
          forbids_(game.forbids(Verb::Roll)),
          packer_(needs_whole_states(game, retreats) ? std::optional<Packer>(std::in_place, game, start)
                                                     : std::nullopt),
          hit_chances_(sees_surplus()
                           ? kMostChainRolls
                           : std::max(start.battle->attackers.total(), start.units(start.battle->to).total())) {
        graph_.retreats = retreats;
    }

    RollGraph build(const Progress& progress) && {
        number(open_battle_in(after_, Side::Attacker));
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

    bool has_retreats() const { return graph_.retreats != Retreats::None; }

    BattleState open_battle_in(State& state, Side deciding) {
        // What a side has used matters no longer once it has decided.
        BySide<int>& used = state.battle->retreats;
        used = {has_retreats() && deciding == Side::Attacker ? used.attacker : 0,
                has_retreats() && deciding != Side::Both ? used.defender : 0};
        BySide<int>& misses = state.battle->misses;
        misses = {std::min(misses.attacker, horizon_), std::min(misses.defender, horizon_)};
        BattleState battle_state = battle_state_in(state);
        battle_state.deciding = has_retreats() ? deciding : Side::Both;
        battle_state.retreats = used;
        battle_state.retreated = now_.retreated;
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
        now_ = battle_state;
        if (packer_) {
            packer_->unpack(wholes_[battle_state.whole], state_);
            return;
        }
        for (const Side side : kSides) {
            set_army(state_, side, battle_state.units[side]);
        }
        state_.battle->to_roll = battle_state.to_roll;
        state_.battle->misses = battle_state.misses;
        state_.battle->retreats = battle_state.retreats;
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
        if (anything_is_due(game_, state_)) {
            return branches_of_what_is_due();
        }
        for (; now_.deciding != Side::Both; now_.deciding = next_to_decide(now_.deciding)) {
            const std::vector<Action> retreats = allowed_retreats(game_, state_, now_.deciding, packer_.has_value());
            if (!retreats.empty()) {
                return {choice_of_retreats(retreats)};
            }
        }
        return branches_of_the_roll();
    }

    RollBranch choice_of_retreats(const std::vector<Action>& retreats) {
        after_ = state_;
        RollBranch branch{{}, 1, {{number(open_battle_in(after_, next_to_decide(now_.deciding)))}}, now_.deciding};
        std::vector<RollChoice>& choices = branch.choices;
        Units ways;
        for (const Action& action : retreats) {
            count_roll();
            const Retreat& retreat = *action.as<Retreat>();
            const int to = number(after(action));
            if (choices.back().to != to || choices.back().retreat.unit != retreat.unit) {
                choices.push_back(
                    {to, now_.deciding == Side::Attacker ? static_cast<int>(choices.size()) : 0, retreat});
                ++ways[retreat.unit];
            }
        }
        for (auto choice = choices.begin() + 1; choice != choices.end(); ++choice) {
            choice->retreat.to = ways[choice->retreat.unit] > 1 ? choice->retreat.to : kNoArea;
        }
        return branch;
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
        const auto* retreat = action.as<Retreat>();
        if (after_.battle && retreat != nullptr && graph_.retreats == Retreats::Forgotten) {
            after_.remove(retreat->to, Units::of(retreat->unit, 1));
        }
        BattleState next = after_.battle
                               ? open_battle_in(after_, action.verb() == Verb::Roll ? Side::Attacker : now_.deciding)
                               : ending_after(retreat);
        next.retreated = graph_.retreats == Retreats::Followed ? retreated_after(retreat) : 0;
        return next;
    }

    // A unit that has retreated is lost after all if a script takes one like it from outside the battle.
    int retreated_after(const Retreat* retreat) {
        BattleState away{graph_.retreated[now_.retreated]};
        for (const Side side : kSides) {
            const Units left = retreat != nullptr && side == now_.deciding ? Units::of(retreat->unit, 1) : Units{};
            away.units[side] += left;
            if (game_.has_scripts() && !away.units[side].empty()) {
                const Units gone = units_outside(game_, state_, side) + left -
                                   units_outside(game_, after_.battle ? after_ : last_state_of_battle(journal_), side);
                for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
                    away.units[side][unit] -= std::clamp(gone[unit], 0, away.units[side][unit]);
                }
            }
        }
        const auto [entry, added] = retreated_numbers_.try_emplace(away, static_cast<int>(graph_.retreated.size()));
        graph_.retreated.insert(graph_.retreated.end(), added ? 1 : 0, away.units);
        return entry->second;
    }

    BattleState ending_after(const Retreat* retreat) const {
        if (packer_ && game_.has_scripts()) {
            return ending_in(game_, journal_);
        }
        if (retreat != nullptr) {
            BattleState ending{.units = now_.units, .outcome = after_.outcome};
            ending.units[now_.deciding] = {};
            return ending;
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
    BattleState now_;  // of `state_`
    Events events_;
    Policy policy_;
    int horizon_;
    int most_states_;
    bool forbids_;
    // These five serve only where states are whole.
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
    std::unordered_map<BattleState, int, BattleStateHash> retreated_numbers_{{BattleState{}, 0}};
};

}  // namespace

RollGraph roll_graph(const Game& game, const State& state, Policy policy, int horizon, int most_states,
                     const Progress& progress, Retreats retreats) {
    return RollGraphBuilder(game, state, policy, horizon, most_states, retreats).build(progress);
}

}  // namespace dust
