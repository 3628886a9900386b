#include "checkers/replay/suite.hpp"

#include <fmt/format.h>

#include <atomic>
#include <utility>

#include "checkers/replay/recent_play.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// An action is a check in itself, since it must be allowed, or else refused.
bool checks_nothing(const Scenario& scenario) {
    return scenario.expect.empty() && std::all_of(scenario.steps.begin(), scenario.steps.end(),
                                                  [](const Step& step) { return !step.body && step.expect.empty(); });
}

// Plays the documents of one file.
class FileRunner {
public:
    FileRunner(const SuiteOptions& options, Shard documents, Suite& suite, std::vector<Result>& results,
               const std::function<void()>& tick)
        : options_(options), tick_(tick), documents_(documents), suite_(suite), results_(results) {}

    void run(const std::shared_ptr<const Source>& source, DocumentLoader& loader) {
        source_ = source;
        loader.load(source, [&](LoadedDocument& loaded) {
            const std::size_t before = results_.size();
            if (documents_.owns(document_)) {
                std::visit(*this, loaded);
            }
            if (const double seconds = std::exchange(clock_, {}).seconds(); results_.size() > before) {
                results_.back().seconds = seconds;
            }
            ++document_;
            tick_();
        });
    }

    void operator()(Scenario& scenario) {
        if (!selects(scenario.name, scenario.tags)) {
            return;
        }
        if (checks_nothing(scenario)) {
            warn(*source_, {scenario.place.line, scenario.place.offset}, msg("slip.checks-nothing"));
        }
        if (options_.only_read) {
            add(scenario.name, Status::Passed);
            return;
        }
        Result& result = add(scenario.name, Status::Error);
        try {
            Trace trace = replay(scenario, options_.replay);
            name_guesses(scenario, trace);
            suite_.coverage.add(*scenario.rules, trace.coverage);
            result.status = trace.failure ? Status::Failed : Status::Passed;
            result.steps = trace.steps;
            result.failure = trace.failure ? std::make_shared<const Failure>(*trace.failure) : nullptr;
            result.source = trace.failure ? source_ : nullptr;
            if (options_.keep_traces) {
                if (!options_.keep_steps) {
                    scenario.steps = std::vector<Step>();
                }
                result.trace = std::make_shared<const Trace>(std::move(trace));
                result.scenario = std::make_shared<const Scenario>(std::move(scenario));
            }
        } catch (const InputError& error) {
            result.errors = error.first().location.file.empty()
                                ? std::vector<Diagnostic>{{error.first().message, locate(*source_, scenario.place)}}
                                : error.diagnostics();
        }
    }

    void operator()(UndeclaredScenario& scenario) {
        if (selects(scenario.name, scenario.tags)) {
            Result& result = add(scenario.name, Status::Failed);
            const Diagnostic& error = scenario.error.first();
            Failure failure{FailureKind::Undeclared, scenario.error.step, scenario.error.place, error.message};
            if (error.location.file == source_->name) {
                result.source = source_;
            } else {
                failure.action = msg(
                    "failure.in-file",
                    {{"file", error.location.file}, {"line", error.location.range.line}, {"message", error.message}});
            }
            result.failure = std::make_shared<const Failure>(std::move(failure));
        }
    }

    void operator()(BadDocument& bad) { add(bad.name, Status::Error).errors = bad.error.diagnostics(); }

    void operator()(SharedRules& /*valid*/) { ++suite_.rulesets; }
    void operator()(std::shared_ptr<const Map>& /*valid*/) { ++suite_.maps; }

private:
    bool selects(const std::string& name, const std::vector<std::string>& tags) {
        suite_.tags.insert(tags.begin(), tags.end());
        const bool selected = options_.selects(name, tags);
        suite_.left_out += selected ? 0 : 1;
        return selected;
    }

    Result& add(const std::string& name, Status status) {
        return results_.emplace_back(Result{name, source_->name, status, document_});
    }

    const SuiteOptions& options_;
    const std::function<void()>& tick_;
    Shard documents_;
    Suite& suite_;
    std::vector<Result>& results_;
    std::shared_ptr<const Source> source_;
    int document_ = 0;
    Stopwatch clock_;
};

template <class Open>
Suite run_files(std::int64_t count, Open open, DocumentLoader& loader, const SuiteOptions& options) {
    // A share is of whole files, which saves reading the others, unless there are too few to go round.
    const bool by_file = count >= options.shard.count;
    const Shard files = by_file ? options.shard : Shard{};
    const std::int64_t share = files.share_of(count);
    std::vector<std::vector<Result>> results(share);
    std::vector<Suite> parts(std::clamp<std::int64_t>(share, 1, options.jobs));
    std::atomic<std::int64_t> done = 0;
    const std::function<void()> tick = [&] {
        if (options.progress) {
            options.progress(done, share);
        }
    };
    in_parallel(share, options.jobs, [&](int worker, std::int64_t rank) {
        const Shard documents = by_file ? Shard{} : options.shard;
        try {
            FileRunner(options, documents, parts[worker], results[rank], tick).run(open(files.item(rank)), loader);
        } catch (const InputError& error) {
            if (documents.owns(0)) {
                results[rank].push_back({.name = "",
                                         .file = error.first().location.file,
                                         .status = Status::Error,
                                         .errors = error.diagnostics()});
            }
        }
        ++done;
        tick();
        return true;
    });
    Suite suite;
    for (const Suite& part : parts) {
        suite.coverage.add(part.coverage);
        suite.rulesets += part.rulesets;
        suite.maps += part.maps;
        suite.tags.insert(part.tags.begin(), part.tags.end());
        suite.left_out += part.left_out;
    }
    suite.coverage.sort_house_rules();
    for (std::vector<Result>& of_file : results) {
        if (suite.results.empty()) {
            suite.results = std::move(of_file);  // one file may have a million
        } else {
            std::move(of_file.begin(), of_file.end(), std::back_inserter(suite.results));
        }
    }
    return suite;
}

}  // namespace

bool SuiteOptions::selects(const std::string& name, const std::vector<std::string>& its_tags) const {
    const bool tagged = tags.empty() || std::find_first_of(its_tags.begin(), its_tags.end(), tags.begin(), tags.end(),
                                                           same_word) != its_tags.end();
    return tagged && (filter.empty() || contains_words(name, filter));
}

int Suite::count(Status status) const {
    return static_cast<int>(
        std::count_if(results.begin(), results.end(), [&](const Result& result) { return result.status == status; }));
}

Suite run_suite(const std::vector<std::string>& paths, DocumentLoader& loader, const SuiteOptions& options) {
    const std::vector<std::string> files = loader.workspace().find_yaml_files(paths);
    return run_files(
        std::ssize(files), [&](std::int64_t file) { return loader.workspace().read(files[file]); }, loader, options);
}

Suite run_suite(const std::vector<std::shared_ptr<const Source>>& sources, DocumentLoader& loader,
                const SuiteOptions& options) {
    return run_files(
        std::ssize(sources), [&](std::int64_t file) { return sources[file]; }, loader, options);
}

}  // namespace dust
