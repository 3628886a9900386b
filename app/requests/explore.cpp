#include "app/requests/explore.hpp"

#include "app/requests/support/opening.hpp"
#include "app/requests/support/saving.hpp"
#include "checkers/explore/witness.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/lua/lint.hpp"
#include "dsl/write/writers.hpp"
#include "engine/engine.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Message horizon_of(const Trace& start, Until until) {
    const State& state = start.state;
    if (state.phase == Phase::Over) {
        return msg("scope.game-over");
    }
    if (until == Until::Round) {
        return msg("scope.round", {{"round", state.round}});
    }
    if (until == Until::Battle && state.battle) {
        return msg("scope.battle", {{"area", start.game.area_name(state.battle->to)}});
    }
    const Message turn = state.turn() == kNobody
                             ? msg("scope.first-turn")
                             : msg("scope.turn-of", {{"player", start.game.player_name(state.turn())}});
    return until == Until::Turn ? msg("scope.turn", {{"turn", turn}}) : msg("scope.next-battle", {{"turn", turn}});
}

Message scope_in_words(const Trace& start, const SearchScope& scope, const Crop& crop) {
    std::vector<Message> verbs;
    for (std::size_t verb = 0; verb < scope.verbs.size() && !scope.verbs.all(); ++verb) {
        if (scope.verbs[verb]) {
            verbs.push_back(keyword(static_cast<Verb>(verb)));
        }
    }
    return comma_list({msg("scope.actions", {{"verbs", and_list(verbs)}, {"horizon", horizon_of(start, scope.until)}}),
                       scope.areas ? msg("scope.focus", {{"area", start.game.area_name(crop.focus)},
                                                         {"radius", crop.radius},
                                                         {"count", scope.areas->size()}})
                                   : Message(),
                       scope.depth ? msg("scope.depth", {{"depth", *scope.depth}}) : Message()});
}

SearchScope kept_to(SearchScope scope, const Crop& crop, const Trace& start) {
    if (crop.focus == kNoArea) {
        return scope;
    }
    scope.areas = crop.areas(start.game.map());
    if (const auto& battle = start.state.battle;
        battle && !(scope.areas->contains(battle->from) && scope.areas->contains(battle->to))) {
        refuse_request(msg("explore.battle-out-of-focus",
                           {{"from", start.game.area_name(battle->from)}, {"to", start.game.area_name(battle->to)}}));
    }
    return scope;
}

std::optional<Expression> expression_for(const Game& game, const std::string& name,
                                         const std::optional<std::string>& code, const Site& site) {
    return code ? std::optional(strict_expression(name, *code, site, game)) : std::nullopt;
}

std::vector<Message> told_witness(const Game& game, State state, const std::vector<Action>& witness) {
    std::vector<Message> actions;
    Verdict verdict;
    Events events;
    for (const Action& action : witness) {
        actions.push_back(Narrator(game).action(action, state));
        attempt(game, state, action, verdict, events);
    }
    return actions;
}

}  // namespace

Answer<ExploreReport> ask(const ExploreRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const auto [scenario, start] = open_moment(session, request.moment);
        if (start.state.phase == Phase::Deal) {
            throw InputError(request.moment.path, msg("explore.at-the-deal"));
        }
        PremiseTracker premises({request.holds.value_or("")});
        const Crop crop = crop_of(request.focus, start.game.map());
        const SearchScope scope = kept_to(request.scope, crop, start);
        const SearchOptions options{scope,
                                    request.limits,
                                    expression_for(start.game, "--holds", request.holds, site_of_invariant()),
                                    expression_for(start.game, "--find", request.find, {}),
                                    request.jobs,
                                    session.progress(msg("progress.states")),
                                    session.language(),
                                    &premises};
        session.check_output(request.out);

        const Stopwatch clock;
        ExploreReport report{explore(start.game, start.state, options), clock.seconds(),
                             scope_in_words(start, scope, crop)};
        report.areas = names_of(start.game.map(), scope.areas.value_or(AreaSet()));
        const SearchResult& search = report.search;
        session.log().info(msg("log.explored", {{"depth", search.depth}, {"bytes", search.bytes / search.states}}));
        const Verbs& verbs = request.scope.verbs;
        report.leaves_out_rolls = !verbs[index_of(Verb::Roll)] && (verbs[index_of(Verb::Attack)] || start.state.battle);
        report.holds = options.holds ? options.holds->code : "";
        report.find = options.find ? options.find->code : "";
        if (search.has_witness()) {
            report.actions = told_witness(start.game, start.state, search.witness);
        }
        for (const Message& warning : search.complete() ? premises.warnings() : std::vector<Message>()) {
            session.warn("--holds", warning);
        }
        session.conclude(options.find ? search.end == SearchEnd::Found : search.complete());
        if (search.has_witness()) {
            const std::string usual = search.end == SearchEnd::Found ? "witness.yaml" : "counterexample.yaml";
            report.saved =
                save_finding(session, request.out.empty() ? usual : request.out,
                             to_yaml_file(write_scenario(witness_scenario(scenario, start.steps, options, search))));
        }
        return report;
    });
}

Doc to_doc(const ExploreReport& report) {
    const SearchResult& search = report.search;
    Doc witness;
    if (search.has_witness()) {
        add_to(witness, report.saved);
        witness["steps"] = search.witness.size();
    }
    return Doc::mapping({{"states", search.states},
                         {"transitions", search.transitions},
                         {"seconds", report.seconds},
                         {"complete", search.complete()},
                         {"witness", witness},
                         {"scope", report.scope},
                         {"areas", report.areas.empty() ? Doc() : Doc::list_of(report.areas)},
                         {"verdict", word(report.verdict())},
                         {"stopped", word(search.end)},
                         {"invariant", search.breach ? Doc(search.breach->id) : Doc()},
                         {"depth", search.depth},
                         {"bytes", search.bytes}});
}

}  // namespace dust
