#pragma once

#include <memory>
#include <vector>

#include "dsl/model/scenario.hpp"
#include "engine/guesses.hpp"

namespace dust {

// Another value for a guess.
struct Alternative {
    const Guess* guess = nullptr;
    int value = 0;

    bool operator==(const Alternative&) const = default;
};

// What differs from the rules in force, each guess at most once.
using Reading = std::vector<Alternative>;

Ruleset read_as(Ruleset rules, const Reading& reading);

// A scenario's game under one reading after another. A Game for each would start Lua for each, so this one changes
// its own copy of the rules. That is sound because a Game derives nothing from a value that has alternatives.
class TrialGame {
public:
    explicit TrialGame(const Scenario& scenario);

    // The game is that of this reading until the next call. The guesses must last as long.
    const Game& under(const Reading& reading);

private:
    SharedRules in_force_;
    std::shared_ptr<Ruleset> rules_;
    Game game_;
    Reading reading_;
};

// All of a scenario that its game and its start need.
Scenario setting_of(const Scenario& scenario, SharedRules rules);

}  // namespace dust
