#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/junit.hpp"
#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "checkers/replay/suite.hpp"
#include "checkers/replay/update.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class RunCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.arguments("PATH", paths_, "Files, folders to search for *.yaml and *.yml, or - for standard input")
            .required = true;
        flags.text("--filter", "TEXT", options_.filter, "Only the scenarios with this in their name");
        flags.texts("--tag", "T", options_.tags, "Only the scenarios with this tag; give it again for any of several");
        flags.choice("--format", format_, "The form of the output (default: text)");
        flags.toggle("--trace", trace_, "Narrate each step, with the rules that applied");
        flags.toggle("--coverage", coverage_, "Count how often each rule was applied and refused");
        flags.toggle("--update", update_, "Rewrite the 'expect' values that differ, keeping comments and layout");
        rules_.declare(flags);
        declare_jobs(flags, options_.jobs);
        declare_shard(flags, options_.shard);
    }

    Exit run() override {
        if (update_) {
            update_files();
        }
        const Suite suite = play();
        if (suite.results.empty() && !other_shards_have_any()) {
            throw InputError("", why_no_scenario(suite, paths_));
        }
        if (format_ == Format::Text) {
            print_text(suite);
        } else {
            for (const Result& result : suite.results) {
                std::for_each(result.errors.begin(), result.errors.end(), print_error);
            }
            print(format_ == Format::Json ? to_json(suite_doc(suite)) + '\n' : to_junit(suite));
        }
        return exit_for(suite);
    }

private:
    void update_files() {
        if (!rules_.name().empty()) {
            throw InputError("", "--update cannot be used with --rules: the files would fail under their own rules");
        }
        if (std::find(paths_.begin(), paths_.end(), "-") != paths_.end()) {
            throw InputError("", "--update cannot rewrite standard input");
        }
        const std::vector<std::string> files = find_yaml_files(paths_);
        if (std::ssize(files) < options_.shard.count && options_.shard.count > 1) {
            throw InputError("", "--update needs at least as many files as shards, or two would rewrite one file");
        }
        for (std::int64_t rank = 0; rank < options_.shard.share_of(std::ssize(files)); ++rank) {
            const std::string& file = files[options_.shard.item(rank)];
            if (const int values = update_file(file, rules_.loader(), options_); values > 0) {
                const std::string line =
                    printable(fmt::format("updated {} in {}", counted(values, "value"), file)) + '\n';
                format_ == Format::Text ? print(line) : print_aside(line);
            }
        }
    }

    // An empty share is fine, but a suite that is empty in every shard is a mistake.
    bool other_shards_have_any() {
        if (options_.shard.count == 1 || std::find(paths_.begin(), paths_.end(), "-") != paths_.end()) {
            return options_.shard.count > 1;
        }
        const SuiteOptions whole{
            .filter = options_.filter, .tags = options_.tags, .jobs = options_.jobs, .replay = {.last_step = 0}};
        return !run_suite(paths_, rules_.loader(), whole).results.empty();
    }

    Suite play() {
        ProgressBar bar("files");
        options_.progress = bar.callback();
        options_.keep_traces = trace_ || format_ == Format::Json;
        options_.replay.keep_frames = trace_;
        const Stopwatch clock;
        Suite suite = run_suite(paths_, rules_.loader(), options_);
        spdlog::info("replayed {} in {:.3f} s", counted(std::ssize(suite.results), "scenario"), clock.seconds());
        return suite;
    }

    void print_text(const Suite& suite) const {
        for (const Result& result : suite.results) {
            if (result.status == Status::Error) {
                std::for_each(result.errors.begin(), result.errors.end(), print_error);
                continue;
            }
            print(result.failure ? styled(Style::Bad, "FAIL  ") : styled(Style::Good, "pass  "));
            print_line(result.name);
            if (trace_ && result.trace) {
                print_narration(*result.scenario, *result.trace);
            }
            if (result.failure) {
                print(failure_text(*result.failure, result.file, result.source.get()) + '\n');
            }
        }
        if (coverage_) {
            print_line();
            print_coverage(suite.coverage);
        }
        if (const int errors = suite.count(Status::Error); errors > 0) {
            print_line("Bad input, shown above, in " + counted(errors, "file or scenario/files or scenarios"),
                       Style::Bad);
        }
        print_line(fmt::format("{} passed, {} failed", suite.count(Status::Passed), suite.count(Status::Failed)));
    }

    Doc suite_doc(const Suite& suite) const {
        Doc doc = Doc::mapping({{"passed", suite.count(Status::Passed)},
                                {"failed", suite.count(Status::Failed)},
                                {"errors", suite.count(Status::Error)},
                                {"scenarios", Doc::list()}});
        for (const Result& result : suite.results) {
            doc["scenarios"].add(result_doc(result));
        }
        if (coverage_) {
            doc["coverage"] = suite.coverage.to_doc();
            doc["never_reached"] = Doc::list_of(suite.coverage.never_reached());
        }
        return doc;
    }

    std::vector<std::string> paths_;
    SuiteOptions options_;
    RulesFlag rules_;
    Format format_ = Format::Text;
    bool update_ = false;
    bool trace_ = false;
    bool coverage_ = false;
};

const Registered<RunCommand> kRun("run", "Replay scenarios, with every invariant checked at every step",
                                  "run scenarios/examples/ceasefire.yaml --trace");

}  // namespace
}  // namespace dust
