#include <limits>

#include "app/cli/results.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/explore.hpp"

namespace dust {
namespace {

void print_search(const ExploreReport& report) {
    print_lines(lines_of(report));
    if (!report.search.has_witness()) {
        return;
    }
    print_actions(report.actions);
    if (report.search.breach) {
        print_rulings({ruling_of(*report.search.breach)});
    }
    print_saved(report.saved, msg("explore.written", {{"file", report.saved.path}}));
}

class ExploreCommand : public Command {
public:
    void declare(Flags& flags) override {
        constexpr std::int64_t kMostStates = 10'000'000'000;
        constexpr std::int64_t kMostTransitions = 1'000'000'000'000'000;
        SearchLimits& limits = request_.limits;
        declare_moment(flags, request_.moment, true, msg("flag.explore-file"));
        flags.choice("--until", request_.scope.until, msg("flag.until"));
        flags.number("--depth", request_.scope.depth, 0, std::numeric_limits<int>::max(), msg("flag.depth"));
        flags.custom("--actions", "VERB,...", msg("flag.actions"),
                     [this](const std::string& text) { choose_verbs(text); });
        declare_focus(flags, request_.focus, msg("flag.explore-focus"));
        flags.custom("--holds", "EXPR", msg("flag.holds"), [this](const std::string& code) { request_.holds = code; });
        flags.custom("--find", "EXPR", msg("flag.find"), [this](const std::string& code) { request_.find = code; });
        flags.text("-o,--out", "FILE", request_.out, msg("flag.explore-out"));
        flags.number("--max-states", limits.states, 1, kMostStates, msg("flag.max-states", {{"usual", limits.states}}));
        flags.number("--max-transitions", limits.transitions, 0, kMostTransitions,
                     msg("flag.max-transitions", {{"usual", limits.transitions}}));
        flags.seconds("--time", limits.seconds, msg("flag.explore-time", {{"usual", Decimal{limits.seconds, 0}}}));
        declare_rules(flags, request_.moment.rules);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
    }

    Exit run() override { return ask_and_print(request_, format_, print_search); }

private:
    void choose_verbs(const std::string& text) {
        request_.scope.verbs.reset().set(index_of(Verb::End));
        for (const std::string_view verb : comma_separated(text)) {
            request_.scope.verbs.set(Flags::parse_choice("--actions", verb, kWords<Verb>));
        }
    }

    ExploreRequest request_;
    Format format_ = Format::Text;
};

const Registered<ExploreCommand> kExplore(
    "explore", msg("command.explore"),
    "explore scenarios/examples/ceasefire.yaml --step 1 --until battle --find 'outcome == \"captured\"'");

}  // namespace

}  // namespace dust
