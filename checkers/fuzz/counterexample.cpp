#include "checkers/fuzz/counterexample.hpp"

#include <utility>

#include "checkers/fuzz/action_checker.hpp"
#include "checkers/fuzz/shrink.hpp"

namespace dust {
namespace {

// Plays the actions that are or can be made legal, up to the first breach, and leaves only those in the case.
std::optional<Breach> first_breach(GameCase& played) {
    const Game game = played.setting.game();
    Events events;
    State state = played.setting.start(game, events);
    ActionChecker checker(game, state);
    std::optional<Breach> breach = checker.check_start(state);
    for (Action& action : std::exchange(played.actions, {})) {
        if (breach) {
            break;
        }
        breach = checker.probe(state, action);
        if (!breach && !checker.verdict().allowed()) {
            action = refitted(game, state, std::move(action));
            breach = checker.probe(state, action);
        }
        if (!breach && checker.verdict().allowed()) {
            apply(game, state, action, events);
        }
        if (breach || checker.verdict().allowed()) {
            played.actions.push_back(std::move(action));
        }
    }
    return breach;
}

}  // namespace

Counterexample counterexample_of(const GameCase& found, const Breach& breach, const Language& language,
                                 const std::function<void()>& tick) {
    GameCase least = shrink(
        found,
        [&](GameCase& candidate) {
            tick();
            const std::optional<Breach> again = first_breach(candidate);
            // A start that is already wrong would not show how play gets there.
            return again && again->id == breach.id && candidate.actions.empty() == found.actions.empty();
        },
        Deck::MayShrink);
    Counterexample result{first_breach(least).value_or(breach), scenario_of(least),
                          static_cast<int>(found.actions.size())};
    Scenario& scenario = result.scenario;
    scenario.name = language(msg("saved.counterexample", {{"invariant", breach.id}}));
    scenario.note = language(msg("saved.counterexample-note",
                                 {{"sentence", result.breach.sentence}, {"particulars", result.breach.particulars}}));
    scenario.tags = {"counterexample"};
    if (breach.id == kAcceptedButNotOffered) {
        // No rule refuses it, so any ID makes `run` report that it is accepted.
        scenario.steps.back().illegal = {Rule::TurnPhase};
    }
    return result;
}

}  // namespace dust
