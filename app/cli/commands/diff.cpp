#include <fmt/format.h>

#include <algorithm>

#include "app/cli/results.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/diff.hpp"
#include "app/requests/odds.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_section(const Message& heading) {
    print_line();
    print_line(heading, Style::Strong);
}

void print_change(const Change& change) {
    constexpr std::size_t kShort = 50;
    const std::string a = to_yaml(change.a);
    const std::string b = to_yaml(change.b);
    const std::string aside = change.wording_only ? ' ' + say(msg("diff.wording-only")) : "";
    if (change.a.kind() == Doc::Kind::Null || change.b.kind() == Doc::Kind::Null) {
        const bool in_a = change.b.kind() == Doc::Kind::Null;
        print_line("  " + say(msg("diff.only-in", {{"key", change.key}, {"side", in_a ? "A" : "B"}})));
        print_yaml(in_a ? a : b, 6);
    } else if (a.size() + b.size() < kShort) {
        print_line(fmt::format("  {}: {} -> {}{}", change.key, a, b, aside));
    } else {
        print_line("  " + say(msg("diff.in-a", {{"key", change.key + aside}})));
        print_yaml(a, 6);
        print_line("    " + say(msg("diff.in-b")));
        print_yaml(b, 6);
    }
}

void print_verdict(std::string_view side, const Result& result) {
    const Message verdict = result.status == Status::Passed ? msg("diff.passes", {{"side", side}})
                            : result.failure
                                ? msg("diff.fails", {{"side", side}, {"why", result.failure->message()}})
                                : msg("diff.unreadable", {{"side", side}, {"why", result.errors.front().message}});
    print(wrapped("    " + say(verdict), 6));
}

void print_verdicts(const SuiteComparison& suite) {
    print_section(msg("diff.scenarios", {{"changed", suite.changes.size()}, {"all", suite.scenarios}}));
    for (const VerdictChange& change : suite.changes) {
        print_line("  " + say(msg("diff.from-step",
                                  {{"name", change.a.name}, {"file", change.a.file}, {"step", change.step}})));
        print_verdict("A", change.a);
        print_verdict("B", change.b);
    }
    for (const Result& result : suite.undecided) {
        print_line("  " +
                   say(msg("diff.undecided",
                           {{"name", result.name}, {"file", result.file}, {"why", result.failure->headline()}})));
    }
}

void print_shift(const OddsShift& shift) {
    std::vector<std::string> endings;
    for (const Outcome ending : kBattleEndings) {
        const std::string a = say({Percent{shift.a[ending]}});
        const std::string b = say({Percent{shift.b[ending]}});
        if (a != b) {
            endings.push_back(fmt::format("{} {} -> {}", say(ending_name(ending)), a, b));
        }
    }
    const Message left_a{Decimal{defenders_left(shift.a), 2}};
    const Message left_b{Decimal{defenders_left(shift.b), 2}};
    if (endings.empty() && say(left_a) != say(left_b)) {
        endings.push_back(say(msg("diff.defenders-left", {{"a", left_a}, {"b", left_b}})));
    }
    print(wrapped("  " + say(shift.battle), 2));
    print_line("    " + (endings.empty() ? say(msg("diff.tiny-shift")) : joined(endings)));
}

void print_odds_shifts(const OddsShifts& odds) {
    print_section(msg("diff.odds", {{"shifted", odds.shifted.size()}, {"all", odds.battles}}));
    std::for_each(odds.shifted.begin(), odds.shifted.end(), print_shift);
    for (const UnsolvedBattle& unsolved : odds.unsolved) {
        print(wrapped("  " + say(msg("diff.unsolved", {{"battle", unsolved.battle}, {"why", unsolved.reason}})), 4));
    }
}

void print_house_odds(const HouseOdds& odds) {
    print_section(msg("diff.house-odds", {{"id", odds.id}}));
    if (odds.shift) {
        print_shift(*odds.shift);
    } else {
        print(wrapped("  " + say(odds.battles > 0 ? msg("diff.house-no-shift", {{"battles", odds.battles}})
                                                  : msg("diff.house-not-tried", {{"why", odds.why_not_tried}})),
                      2));
    }
}

void print_diff_witness(const DiffRequest& request, const DiffReport& report) {
    const WitnessSearch& search = report.search;
    if (!search.witness) {
        print_section(msg("diff.no-witness"));
        print(wrapped("  " + say(msg("diff.no-proof", {{"steps", search.steps}, {"trials", search.trials}})), 2));
        if (search.error) {
            print(wrapped("  " + say(msg("diff.abandoned",
                                         {{"count", search.abandoned}, {"why", search.error->first().message}})),
                          2));
        }
        return;
    }
    print_section(msg("diff.witness", {{"steps", search.witness->steps.size()}}));
    report.saved.path.empty() ? print_yaml(search.yaml, 4) : print_actions(report.witness_actions);
    print(wrapped("  " + say(msg("diff.under-b", {{"failure", search.under_b.message()}})), 4));
    print_line("  " + say(report.saved.path.empty()
                              ? msg("diff.use-out")
                              : msg("diff.see-it-fail", {{"file", request.out}, {"b", request.b}})));
}

void print_difference(const DiffRequest& request, const DiffReport& report) {
    print_line(msg("diff.names", {{"a", request.a}, {"b", request.b}}));
    print_section(report.changes.empty() ? msg("diff.same") : msg("diff.changes"));
    std::for_each(report.changes.begin(), report.changes.end(), print_change);
    if (!request.paths.empty()) {
        print_verdicts(report.suite);
    }
    if (report.may_change_play()) {
        print_odds_shifts(report.odds);
        std::for_each(report.house_odds.begin(), report.house_odds.end(), print_house_odds);
        print_diff_witness(request, report);
    }
}

class DiffCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("A", request_.a, msg("flag.diff-a")).required = true;
        flags.argument("B", request_.b, msg("flag.diff-b")).required = true;
        flags.arguments("PATH", request_.paths, msg("flag.diff-paths"));
        flags.text("-o,--out", "FILE", request_.out, msg("flag.diff-out"));
        flags.text("--map", "MAP", request_.map, msg("flag.diff-map"));
        flags.number("--trials", request_.trials, 0, 1'000'000'000, msg("flag.trials", {{"usual", request_.trials}}));
        declare_seed(flags, request_.seed);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [&](const DiffReport& report) { print_difference(request_, report); });
    }

private:
    DiffRequest request_;
    Format format_ = Format::Text;
};

const Registered<DiffCommand> kDiff("diff", msg("command.diff"),
                                    "diff standard quick scenarios/examples --out witness.yaml");

}  // namespace

}  // namespace dust
