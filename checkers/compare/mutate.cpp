#include "checkers/compare/mutate.hpp"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <set>

#include "checkers/compare/witness.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The scenarios of a suite, parsed once and read again under each mutant.
struct ParsedSuite {
    std::deque<Document> scenarios;  // a Document points into itself, so it must not be copied
    std::set<std::string> named_in_illegal;
};

ParsedSuite parse_suite(const Workspace& workspace, const std::vector<std::shared_ptr<const Source>>& sources,
                        const NamedRules& base) {
    ParsedSuite suite;
    DocumentLoader loader(workspace, base.rules, base.name);
    for (const auto& source : sources) {
        parse_yaml(source, [&](Document& document) {
            const LoadedDocument loaded = loader.read(document);
            if (const auto* scenario = std::get_if<Scenario>(&loaded)) {
                for (const Step& step : scenario->steps) {
                    for (const Rule rule : step.illegal) {
                        suite.named_in_illegal.insert(folded(id_of(rule, *scenario->rules)));
                    }
                }
                suite.scenarios.push_back(std::move(document));
            }
        });
    }
    return suite;
}

bool survives(const Workspace& workspace, const Mutant& mutant, const NamedRules& base, const ParsedSuite& suite) {
    if (!mutant.rules) {
        return !suite.named_in_illegal.contains(folded(mutant.key));
    }
    DocumentLoader loader(workspace, mutant.rules, base.name);
    try {
        return std::all_of(suite.scenarios.begin(), suite.scenarios.end(), [&](const Document& document) {
            const LoadedDocument loaded = loader.read(document);
            const auto* scenario = std::get_if<Scenario>(&loaded);
            return scenario != nullptr && !replay(*scenario).failure;
        });
    } catch (const InputError&) {
        return false;
    }
}

Message outline_of(const Scenario& killer) {
    const Trace trace = replay(killer, {.keep_frames = true});
    const std::size_t steps = killer.steps.size();
    const Expectation& expect = steps == 0 ? killer.expect : killer.steps.back().expect;
    const Message play =
        steps == 0
            ? msg("mutate.starts-in", {{"phase", trace.state.phase}})
            : msg("mutate.steps",
                  {{"steps", steps},
                   {"action", Narrator(trace.game)
                                  .action(*trace.frames.back().action, trace.frames[trace.frames.size() - 2].after)}});
    if (!expect.empty()) {
        return msg("mutate.add-expect",
                   {{"play", play}, {"expect", to_yaml(write_expectation(trace.game, expect).on_one_line())}});
    }
    const std::vector<Rule>& illegal = killer.steps.back().illegal;
    return illegal.empty()
               ? msg("mutate.add-allowed", {{"play", play}})
               : msg("mutate.add-illegal", {{"play", play}, {"rule", id_of(illegal.front(), *killer.rules)}});
}

Survivor survivor_of(const Mutant& mutant, const SharedRules& base, const WitnessOptions& options) {
    const std::string_view id = id_of(mutant.rule, *base);
    if (!mutant.rules) {
        return {mutant, msg("mutate.add-refusal", {{"rule", id}}), ""};
    }
    try {
        const WitnessSearch search = find_witness(base, mutant.rules, options);
        if (search.witness) {
            return {mutant, outline_of(*search.witness), search.yaml};
        }
    } catch (const InputError&) {
        // its expressions do not suit a random map, so the general hint has to do
    }
    return {mutant, msg("mutate.add-boundary", {{"rule", id}}), ""};
}

}  // namespace

std::vector<Survivor> survivors_of(const Workspace& workspace, const std::vector<Mutant>& mutants,
                                   const NamedRules& base, const std::vector<std::shared_ptr<const Source>>& sources,
                                   int jobs, const Progress& progress, const Language& language) {
    const ParsedSuite suite = parse_suite(workspace, sources, base);
    std::vector<std::optional<Survivor>> survived(mutants.size());
    std::atomic<std::int64_t> done = 0;
    const Progress tick = [&](std::int64_t /*trials*/, std::int64_t /*of*/) {
        if (progress) {
            progress(done, std::ssize(mutants));
        }
    };
    in_parallel(std::ssize(mutants), jobs, [&](int, std::int64_t index) {
        if (survives(workspace, mutants[index], base, suite)) {
            survived[index] =
                survivor_of(mutants[index], base.rules,
                            {.trials = 10'000, .short_enough = 24, .progress = tick, .language = language});
        }
        tick(++done, 0);
        return true;
    });
    std::vector<Survivor> survivors;
    for (std::optional<Survivor>& survivor : survived) {
        if (survivor) {
            survivors.push_back(std::move(*survivor));
        }
    }
    return survivors;
}

}  // namespace dust
