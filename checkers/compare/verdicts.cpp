#include "checkers/compare/verdicts.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "dsl/workspace/workspace.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr int kNeverFails = std::numeric_limits<int>::max();

int step_that_fails(const Result& result) {
    return result.failure ? result.failure->step : result.status == Status::Error ? 0 : kNeverFails;
}

bool is_undeclared(const Result& result) {
    return result.failure && result.failure->kind == FailureKind::Undeclared;
}

bool is_undecided(const Result& result) {
    return result.failure && result.failure->kind == FailureKind::Undecided;
}

bool ends_alike(const Result& a, const Result& b) {
    return a.status == b.status && step_that_fails(a) == step_that_fails(b) &&
           (!a.failure || (a.failure->kind == b.failure->kind && a.failure->rules() == b.failure->rules()));
}

}  // namespace

SuiteComparison compare_suites(const Workspace& workspace, const std::vector<std::shared_ptr<const Source>>& sources,
                               const NamedRules& a, const NamedRules& b, const SuiteOptions& options) {
    const auto run_under = [&](const SharedRules& rules) {
        DocumentLoader loader(workspace, rules, a.name);
        loader.trust_names();
        return run_suite(sources, loader, options).results;
    };
    std::map<std::pair<std::string, int>, Result> under_b;
    for (Result& result : run_under(b.rules)) {
        under_b[{result.file, result.document}] = result;
    }
    SuiteComparison comparison;
    for (Result& result : run_under(a.rules)) {
        const auto twin = under_b.find({result.file, result.document});
        if (result.status == Status::Error && (twin == under_b.end() || twin->second.status == Status::Error)) {
            comparison.errors.insert(comparison.errors.end(), result.errors.begin(), result.errors.end());
        } else if (twin == under_b.end()) {
            comparison.errors.push_back({msg("diff.not-compared", {{"name", in_quotes(result.name)}}), {result.file}});
        } else if (is_undeclared(result) && is_undeclared(twin->second) &&
                   result.failure->place.offset == twin->second.failure->place.offset) {
            const Failure& failure = *result.failure;
            comparison.errors.push_back(
                {failure.action, result.source ? locate(*result.source, failure.place) : Location{result.file}});
        } else if (is_undecided(result) || is_undecided(twin->second)) {
            comparison.undecided.push_back(is_undecided(result) ? result : twin->second);
        } else {
            ++comparison.scenarios;
            if (!ends_alike(result, twin->second)) {
                const int step = std::min(step_that_fails(result), step_that_fails(twin->second));
                comparison.changes.push_back({std::move(result), twin->second, step});
            }
        }
    }
    return comparison;
}

std::vector<std::shared_ptr<const Map>> maps_in(const Workspace& workspace,
                                                const std::vector<std::shared_ptr<const Source>>& sources,
                                                const NamedRules& rules) {
    constexpr std::size_t kMostMaps = 16;
    std::vector<std::shared_ptr<const Map>> maps;
    const auto add = [&](const std::shared_ptr<const Map>& map) {
        if (maps.size() < kMostMaps &&
            std::none_of(maps.begin(), maps.end(), [&](auto& known) { return *known == *map; })) {
            maps.push_back(map);
        }
    };
    DocumentLoader loader(workspace, rules.rules, rules.name);
    for (const auto& source : sources) {
        try {
            loader.load(source, [&](const LoadedDocument& loaded) {
                if (const auto* scenario = std::get_if<Scenario>(&loaded)) {
                    add(scenario->map);
                } else if (const auto* map = std::get_if<std::shared_ptr<const Map>>(&loaded)) {
                    add(*map);
                }
            });
        } catch (const InputError&) {
            // comparing the suites reports it
        }
    }
    return maps;
}

}  // namespace dust
