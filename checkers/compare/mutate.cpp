#include "checkers/compare/mutate.hpp"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <set>

#include "checkers/compare/witness.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The scenarios of a suite, parsed once and read again under each mutant.
struct ParsedSuite {
    std::deque<Document> scenarios;  // a Document points into itself, so it must not be copied
    std::set<std::string> named_in_illegal;
};

ParsedSuite parse_suite(const std::vector<std::shared_ptr<const Source>>& sources, const NamedRules& base) {
    ParsedSuite suite;
    DocumentLoader loader(base.rules, base.name);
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

bool survives(const Mutant& mutant, const NamedRules& base, const ParsedSuite& suite) {
    if (!mutant.rules) {
        return !suite.named_in_illegal.contains(folded(mutant.key));
    }
    DocumentLoader loader(mutant.rules, base.name);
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

std::string outline_of(const Scenario& killer) {
    const Trace trace = replay(killer, {.keep_frames = true});
    const Expectation& expect = killer.steps.empty() ? killer.expect : killer.steps.back().expect;
    std::string text = killer.steps.empty() ? fmt::format("a scenario that starts in {}", word(trace.state.phase))
                       : killer.steps.size() == 1
                           ? "a step where " + describe(trace.game, *trace.frames.back().action)
                           : fmt::format("{} steps, in the last of which {}", killer.steps.size(),
                                         describe(trace.game, *trace.frames.back().action));
    if (!expect.empty()) {
        return fmt::format("{}, with expect: {}", text, to_yaml(write_expectation(trace.game, expect).on_one_line()));
    }
    const std::vector<Rule>& illegal = killer.steps.back().illegal;
    return text + (illegal.empty() ? ", which is only just allowed"
                                   : fmt::format(", with illegal: {}", id_of(illegal.front(), *killer.rules)));
}

Survivor with_hint(const Mutant& mutant, const SharedRules& base) {
    const std::string_view id = id_of(mutant.rule, *base);
    if (!mutant.rules) {
        return {mutant, fmt::format("add a step with 'illegal: {0}'; see 'dustcheck explain {0}'", id), ""};
    }
    try {
        const WitnessSearch search = find_witness(base, mutant.rules, {.trials = 10'000, .short_enough = 24});
        if (search.witness) {
            return {mutant, "add " + outline_of(*search.witness), search.yaml};
        }
    } catch (const InputError&) {
        // its expressions do not suit a random map, so the general hint has to do
    }
    return {mutant,
            fmt::format("add a scenario at this boundary, if play can reach it; see 'dustcheck explain {}'", id), ""};
}

}  // namespace

std::vector<Survivor> survivors_of(const std::vector<Mutant>& mutants, const NamedRules& base,
                                   const std::vector<std::shared_ptr<const Source>>& sources, int jobs,
                                   const Progress& progress) {
    const ParsedSuite suite = parse_suite(sources, base);
    std::vector<std::optional<Survivor>> endings(mutants.size());
    std::atomic<std::int64_t> done = 0;
    in_parallel(std::ssize(mutants), jobs, [&](int, std::int64_t index) {
        if (survives(mutants[index], base, suite)) {
            endings[index] = with_hint(mutants[index], base.rules);
        }
        if (progress) {
            progress(++done, std::ssize(mutants));
        }
        return true;
    });
    std::vector<Survivor> survivors;
    for (std::optional<Survivor>& ending : endings) {
        if (ending) {
            survivors.push_back(std::move(*ending));
        }
    }
    return survivors;
}

}  // namespace dust
