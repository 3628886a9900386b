#include <fmt/format.h>

#include <algorithm>

#include "app/cli/junit.hpp"
#include "app/cli/results.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_remarks(const std::vector<ToldRemark>& remarks, bool refusals) {
    for (const ToldRemark& remark : remarks) {
        print(fmt::format("        {} {}\n",
                          printable(say(refusals ? msg("trace.refused", {{"why", remark.text}}) : remark.text)),
                          styled(Style::Faint, '[' + remark.rule + ']')));
    }
}

void print_trace(const Scenario& scenario, const Trace& trace) {
    for (int number = 0; number < std::ssize(trace.frames); ++number) {
        const ToldStep step = tell_step(scenario, trace, number);
        print_line(fmt::format("  {:>3}. {}", number, say(step.what)));
        if (!step.note.empty()) {
            print_line("        \"" + say(step.note) + '"', Style::Faint);
        }
        print_remarks(step.refusals, true);
        print_remarks(step.events, false);
    }
}

void print_run(const RunReport& report) {
    const Suite& suite = report.suite;
    for (const Message& update : report.updates) {
        print_line(update);
    }
    const std::string pass = say(msg("run.pass"));
    const std::string fail = say(msg("run.fail"));
    const int width = std::max(display_width(pass), display_width(fail)) + 2;
    for (const Result& result : suite.results) {
        if (result.status == Status::Error) {
            std::for_each(result.errors.begin(), result.errors.end(), print_diagnostic);
            continue;
        }
        print(result.failure ? styled(Style::Bad, left_aligned(fail, width))
                             : styled(Style::Good, left_aligned(pass, width)));
        print_line(result.name);
        if (result.trace) {
            print_trace(*result.scenario, *result.trace);
        }
        if (result.failure) {
            print(failure_text(failure_of(result)) + '\n');
        }
    }
    if (report.with_coverage) {
        print_line();
        print_coverage(suite.coverage);
    }
    if (const int errors = suite.count(Status::Error); errors > 0) {
        print_line(msg("run.bad-input", {{"errors", errors}}), Style::Bad);
    }
    print_line(tally_of(suite));
}

class RunCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_suite(flags, request_.suite, true, msg("flag.paths"));
        flags.choice("--format", format_, msg("flag.format"));
        flags.toggle("--trace", request_.trace, msg("flag.trace"));
        flags.toggle("--coverage", request_.coverage, msg("flag.coverage"));
        flags.toggle("--update", request_.update, msg("flag.update"));
        declare_rules(flags, request_.suite.rules);
        declare_jobs(flags, request_.jobs);
        declare_shard(flags, request_.shard);
    }

    Exit run() override {
        request_.final = format_ == Format::Json;
        request_.plays_on = false;
        return ask_then(request_, [&](const Answer<RunReport>& answer) {
            const RunReport& report = *answer.report;
            if (format_ == Format::Text) {
                print_run(report);
                return;
            }
            show_reply({.notes = report.updates});
            for (const Result& result : report.suite.results) {
                std::for_each(result.errors.begin(), result.errors.end(), print_diagnostic);
            }
            format_ == Format::Json ? print_json(answer) : print(to_junit(report.suite));
        });
    }

private:
    RunRequest request_;
    Format format_ = Format::Text;
};

const Registered<RunCommand> kRun("run", msg("command.run"), "run scenarios/examples/ceasefire.yaml --trace");

}  // namespace

}  // namespace dust
