#include "engine/rules/verb_rules.hpp"

#include "engine/queries.hpp"

// turn.game-over, turn.battle, turn.phase and turn.player.
namespace dust {
namespace {

DUST_REMARK(GameIsOver, "turn.game-is-over", Count round;);
DUST_REMARK(BattleIsOpen, "turn.battle-is-open", AreaName area;);
DUST_REMARK(NoBattleIsOpen, "turn.no-battle", );
DUST_REMARK(WrongPhase, "turn.wrong-phase", Verb verb; bool whole_turn; Phase phase;);
DUST_REMARK(OutOfTurn, "turn.out-of-turn", PlayerName player; PlayerName active;);
DUST_REMARK(NotTheRoller, "turn.not-the-roller", PlayerName player; PlayerName roller;);
DUST_REMARK(NotInTheBattle, "turn.not-in-battle", PlayerName player; AreaName area;);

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

}  // namespace

bool passes_gates(const State& state, const Action& action, Verdict& verdict) {
    return verdict.require(Rule::TurnGameOver, state.phase != Phase::Over, GameIsOver{state.round}) &&
           passes_battle_gate(state, action.verb(), verdict) && passes_phase_gate(state, action, verdict) &&
           passes_player_gate(state, action, verdict);
}

unsigned possible_kinds(const State& state) {
    const unsigned spent =
        (state.moves_left > 0 ? 0 : kinds_of(Verb::Move)) | (state.attacks_left > 0 ? 0 : kinds_of(Verb::Attack));
    return kKindsByPhase[index_of(state.phase)][state.battle ? 1 : 0] & ~spent;
}

}  // namespace dust
