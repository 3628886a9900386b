#include "checkers/simulate/house_trial.hpp"

#include "checkers/simulate/mentions.hpp"
#include "dsl/lua/reads.hpp"
#include "dsl/source/source.hpp"
#include "engine/action.hpp"
#include "engine/house_values.hpp"

namespace dust {
namespace {

template <class Evaluate>
auto or_nothing(Evaluate evaluate) -> decltype(evaluate()) {
    try {
        return evaluate();
    } catch (const InputError&) {
        return {};
    }
}

Mentions mentions_of_rule(const Ruleset& rules, const HouseRule& rule) {
    Mentions names = mentions_of(rules, rule.expression);
    names.merge(mentions_of(rules, rule.script));
    return names;
}

std::optional<Moment> first_moment_of(const HouseRule& rule, std::initializer_list<Moment> moments) {
    const auto* found = std::find_if(moments.begin(), moments.end(), [&](Moment at) { return rule.at[index_of(at)]; });
    return found == moments.end() ? std::nullopt : std::optional(*found);
}

void give_the_turn(State& state, PlayerId player, Phase phase) {
    state.phase = phase;
    state.turn_index =
        static_cast<int>(std::find(state.order.begin(), state.order.end(), player) - state.order.begin());
    state.round = std::max(state.round, 1);
    state.battle.reset();
}

EndedBattle capture_of(const Game& game, const State& state, PlayerId player, AreaId area) {
    EndedBattle ended;
    ended.battle.kind = game.map().sea.contains(area) ? AttackKind::Naval : AttackKind::Land;
    ended.battle.from = game.map().links(area).empty() ? area : game.map().links(area).nth(0);
    ended.battle.to = area;
    ended.battle.players = {player, state.is_free(area) || state.owner(area) == player ? kNeutral : state.owner(area)};
    ended.battle.attackers = state.units(area);
    return ended;
}

}  // namespace

HouseTrial::HouseTrial(const Game& game) : game_(game) {
    const Ruleset& rules = game.rules();
    Mentions of_victory = mentions_of(rules, rules.victory_when.value_or(Expression()));
    Mentions of_score;
    for (const HouseRule& rule : rules.house) {
        const auto effects = effects_of(rule.script);
        if (effects.contains("win")) {
            of_victory.merge(mentions_of_rule(rules, rule));
        } else if (effects.contains("add_vp")) {
            of_score.merge(mentions_of_rule(rules, rule));
        }
    }
    vp_win_ = !rules.victory_when || rules.max_rounds > 0 || of_victory.contains("vp");
    time_wins_ = of_victory.contains("round") || of_victory.contains("counter");
    for (int i = 0; i < std::ssize(rules.house); ++i) {
        if (rules.house[i].role == HouseRole::Trigger) {
            consider(house_rule(i), of_victory.contains("counter") || of_score.contains("counter"));
        }
    }
    std::stable_sort(each_round_.begin(), each_round_.end(),
                     [](const Trigger& one, const Trigger& other) { return one.moment < other.moment; });
}

void HouseTrial::consider(Rule rule, bool counters_matter) {
    const HouseRule& trigger = game_.rules().house_rule_of(rule);
    const auto effects = effects_of(trigger.script);
    const bool scores = effects.contains("add_vp");
    const bool wins = effects.contains("win");
    std::optional<Moment> regular = first_moment_of(
        trigger, {Moment::Scoring, Moment::End, Moment::Combat, Moment::Movement, Moment::Production, Moment::Round});
    if (!regular && wins && !mentions_of_rule(game_.rules(), trigger).contains("action")) {
        regular = first_moment_of(trigger, {Moment::Move, Moment::Produce, Moment::Build, Moment::Play});
    }
    if (regular && (scores || wins || (counters_matter && effects.contains("counter")))) {
        each_round_.push_back({rule, *regular});
        triggers_score_ = triggers_score_ || scores;
    }
    if (const auto moment = first_moment_of(trigger, {Moment::Capture, Moment::BattleEnd});
        moment && (scores || wins)) {
        at_capture_.push_back({rule, *moment});
    }
    triggers_win_ = triggers_win_ || wins;
}

HouseTrial::Yield HouseTrial::run(const std::vector<Trigger>& triggers, State& state, PlayerId player,
                                  const EndedBattle* battle) {
    const Score before = state.vp[player];
    const Action ending{player, End{ending_of(Phase::Combat)}};
    Deferred deferred;
    events_.clear();
    for (const Trigger& trigger : triggers) {
        const Moment moment = trigger.moment;
        give_the_turn(state, player,
                      moment == Moment::Production ? Phase::Production
                      : moment == Moment::Movement ? Phase::Movement
                                                   : Phase::Combat);
        const ExpressionContext context{.state = &state,
                                        .player = moment == Moment::Round ? kNobody : player,
                                        .action = moment == Moment::End ? &ending : nullptr,
                                        .ended = Phase::Combat,
                                        .ended_battle = battle};
        const HouseRule& rule = game_.rules().house_rule_of(trigger.rule);
        Effects effects(game_, state, events_, deferred, trigger.rule, moment);
        or_nothing([&] {
            if (rule.expression.code.empty() || game_.holds(rule.expression, context)) {
                game_.run(rule.script, context, effects);
            }
            return true;
        });
    }
    return {.vp = static_cast<double>(state.vp[player] - before), .wins = deferred.winners[player]};
}

HouseTrial::Yield HouseTrial::income(State& state, PlayerId player) {
    const auto added = [&](Adjusted value, Phase phase) {
        give_the_turn(state, player, phase);
        return static_cast<double>(or_nothing([&] { return adjustment(game_, value, {&state, player}); }));
    };
    Yield yield{.vp = added(Adjusted::Vp, Phase::Combat), .points = added(Adjusted::Income, Phase::Production)};
    yield.vp += triggers_score_ ? run(each_round_, state, player).vp : 0;
    return yield;
}

bool HouseTrial::wins(State& state, PlayerId player, int rounds) {
    const Map& map = game_.map();
    const std::optional<Expression>& condition = game_.rules().victory_when;
    // A trigger may test the whole board after any battle.
    if (const AreaId plain = (map.land - map.capitals - map.vk).nth(0);
        triggers_win_ && rewards_captures() && plain != kNoArea) {
        const EndedBattle battle = capture_of(game_, state, player, plain);
        state.outcome = Outcome::Captured;
        if (run(at_capture_, state, player, &battle).wins) {
            return true;
        }
    }
    for (; rounds > 0; --rounds, ++state.round) {
        give_the_turn(state, player, Phase::Combat);
        if (run(each_round_, state, player).wins || (condition && or_nothing([&] {
                                                         return game_.holds(*condition, {&state, player});
                                                     }))) {
            return true;
        }
    }
    return false;
}

HouseTrial::Yield HouseTrial::capture(State& state, PlayerId player, AreaId area) {
    const EndedBattle battle = capture_of(game_, state, player, area);
    state.set_owner(area, player);
    state.outcome = Outcome::Captured;
    return run(at_capture_, state, player, &battle);
}

}  // namespace dust
