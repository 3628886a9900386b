#include "engine/rules/new_actions.hpp"

#include "engine/effect_events.hpp"
#include "engine/enumerate.hpp"
#include "engine/holdings.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

DUST_REMARK(CardNotHeld, "use.not-in-hand", PlayerName player; Card card;);
DUST_REMARK(CardNotDrawable, "use.not-in-pile", Card card;);
DUST_REMARK(NumberOutOfRange, "use.out-of-range", Count number; Count least; Count most;);
DUST_REMARK(UsedAlready, "use.spent", PlayerName player; ActionName action; Span span;);
DUST_REMARK(NotDue, "use.not-due", PlayerName player; ActionName action;);
DUST_REMARK(ConditionFails, "use.condition", Rule condition; PlayerName player;);

bool check_field(const Game& game, const State& state, PlayerId by, Rule rule, const Take& take,
                 const FieldValue& value, Verdict& verdict) {
    switch (take.kind) {
        case TakeKind::HandCard:
            return verdict.require(rule, state.copies(hand_of(by), game.find_card(value.card)) > 0,
                                   CardNotHeld{.player = by, .card = value.card});
        case TakeKind::PileCard:
            return verdict.require(rule, state.copies(drawing_zone(state), game.find_card(value.card)) > 0,
                                   CardNotDrawable{value.card});
        case TakeKind::Number:
            return verdict.require(rule, value.number >= take.least && value.number <= take.most,
                                   NumberOutOfRange{.number = value.number, .least = take.least, .most = take.most});
        default: return true;
    }
}

bool is_spent(const Game& game, const State& state, Rule rule, PlayerId actor) {
    return game.new_action(rule).once && state.house_cell(game.used_cell(rule, actor)) != 0;
}

// All but its `when`.
bool is_open_to(const Game& game, const State& state, Rule rule, PlayerId actor) {
    const NewAction& action = game.new_action(rule);
    const auto has_no_card = [&](const Take& take) {
        return (take.kind == TakeKind::HandCard && state.size(hand_of(actor)) == 0) ||
               (take.kind == TakeKind::PileCard && state.size(drawing_zone(state)) == 0);
    };
    return may_be_taken_by(action, state, actor) &&
           std::none_of(action.takes.begin(), action.takes.end(), has_no_card) && !is_spent(game, state, rule, actor) &&
           (action.due.code.empty() || game.holds(action.due, {&state, actor}));
}

Option option_of(Rule rule, PlayerId actor) {
    return {.kind = ActionKind::Use, .by = actor, .rule = rule};
}

// In the order of the ruleset, and then of the turns, until `visit` returns false.
template <class Visit>
void for_each_open(const Game& game, const State& state, const std::vector<Rule>& actions, Visit visit) {
    for (const Rule rule : actions) {
        const NewAction& action = game.new_action(rule);
        const int actors = !is_the_time_for(action, state) ? 0 : action.by == TakenBy::Chance ? 1 : game.player_count();
        for (int place = 0; place < actors; ++place) {
            const PlayerId actor = action.by == TakenBy::Chance ? kNobody : state.order[place];
            if (is_open_to(game, state, rule, actor) && !visit(option_of(rule, actor))) {
                return;
            }
        }
    }
}

bool has_a_filling(const Game& game, const State& state, const Option& option) {
    return !for_each_action(game, state, {option},
                            [&](const Action& action) { return is_forbidden(game, state, action); });
}

}  // namespace

bool is_the_time_for(const NewAction& action, const State& state) {
    const int during = state.battle ? index_of(During::Battle)
                       : state.phase == Phase::Cards
                           ? index_of(During::Cards)
                           : index_of(During::Reinforce) + index_of(state.phase) - index_of(Phase::Reinforce);
    return (state.phase == Phase::Cards || allowance_in(state.phase)) && action.during[during];
}

bool may_be_taken_by(const NewAction& action, const State& state, PlayerId actor) {
    if (action.by == TakenBy::Chance || !is_player(actor) || state.out[actor]) {
        return action.by == TakenBy::Chance && actor == kNobody;
    }
    return action.by == TakenBy::Anyone ||
           (state.battle ? actor == state.battle->players.attacker || actor == state.battle->players.defender
                         : actor == state.turn());
}

bool is_due(const Game& game, const State& state, Rule rule, PlayerId actor) {
    const NewAction& action = game.new_action(rule);
    return !action.due.code.empty() && is_the_time_for(action, state) && is_open_to(game, state, rule, actor) &&
           has_a_filling(game, state, option_of(rule, actor));
}

std::optional<Option> first_due(const Game& game, const State& state) {
    std::optional<Option> first;
    for_each_open(game, state, game.compulsory_actions(), [&](const Option& option) {
        first = has_a_filling(game, state, option) ? std::optional(option) : std::nullopt;
        return !first;
    });
    return first;
}

void offer_due(const Game& game, const State& state, Options& options) {
    for_each_open(game, state, game.compulsory_actions(), [&](const Option& option) {
        options.insert(options.end(), has_a_filling(game, state, option) ? 1 : 0, option);
        return true;
    });
}

bool meets_its_condition(const Game& game, const State& state, const Action& use) {
    const Expression& when = game.rules().house_rule_of(use.as<Use>()->rule).expression;
    return when.code.empty() || game.holds(when, {&state, use.by, &use, state.phase});
}

void check(const Game& game, const State& state, PlayerId by, const Use& use, Verdict& verdict) {
    const Rule rule = use.rule;
    const NewAction& action = game.new_action(rule);
    for (std::size_t i = 0; i < action.takes.size(); ++i) {
        if (!check_field(game, state, by, rule, action.takes[i], use.values[i], verdict)) {
            return;
        }
    }
    if (verdict.require(
            rule, !is_spent(game, state, rule, by),
            UsedAlready{.player = by, .action = index_of(rule), .span = action.once.value_or(Span::Never)}) &&
        verdict.require(rule, action.due.code.empty() || game.holds(action.due, {&state, by}),
                        NotDue{.player = by, .action = index_of(rule)})) {
        verdict.require(rule, meets_its_condition(game, state, {by, use}),
                        ConditionFails{.condition = rule, .player = by});
    }
}

// Its script follows, in the sequence.
void perform(const Game& game, State& state, PlayerId by, const Use& use, Events& events) {
    if (game.new_action(use.rule).once) {
        state.set_house_cell(game.used_cell(use.rule, by), 1);
    }
    events.push_back({use.rule, ActionUsed{.player = by, .action = index_of(use.rule)}});
}

// Nothing is due, so a compulsory action has no filling that is allowed.
void offer(std::type_identity<Use>, const Game& game, const State& state, const Scope& /*scope*/, Options& options) {
    for_each_open(game, state, game.optional_actions(), [&](const Option& option) {
        options.push_back(option);
        return true;
    });
}

}  // namespace dust
