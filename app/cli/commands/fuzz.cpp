#include "app/requests/fuzz.hpp"
#include "app/cli/results.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_fuzzing(const FuzzReport& report, bool with_coverage) {
    const ReportLines lines = lines_of(report);
    print_lines(std::span(lines).first(lines.size() - 1));
    if (with_coverage) {
        print_coverage(report.coverage);
    } else if (!report.finding) {
        print_never_reached(report.coverage);
    }
    print_lines(std::span(lines).last(1));
    if (!report.finding) {
        return;
    }
    const FuzzFinding& finding = *report.finding;
    print_rulings({finding.broken});
    print_line(finding.shrunk
                   ? msg("fuzz.shrunk", {{"before", finding.steps_before_shrinking}, {"after", finding.steps}})
                   : msg("fuzz.whole", {{"steps", finding.steps}}));
    print_actions(finding.actions);
    print(wrapped(say(reach_in_words(finding.reach)), 0));
    print_saved(finding.saved, msg("fuzz.replay", {{"file", finding.saved.path}}));
}

class FuzzCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_moment(flags, request_.moment, false, msg("flag.fuzz-file"));
        declare_table(flags, request_.table);
        flags.number("--games", request_.games, 1, FuzzRequest::kMostGames,
                     msg("flag.fuzz-games", {{"usual", FuzzOptions().games}}));
        flags.number("--max-rounds", request_.max_rounds, 0, kMaxCount,
                     msg("flag.fuzz-rounds", {{"usual", request_.max_rounds}}));
        flags.seconds("--time", request_.seconds, msg("flag.fuzz-time"));
        declare_seed(flags, request_.seed);
        flags.texts("--holds", "EXPR", request_.holds, msg("flag.fuzz-holds"));
        flags.text("-o,--out", "FILE", request_.out, msg("flag.fuzz-out"));
        flags.text("--record", "DIR", request_.record, msg("flag.record"));
        flags.toggle("--no-shrink", request_.no_shrink, msg("flag.no-shrink"));
        flags.toggle("--coverage", coverage_, msg("flag.coverage"));
        declare_rules(flags, request_.moment.rules);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
        declare_shard(flags, request_.shard);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [&](const FuzzReport& report) { print_fuzzing(report, coverage_); });
    }

private:
    FuzzRequest request_;
    bool coverage_ = false;
    Format format_ = Format::Text;
};

const Registered<FuzzCommand> kFuzz("fuzz", msg("command.fuzz"),
                                    "fuzz --players 6 --games 200 --holds 'army(player, \"bomber\") < 4'");

}  // namespace

}  // namespace dust
