#include "engine/rules/verb_rules.hpp"

#include "engine/queries.hpp"
#include "engine/rules/new_actions.hpp"
#include "engine/rules/permits.hpp"

// turn.game-over, turn.due, turn.battle, turn.phase and turn.player.
namespace dust {
namespace {

DUST_REMARK(GameIsOver, "turn.game-is-over", Count round;);
DUST_REMARK(BattleIsOpen, "turn.battle-is-open", AreaName area;);
DUST_REMARK(NoBattleIsOpen, "turn.no-battle", );
DUST_REMARK(WrongPhase, "turn.wrong-phase", Verb verb; bool whole_turn; Phase phase;);
DUST_REMARK(OutOfTurn, "turn.out-of-turn", PlayerName player; PlayerName active;);
DUST_REMARK(NotTheRoller, "turn.not-the-roller", PlayerName player; PlayerName roller;);
DUST_REMARK(NotInTheBattle, "turn.not-in-battle", PlayerName player; AreaName area;);

DUST_REMARK(SomethingIsDue, "turn.something-is-due", PlayerName player; ActionName action;);
DUST_REMARK(NotItsTime, "turn.not-its-time", ActionName action; Phase phase;);
DUST_REMARK(NotItsActor, "turn.not-its-actor", PlayerName player; ActionName action; bool out;);

// By phase, with no battle open and then with one.
constexpr auto kKindsByPhase = [] {
    std::array<std::array<unsigned, 2>, kWords<Phase>.size()> kinds{};
    for (std::size_t phase = 0; phase < kinds.size(); ++phase) {
        for (const VerbInfo& verb : kVerbs) {
            kinds[phase][verb.in_battle ? 1 : 0] |=
                verb.phases.contains(static_cast<Phase>(phase)) ? kinds_of(verb.verb) : 0;
        }
    }
    kinds[index_of(Phase::Reinforce)][0] &= ~bit_of(ActionKind::EndTurn);
    return kinds;
}();

bool passes_battle_gate(const State& state, Verb verb, Verdict& verdict) {
    if (state.battle) {
        return verdict.require(Rule::TurnBattle, info(verb).in_battle, BattleIsOpen{state.battle->to});
    }
    return !info(verb).in_battle || verdict.require(Rule::TurnBattle, false, NoBattleIsOpen{});
}

bool passes_phase_gate(const State& state, const Action& action, Verdict& verdict) {
    const auto* end = action.as<End>();
    const bool whole_turn = end != nullptr && end->what == Ending::Turn;
    const bool fits =
        info(action.verb()).phases.contains(state.phase) &&
        (end == nullptr || (whole_turn ? is_turn_phase(state.phase) : end->what == ending_of(state.phase)));
    return verdict.require(Rule::TurnPhase, fits,
                           WrongPhase{.verb = action.verb(), .whole_turn = whole_turn, .phase = state.phase});
}

bool passes_player_gate(const State& state, const Action& action, Verdict& verdict) {
    if (!info(action.verb()).has_actor) {
        return true;
    }
    if (!state.battle) {
        return verdict.require(Rule::TurnPlayer, action.by == state.turn(),
                               OutOfTurn{.player = action.by, .active = state.turn()});
    }
    const Battle& battle = *state.battle;
    if (action.verb() == Verb::Roll && battle.to_roll != Side::Both) {
        const PlayerId roller = battle.players[battle.to_roll];
        return verdict.require(Rule::TurnPlayer, action.by == roller,
                               NotTheRoller{.player = action.by, .roller = roller});
    }
    return verdict.require(Rule::TurnPlayer,
                           action.by == battle.players.attacker || action.by == battle.players.defender,
                           NotInTheBattle{.player = action.by, .area = battle.to});
}

bool passes_due_gate(const Game& game, const State& state, const Action& action, Verdict& verdict) {
    const auto* use = action.as<Use>();
    const std::optional<Option> due =
        use != nullptr && is_due(game, state, use->rule, action.by) ? std::nullopt : first_due(game, state);
    return verdict.require(Rule::TurnDue, !due,
                           SomethingIsDue{.player = due ? due->by : kNobody, .action = due ? index_of(due->rule) : 0});
}

bool passes_gates_of_new_action(const Game& game, const State& state, PlayerId by, Rule rule, Verdict& verdict) {
    const NewAction& action = game.new_action(rule);
    const bool in_battles = action.during[index_of(During::Battle)];
    const bool fits_battle =
        state.battle ? verdict.require(Rule::TurnBattle, in_battles, BattleIsOpen{state.battle->to})
                     : verdict.require(Rule::TurnBattle, !in_battles || action.during.count() > 1, NoBattleIsOpen{});
    return fits_battle &&
           verdict.require(Rule::TurnPhase, is_the_time_for(action, state),
                           NotItsTime{.action = index_of(rule), .phase = state.phase}) &&
           verdict.require(Rule::TurnPlayer, may_be_taken_by(action, state, by),
                           NotItsActor{.player = by, .action = index_of(rule), .out = is_player(by) && state.out[by]});
}

}  // namespace

bool passes_gates(const Game& game, const State& state, const Action& action, Verdict& verdict) {
    if (!verdict.require(Rule::TurnGameOver, state.phase != Phase::Over, GameIsOver{state.round}) ||
        (!game.compulsory_actions().empty() && !passes_due_gate(game, state, action, verdict))) {
        return false;
    }
    if (const auto* use = action.as<Use>()) {
        return passes_gates_of_new_action(game, state, action.by, use->rule, verdict);
    }
    return passes_battle_gate(state, action.verb(), verdict) && passes_phase_gate(state, action, verdict) &&
           passes_player_gate(state, action, verdict);
}

unsigned possible_kinds(const Game& game, const State& state, const Scope& scope) {
    const unsigned spent =
        (state.moves_left > 0 || is_open_to_permits(game, scope, Rule::MoveLimit) ? 0 : kinds_of(Verb::Move)) |
        (state.attacks_left > 0 || is_open_to_permits(game, scope, Rule::AttackLimit) ? 0 : kinds_of(Verb::Attack));
    const unsigned used =
        game.has_scripts() && game.forbids(Verb::Use) && state.phase != Phase::Over ? kinds_of(Verb::Use) : 0;
    return (kKindsByPhase[index_of(state.phase)][state.battle ? 1 : 0] & ~spent) | used;
}

}  // namespace dust
