// inv.progress
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "engine/enumerate.hpp"
#include "engine/house_values.hpp"

namespace dust::inv {
namespace {

// House rules can forbid millions of actions one by one. Past this many, a way on is taken to exist.
constexpr int kMostTried = 100'000;

bool has_a_way_on(const Game& game, const State& state, const Scope& scope, Options& options) {
    legal(game, state, scope, options);
    // The built-in rules offer no empty option.
    if (options.empty() || game.rules().house.empty()) {
        return !options.empty();
    }
    int tried = 0;
    return !for_each_action(game, state, options, [&](const Action& action) {
        return is_forbidden(game, state, action) && ++tried < kMostTried;
    });
}

}  // namespace

Finding progress(const Game& game, const State& state, Options& buffer) {
    // Nearly always one kind of action answers, and it is much quicker to ask for than all.
    const Scope likeliest{state.battle ? ActionKind::Roll : ActionKind::EndPhase};
    if (state.phase == Phase::Over || has_a_way_on(game, state, likeliest, buffer) ||
        has_a_way_on(game, state, {}, buffer)) {
        return {};
    }
    return msg("breach.dead-end", {{"phase", state.phase}, {"round", state.round}});
}

}  // namespace dust::inv
