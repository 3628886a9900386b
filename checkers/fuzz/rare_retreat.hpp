#pragma once

#include "checkers/invariants/checker.hpp"
#include "checkers/random.hpp"
#include "engine/position.hpp"

namespace dust {

// Some retreats arise too seldom to be tried in play: six players leave no neutrals on `world`, and few defenders hold
// a sea route to two shores. So an attack is also made on an altered position, and such a retreat is tried there.
// The game does not go that way, so only the built-in rules' verdict is used, and no invariant is checked.
struct RareRetreat {
    Position position;
    Action retreat{};
    std::vector<Rule> refused_by{};
    std::optional<Breach> breach{};  // if `legal` and `validate` disagree
};

// Nothing if the attack does not lend itself to that.
std::optional<RareRetreat> rare_retreat(const Game& game, const State& state, const Action& attack, Random& random);

}  // namespace dust
