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

// The only game at hand is the one that was found, so the start is reachable if that game passes through it.
Reach reach_of(const Scenario& start, const GameCase& found, Reach origin) {
    if (!is_reachable(origin)) {
        return origin;
    }
    const Scenario& table = found.setting;
    if (*start.map != *table.map || start.players != table.players || *start.rules != *table.rules) {
        return start.given ? Reach::WellFormed : Reach::OtherTable;
    }
    const Game game = table.game();
    Events events;
    const State wanted = start.start(game, events);
    State state = table.start(game, events);
    // The last action may be one that is refused.
    for (std::size_t done = 0; state != wanted && done + 1 < found.actions.size(); ++done) {
        apply(game, state, found.actions[done], events);
    }
    return state == wanted ? origin : Reach::WellFormed;
}

Counterexample written_up(const GameCase& shown, const Breach& breach, const GameCase& found, Reach reach,
                          const Language& language) {
    Counterexample result{breach, scenario_of(shown), static_cast<int>(found.actions.size()), reach};
    Scenario& scenario = result.scenario;
    scenario.name = language(breach.undecided ? msg("saved.undecided", {{"invariant", breach.id}})
                                              : msg("saved.counterexample", {{"invariant", breach.id}}));
    scenario.title.clear();
    scenario.titles = scenario.notes = {};
    scenario.note = language(msg("saved.counterexample-note",
                                 {{"sentence", breach.sentence}, {"particulars", breach.particulars}})) +
                    ' ' + language(reach_in_words(reach));
    scenario.tags = {"counterexample"};
    if (breach.id == kAcceptedButNotOffered) {
        // No rule refuses it, so any ID makes `run` report that it is accepted.
        scenario.steps.back().illegal = {Rule::TurnPhase};
    }
    return result;
}

}  // namespace

Message reach_in_words(Reach reach) {
    switch (reach) {
        case Reach::FromDeal: return msg("fuzz.from-deal");
        case Reach::FromFile: return msg("fuzz.from-file");
        case Reach::OtherTable: return msg("fuzz.other-table");
        case Reach::Altered: return msg("fuzz.altered");
        default: return msg("fuzz.well-formed");
    }
}

Counterexample whole_counterexample(const GameCase& found, Reach origin, const Breach& breach,
                                    const Language& language) {
    return written_up(found, breach, found, origin, language);
}

Counterexample counterexample_of(const GameCase& found, Reach origin, const Breach& breach, const Language& language,
                                 const std::function<void()>& tick) {
    GameCase least = shrink(found, [&](GameCase& candidate) {
        tick();
        const std::optional<Breach> again = first_breach(candidate);
        // A start that is already wrong would not show how play gets there.
        return again && again->id == breach.id && !again->undecided &&
               candidate.actions.empty() == found.actions.empty();
    });
    const Breach again = first_breach(least).value_or(breach);
    return written_up(least, again, found, reach_of(least.setting, found, origin), language);
}

}  // namespace dust
