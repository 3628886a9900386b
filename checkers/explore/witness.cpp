#include "checkers/explore/witness.hpp"

#include <fmt/format.h>

#include "checkers/replay/replay.hpp"
#include "checkers/replay/resolve.hpp"
#include "dsl/lua/tokens.hpp"

namespace dust {
namespace {

bool fails_only_at_the_end(const Scenario& scenario) {
    try {
        const std::optional<Failure> failure = replay(scenario).failure;
        return failure && failure->step == std::ssize(scenario.steps);
    } catch (const InputError&) {
        return false;
    }
}

// An invariant is asked about the steps before the search too. If it fails there, it is asked only at the end.
Scenario refuting(Scenario scenario, const Expression& holds, const Language& language) {
    if (Scenario watched = with_invariant(scenario, holds, language); fails_only_at_the_end(watched)) {
        return watched;
    }
    const char* end_of_comment = tokenize(holds.code).back().kind == Token::Kind::Comment ? "\n" : "";
    scenario.expect.that = {expression_from(
        "--holds", fmt::format("all(players, function(player) return {}{} end)", holds.code, end_of_comment))};
    return scenario;
}

}  // namespace

Scenario witness_scenario(const Scenario& scenario, int steps, const SearchOptions& options,
                          const SearchResult& result) {
    Scenario witness = settled(scenario, steps);
    Trace trace = replay(witness);
    Events events;
    for (const Action& action : result.witness) {
        witness.steps.push_back(step_for(trace.game, trace.state, action));
        apply(trace.game, trace.state, action, events);
    }
    if (steps > 0 && !result.witness.empty()) {
        witness.steps[steps].notes.clear();
        witness.steps[steps].note = options.language(msg("saved.search-starts"));
    }
    witness.title.clear();
    witness.titles = witness.notes = {};
    witness.note = options.language(msg("saved.found-by-explore", {{"step", steps}, {"scenario", scenario.name}}));
    if (result.end == SearchEnd::Found) {
        witness.name = options.language(msg("saved.shortest-way", {{"condition", options.find->code}}));
        witness.expect.that = {*options.find};
        return witness;
    }
    witness.name = options.language(
        msg("saved.shortest-counterexample", {{"claim", result.breach ? result.breach->id : options.holds->code}}));
    return result.end == SearchEnd::Refuted ? refuting(std::move(witness), *options.holds, options.language) : witness;
}

}  // namespace dust
