#include "checkers/compare/mutate.hpp"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <set>

#include "checkers/compare/witness.hpp"
#include "checkers/judged.hpp"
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

// A scenario that puts a rule of its own under the same ID does not test that of `base`.
bool is_inherited(Rule rule, const Ruleset& rules, const Ruleset& base) {
    if (!is_house_rule(rule)) {
        return true;
    }
    const HouseRule* original = house_rule_called(base, rules.house_rule_of(rule).id);
    return original != nullptr && have_same_effect(*original, rules.house_rule_of(rule));
}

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
                        if (is_inherited(rule, *scenario->rules, *base.rules)) {
                            suite.named_in_illegal.insert(folded(id_of(rule, *scenario->rules)));
                        }
                    }
                }
                suite.scenarios.push_back(std::move(document));
            }
        });
    }
    return suite;
}

// Throws InputError if a house rule has no value. A `that` with none is not met, as when its battle is over.
std::optional<Failure> failure_as_mutated(Scenario scenario) {
    try {
        return replay(scenario).failure;
    } catch (const InputError&) {
        scenario.expect.that.clear();
        for (Step& step : scenario.steps) {
            step.expect.that.clear();
        }
        replay(scenario);
        return Failure{FailureKind::Expectation};
    }
}

// What the suite does under a mutant. Broken kills it.
struct SuiteVerdict {
    Judged judged{};
    Message obstacle{};  // if it is undecided
};

SuiteVerdict suite_under(const Workspace& workspace, const Mutant& mutant, const NamedRules& base,
                         const ParsedSuite& suite) {
    if (mutant.kind == Mutant::Kind::RefusalOff) {
        return {suite.named_in_illegal.contains(folded(mutant.key)) ? Judged::Broken : Judged::Held};
    }
    DocumentLoader loader(workspace, mutant.rules, base.name);
    SuiteVerdict verdict{Judged::Held};
    for (const Document& document : suite.scenarios) {
        LoadedDocument loaded = loader.read(document);
        auto* scenario = std::get_if<Scenario>(&loaded);
        if (scenario == nullptr &&
            (mutant.kind == Mutant::Kind::OtherValue || !std::holds_alternative<BadDocument>(loaded))) {
            return {Judged::Broken};  // what it states is out of range under the mutant
        }
        if (scenario == nullptr) {
            verdict = {Judged::Undecided, std::get<BadDocument>(loaded).error.first().message};
            continue;
        }
        try {
            if (const std::optional<Failure> failure = failure_as_mutated(std::move(*scenario))) {
                if (failure->kind != FailureKind::Undecided) {
                    return {Judged::Broken};
                }
                verdict = {Judged::Undecided, failure->headline()};
            }
        } catch (const InputError& error) {
            verdict = {Judged::Undecided, error.first().message};
        }
    }
    return verdict;
}

Survivor with_killer(const Mutant& mutant, const Scenario& killer, const std::string& yaml) {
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
    const std::string paste =
        !expect.empty() ? "expect: " + to_yaml(write_expectation(trace.game, expect).on_one_line())
        : killer.steps.back().illegal.empty()
            ? ""
            : fmt::format("illegal: {}", id_of(killer.steps.back().illegal.front(), *killer.rules));
    return {mutant,
            paste.empty() ? msg("mutate.add-allowed", {{"play", play}}) : msg("mutate.add-with", {{"play", play}}),
            paste, yaml};
}

Survivor survivor_of(const Mutant& mutant, const SharedRules& base, WitnessOptions options) {
    const std::string_view id = mutant.rule ? id_of(*mutant.rule, *base) : std::string_view(mutant.key);

    const bool refusal = mutant.kind == Mutant::Kind::RefusalOff;
    WitnessSearch search;
    if (mutant.rules) {
        options.name = msg("saved.killer", {{"mutant", mutant.in_words}});
        try {
            search = find_witness(base, mutant.rules, options);
        } catch (const InputError&) {
            // its expressions do not suit a random map, and the hint says that nothing was tried
        }
    }
    if (const auto& killer = search.witness;
        killer && (!refusal || (!killer->steps.empty() && !killer->steps.back().illegal.empty()))) {
        return with_killer(mutant, *killer, search.yaml);
    }
    if (refusal) {
        return {mutant, msg("mutate.add-refusal", {{"rule", id}}), fmt::format("illegal: {}", id)};
    }

    return {mutant, msg("mutate.add-boundary", {{"trials", search.trials - search.abandoned}, {"rule", id}})};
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
        const Mutant& mutant = mutants[index];
        const SuiteVerdict verdict = suite_under(workspace, mutant, base, suite);
        if (verdict.judged == Judged::Undecided) {
            survived[index] = Survivor{
                .mutant = mutant, .hint = msg("mutate.cannot-judge", {{"why", verdict.obstacle}}), .undecided = true};
        } else if (verdict.judged == Judged::Held) {
            survived[index] = survivor_of(
                mutant, base.rules, {.trials = 10'000, .short_enough = 24, .progress = tick, .language = language});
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
