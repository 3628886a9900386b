#include "engine/engine.hpp"

#include "engine/rules/attack.hpp"
#include "engine/rules/battle.hpp"
#include "engine/rules/cards.hpp"
#include "engine/rules/gates.hpp"
#include "engine/rules/house_rules.hpp"
#include "engine/rules/movement.hpp"
#include "engine/rules/production.hpp"
#include "engine/rules/retreat.hpp"
#include "engine/rules/sequence.hpp"
#include "engine/rules/setup.hpp"

namespace dust {

void validate(const Game& game, const State& state, const Action& action, Verdict& verdict) {
    verdict.clear();
    if (passes_gates(state, action, verdict)) {
        std::visit(
            Overloaded{[](const End&) {}, [&](const auto& body) { check(game, state, action.by, body, verdict); }},
            action.body);
        if (game.forbids(action.verb())) {
            check_house_rules(game, state, action, verdict);
        }
    }
}

void apply(const Game& game, State& state, const Action& action, Events& events) {
    events.clear();
    std::visit([&](const auto& body) { perform(game, state, action.by, body, events); }, action.body);
}

bool attempt(const Game& game, State& state, const Action& action, Verdict& verdict, Events& events) {
    validate(game, state, action, verdict);
    if (!verdict.allowed()) {
        events.clear();
        return false;
    }
    apply(game, state, action, events);
    return true;
}

void legal(const Game& game, const State& state, const Scope& scope, Options& options) {
    options.clear();
    if (state.battle) {
        offer_rolls(game, state, scope, options);
        offer_retreats(game, state, scope, options);
        return;
    }
    switch (state.phase) {
        case Phase::Deal: offer_deal(game, state, scope, options); break;
        case Phase::Cards: offer_plays(game, state, scope, options); break;
        case Phase::ClaimCapital:
        case Phase::ClaimVk:
        case Phase::ClaimLand: offer_claims(game, state, scope, options); break;
        case Phase::PlaceCentres: offer_builds(game, state, scope, options); break;
        case Phase::Reinforce: offer_production(game, state, scope, options); break;
        case Phase::Production:
            offer_production(game, state, scope, options);
            offer_builds(game, state, scope, options);
            offer_purchase(game, state, scope, options);
            break;
        case Phase::Movement: offer_moves(game, state, scope, options); break;
        case Phase::Combat: offer_attacks(game, state, scope, options); break;
        case Phase::Over: break;
    }
    offer_endings(state, scope, options);
}

PlayerId default_actor(const State& state) {
    if (!state.battle) {
        return state.turn();
    }
    return state.battle->players[state.battle->roller()];
}

}  // namespace dust
