#pragma once

#include "engine/queries.hpp"

// The rules of each verb. `check` judges an action that is past the gates, `perform` makes its own change, and
// `offer` lists what is allowed in one of the verb's phases.
namespace dust {

#define DUST_VERB_RULES(Body)                                                                          \
    void check(const Game& game, const State& state, PlayerId by, const Body& body, Verdict& verdict); \
    void perform(const Game& game, State& state, PlayerId by, const Body& body, Events& events);       \
    void offer(std::type_identity<Body>, const Game& game, const State& state, const Scope& scope, Options& options)

DUST_VERB_RULES(Deal);     // cards.cpp
DUST_VERB_RULES(Play);     // cards.cpp
DUST_VERB_RULES(Buy);      // cards.cpp
DUST_VERB_RULES(Claim);    // setup.cpp
DUST_VERB_RULES(Produce);  // production.cpp
DUST_VERB_RULES(Build);    // production.cpp
DUST_VERB_RULES(Move);     // movement.cpp
DUST_VERB_RULES(Attack);   // attack.cpp
DUST_VERB_RULES(Roll);     // battle.cpp
DUST_VERB_RULES(Retreat);  // retreat.cpp
DUST_VERB_RULES(End);      // sequence.cpp

DUST_VERB_RULES(Use);  // new_actions.cpp

#undef DUST_VERB_RULES

}  // namespace dust
