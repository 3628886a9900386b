#pragma once

#include "checkers/replay/fillings.hpp"
#include "dsl/model/scenario.hpp"
#include "engine/engine.hpp"
#include "words/message.hpp"

namespace dust {

// An option as a person is shown it: less what house rules forbid, with one step that can be pasted.
struct Choice {
    Option option;
    Step example{};
    std::vector<Card> cards{};         // of a play or a purchase
    std::vector<Rule> limited_by{};    // the house rules that forbid some of its actions
    std::vector<Rule> permitted_by{};  // if it has any, it has only actions that need one of them
    Fillings fillings{};               // of a new action

    // An action that has a `due` is offered only while it is so.
    bool is_due(const Game& game) const {
        return option.kind == ActionKind::Use && !game.new_action(option.rule).due.code.empty();
    }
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
