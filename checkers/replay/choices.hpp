#pragma once

#include "dsl/model/scenario.hpp"
#include "engine/engine.hpp"
#include "words/message.hpp"

namespace dust {

// An option as a person is shown it: less what house rules forbid, with one step that can be pasted.
struct Choice {
    Option option;
    Step example;
    std::vector<Card> cards;       // of a play or a purchase
    std::vector<Rule> limited_by;  // the house rules that forbid some of its actions
};

struct Choices {
    std::vector<Choice> open;
    std::vector<Rule> closed_by;    // the house rules that forbid the whole of some option
    std::vector<Option> undecided;  // of which nothing that was tried is allowed, and not all could be tried
};

Choices choices_in(const Game& game, const State& state);

// "up to 3 tanks and 1 mech; to gaul or wood"
Message summary_of(const Game& game, const State& state, const Choice& choice);

}  // namespace dust
