#pragma once

#include "checkers/odds/advice.hpp"
#include "dsl/write/doc.hpp"
#include "words/message.hpp"

// What to retreat and when, as sentences and as JSON.
namespace dust {

struct SideAdvice {
    Message summary{};             // how much it retreats, or why it does not
    Message now{};                 // empty if it may not retreat before the next roll
    Message rule_of_thumb{};       // may be empty
    std::vector<Message> later{};  // the likeliest cases first
    bool complete = true;          // `later` has them all
    Doc details{};
};

// `state` has the battle open.
SideAdvice advice_for(const Game& game, const State& state, Side side, const RetreatAdvice& advice);

}  // namespace dust
