#include "checkers/sample/random_play.hpp"

#include "checkers/sample/sampler.hpp"

namespace dust {

std::optional<Action> random_legal_action(const Game& game, const State& state, Random& random) {
    return Sampler(game, PlayStyle{}, random).next(state);
}

}  // namespace dust
