#include "engine/round_events.hpp"
#include "engine/rules/permits.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

DUST_REMARK(ConditionHolds, "house.forbids", Rule condition; PlayerName player; Verb verb; Phase phase;);
DUST_REMARK(ValueAdjusted, "house.adjusts", PlayerName player; Adjusted value; UnitName unit; bool raises;
            Count amount;);

Remark adjustment_event(Rule rule, Adjusted value, const ExpressionContext& context, std::int64_t amount) {
    if (value == Adjusted::Vp) {
        return {rule,
                ScoreAdjusted{.player = context.player, .vp = amount, .gains = amount > 0, .amount = std::abs(amount)}};
    }
    return {rule, ValueAdjusted{.player = context.player,
                                .value = value,
                                .unit = context.unit,
                                .raises = amount > 0,
                                .amount = std::abs(amount)}};
}

// A play is judged once for each player in it, and the end of a turn once for each phase that it ends.
template <class Judge>
void for_each_context(const Game& game, const State& state, const Action& action, Judge judge) {
    if (const auto* play = action.as<Play>()) {
        for (PlayerId player = 0; player < game.player_count(); ++player) {
            if (play->cards[player]) {
                judge(ExpressionContext{&state, player, &action});
            }
        }
    } else if (const auto* end = action.as<End>(); end != nullptr && end->what == Ending::Turn) {
        for (int phase = index_of(state.phase); phase <= index_of(Phase::Combat); ++phase) {
            judge(ExpressionContext{&state, action.by, &action, static_cast<Phase>(phase)});
        }
    } else {
        judge(ExpressionContext{&state, action.verb() == Verb::Deal ? kNobody : action.by, &action, state.phase});
    }
}

}  // namespace

void check_house_rules(const Game& game, const State& state, const Action& action, Verdict& verdict) {
    const std::vector<HouseRule>& house = game.rules().house;
    for (int i = 0; i < std::ssize(house); ++i) {
        if (!house[i].verbs[index_of(action.verb())]) {
            continue;
        }
        for_each_context(game, state, action, [&](const ExpressionContext& context) {
            verdict.require(house_rule(i), !game.holds(house[i].expression, context),
                            ConditionHolds{.condition = house_rule(i),
                                           .player = context.player,
                                           .verb = action.verb(),
                                           .phase = context.ended});
        });
    }
}

bool is_forbidden(const Game& game, const State& state, const Action& action) {
    if (!game.forbids(action.verb())) {
        return false;
    }
    if (action.verb() == Verb::Use && !meets_its_condition(game, state, action)) {
        return true;
    }
    Verdict verdict;
    if (game.permits(action.verb())) {
        check_with_permits(game, state, action, verdict);
    }
    if (verdict.allowed()) {
        check_house_rules(game, state, action, verdict);
    }
    return !verdict.allowed();
}

[[gnu::noinline]] std::int64_t adjustment(const Game& game, Adjusted value, const ExpressionContext& context,
                                          Events* events) {
    const std::vector<HouseRule>& house = game.rules().house;
    std::int64_t sum = 0;
    for (int i = 0; i < std::ssize(house); ++i) {
        if (house[i].role != HouseRole::Adjust || house[i].value != value) {
            continue;
        }
        const std::int64_t amount = game.number(house[i].expression, context);
        sum += amount;
        if (events != nullptr && amount != 0) {
            events->push_back(adjustment_event(house_rule(i), value, context, amount));
        }
    }
    return sum;
}

std::int64_t price(const Game& game, const State& state, PlayerId player, const Units& units, Events* events) {
    std::int64_t sum = 0;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        if (units[unit] > 0) {
            sum += std::int64_t{units[unit]} * price(game, state, player, unit, events);
        }
    }
    return sum;
}

}  // namespace dust
