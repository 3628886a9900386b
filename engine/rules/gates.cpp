#include "engine/rules/gates.hpp"

namespace dust {
namespace {

bool belongs_to(const Action& action, Phase phase) {
    switch (action.verb()) {
        case Verb::Deal: return phase == Phase::Deal;
        case Verb::Play: return phase == Phase::Cards;
        case Verb::Claim: return is_claim_phase(phase);
        case Verb::Build: return phase == Phase::PlaceCentres || phase == Phase::Production;
        case Verb::Produce: return is_spending_phase(phase);
        case Verb::Buy: return phase == Phase::Production;
        case Verb::Move: return phase == Phase::Movement;
        case Verb::Attack:
        case Verb::Roll:
        case Verb::Retreat: return phase == Phase::Combat;
        case Verb::End: break;
    }
    const Ending what = action.as<End>()->what;
    return what == Ending::Turn ? is_turn_phase(phase) : phase >= Phase::Reinforce && what == ending_of(phase);
}

const char* phase_complaint(const Action& action) {
    switch (action.verb()) {
        case Verb::Deal: return "the cards have been dealt, and the phase is {word}";
        case Verb::Play: return "cards are played in the cards phase, and the phase is {word}";
        case Verb::Claim: return "areas are claimed in the three claim phases of setup, and the phase is {word}";
        case Verb::Build: return "centres are built in place_centres and production, and the phase is {word}";
        case Verb::Produce: return "units are produced in reinforce and production, and the phase is {word}";
        case Verb::Buy: return "cards are bought in production, and the phase is {word}";
        case Verb::Move: return "moves are made in movement, and the phase is {word}";
        case Verb::End:
            return action.as<End>()->what == Ending::Turn
                       ? "a turn is ended from production, movement or combat, and the phase is {word}"
                       : "only the phase in progress can be ended, and the phase is {word}";
        default: return "attacks are made in combat, and the phase is {word}";
    }
}

bool passes_battle_gate(const State& state, Verb verb, Verdict& verdict) {
    const bool fights = verb == Verb::Roll || verb == Verb::Retreat;
    if (state.battle) {
        return verdict.require(Rule::TurnBattle, fights, "the battle for {area} is still open",
                               {.area = state.battle->to});
    }
    return !fights || verdict.require(Rule::TurnBattle, false, "no battle is open");
}

bool passes_player_gate(const State& state, const Action& action, Verdict& verdict) {
    if (action.verb() == Verb::Deal || action.verb() == Verb::Play) {
        return true;
    }
    if (!state.battle) {
        return verdict.require(Rule::TurnPlayer, action.by == state.turn(), "it is {other}'s turn, not {player}'s",
                               {.player = action.by, .other = state.turn()});
    }
    const Battle& battle = *state.battle;
    if (action.verb() == Verb::Roll && battle.to_roll != Side::Both) {
        const PlayerId roller = battle.players[battle.to_roll];
        return verdict.require(Rule::TurnPlayer, action.by == roller, "{other} is to roll, not {player}",
                               {.player = action.by, .other = roller});
    }
    return verdict.require(Rule::TurnPlayer,
                           action.by == battle.players.attacker || action.by == battle.players.defender,
                           "{player} has no part in the battle for {area}", {.player = action.by, .area = battle.to});
}

}  // namespace

bool passes_gates(const State& state, const Action& action, Verdict& verdict) {
    return verdict.require(Rule::TurnGameOver, state.phase != Phase::Over, "the game ended in round {n}",
                           {.n = state.round}) &&
           passes_battle_gate(state, action.verb(), verdict) &&
           verdict.require(Rule::TurnPhase, belongs_to(action, state.phase), phase_complaint(action),
                           {.word = word(state.phase).data()}) &&
           passes_player_gate(state, action, verdict);
}

}  // namespace dust
