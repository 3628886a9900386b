#include "engine/rules/sequence.hpp"

#include "engine/rules/cards.hpp"
#include "engine/rules/income.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/rules/setup.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

void close_phase(const Game& game, State& state) {
    if (is_spending_phase(state.phase)) {
        for (AreaId area = 0; area < game.area_count(); ++area) {
            if (state.has_centre(area)) {
                state.set_centre(area, Centre::Working);
                state.set_produced(area, 0);
            }
        }
    }
    state.points = state.moves_left = state.attacks_left = 0;
    state.forget_attacks();
}

void end_round(const Game& game, State& state, Events& events) {
    const bool over = state.phase != Phase::Reinforce && score_round(game, state, events);
    state.turn_index = 0;
    if (over) {
        state.phase = Phase::Over;
        return;
    }
    ++state.round;
    discard_played_cards(game, state);
    begin_phase(game, state, Phase::Cards, events);
}

}  // namespace

void begin_phase(const Game& game, State& state, Phase phase, Events& events) {
    state.phase = phase;
    const PlayerId player = state.turn();
    const auto allowance = [&](Adjusted value, int base) {
        return adjusted(game, value, base, {&state, player}, &events);
    };
    switch (phase) {
        case Phase::ClaimCapital: find_next_placement(game, state, events); break;
        case Phase::Reinforce:
            state.points = allowance(Adjusted::Reinforcement, reinforcement(game, state, player, events));
            break;
        case Phase::Production: state.points = allowance(Adjusted::Income, income(game, state, player, events)); break;
        case Phase::Movement:
            state.moves_left = allowance(Adjusted::Moves, state.card_of(player).movement);
            events.push_back({Rule::MoveLimit, MovesLeft{.player = player, .left = state.moves_left}});
            break;
        case Phase::Combat:
            state.attacks_left = allowance(Adjusted::Attacks, state.card_of(player).combat);
            events.push_back({Rule::AttackLimit, AttacksLeft{.player = player, .left = state.attacks_left}});
            break;
        default: break;
    }
}

// The gates say all that there is to say of an ending.
void check(const Game& /*game*/, const State& /*state*/, PlayerId /*by*/, const End& /*end*/, Verdict& /*verdict*/) {}

void perform(const Game& game, State& state, PlayerId /*by*/, const End& end, Events& events) {
    close_phase(game, state);
    if (end.what == Ending::Production) {
        begin_phase(game, state, Phase::Movement, events);
    } else if (end.what == Ending::Movement) {
        begin_phase(game, state, Phase::Combat, events);
    } else if (state.turn_index + 1 < game.player_count()) {
        ++state.turn_index;
        begin_phase(game, state, end.what == Ending::Reinforce ? Phase::Reinforce : Phase::Production, events);
    } else {
        // However the last turn was ended, house rules see the same state at scoring.
        state.phase = end.what == Ending::Turn ? Phase::Combat : state.phase;
        end_round(game, state, events);
    }
}

void offer(std::type_identity<End>, const Game& /*game*/, const State& state, const Scope& scope, Options& options) {
    if (scope.includes(ActionKind::EndPhase)) {
        options.push_back({.kind = ActionKind::EndPhase, .by = state.turn()});
    }
    if (scope.includes(ActionKind::EndTurn) && is_turn_phase(state.phase)) {
        options.push_back({.kind = ActionKind::EndTurn, .by = state.turn()});
    }
}

}  // namespace dust
