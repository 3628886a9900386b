// inv.progress
#include "checkers/invariants/checks.hpp"

namespace dust::inv {
namespace {

Judged way_on(const Game& game, const State& state, const Scope& scope, Options& options,
              const KeepLooking& keep_looking) {
    legal(game, state, scope, options);
    // The built-in rules offer no empty option.
    if (!options.empty() && !game.forbids(verb_of(options.front().kind))) {
        return Judged::Held;
    }
    const AllowedAction found = find_allowed(game, state, options, keep_looking);
    return found.action ? Judged::Held : found.decided ? Judged::Broken : Judged::Undecided;
}

}  // namespace

Judged progress(const Game& game, const State& state, Options& buffer, const KeepLooking& keep_looking) {
    // Nearly always one kind of action answers, and it is much quicker to ask for than all.
    const Scope likeliest{state.battle ? ActionKind::Roll : ActionKind::EndPhase};
    return way_on(game, state, likeliest, buffer, keep_looking) == Judged::Held
               ? Judged::Held
               : way_on(game, state, {}, buffer, keep_looking);
}

}  // namespace dust::inv
