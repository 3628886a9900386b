#include "app/requests/readings.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_indented(int indent, const Message& message) {
    print(wrapped(std::string(indent, ' ') + say(message), indent + 4));
}

void print_difference(const Difference& difference, bool passes_as_it_is) {
    const auto& [change, only_with, rule, contrasts, failure] = difference;
    print_line(msg("readings.change", {{"key", change.key}, {"value", change.value}, {"in_force", change.in_force}}),
               Style::Strong);
    if (!rule.empty()) {
        print_indented(2, rule);
    }
    std::vector<std::string> others;
    others.reserve(only_with.size());
    for (const GuessedValue& other : only_with) {
        others.push_back(in_quotes(other.key + ": " + other.value));
    }
    if (!others.empty()) {
        print_indented(2, msg("readings.only-with", {{"others", and_list(others)}}));
    }
    for (const Contrast& contrast : contrasts) {
        print_indented(2, msg("readings.step", {{"step", contrast.step}, {"action", contrast.action}}));
        print_indented(4, msg("readings.answer", {{"value", change.in_force}, {"answer", contrast.without}}));
        print_indented(4, msg("readings.answer", {{"value", change.value}, {"answer", contrast.with}}));
    }
    print_indented(2, failure.empty() ? msg("readings.passes", {{"still", passes_as_it_is}})
                                      : msg("readings.fails", {{"passed", passes_as_it_is}, {"failure", failure}}));
    print_line();
}

void print_readings(const ReadingsReport& report) {
    for (const Difference& difference : report.differences) {
        print_difference(difference, report.passes);
    }
    if (report.missing_card) {
        print_indented(0, msg("readings.missing-card", {{"step", *report.missing_card}}));
    }
    if (!report.passes) {
        print_indented(0, msg("readings.fails-as-it-is"));
    }
    if (report.last_step < report.steps) {
        print_indented(0, msg("readings.cut-short", {{"step", report.last_step}}));
    }
    if (!report.settled.empty()) {
        print_indented(0, msg("readings.settled", {{"keys", comma_list(report.settled)}}));
    }
    print_indented(0, msg("readings.not-tried"));
    print_indented(0, !report.depends_on.empty()
                          ? msg("readings.depends", {{"count", report.count}, {"keys", and_list(report.depends_on)}})
                          : msg("readings.same", {{"count", report.count}}));
}

class ReadingsCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("FILE", request_.path, msg("flag.scenario")).required = true;
        flags.text("--name", "TEXT", request_.name, msg("flag.name"));
        declare_rules(flags, request_.rules);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
    }

    Exit run() override { return ask_and_print(request_, format_, print_readings); }

private:
    ReadingsRequest request_;
    Format format_ = Format::Text;
};

const Registered<ReadingsCommand> kReadings("readings", msg("command.readings"),
                                            "readings scenarios/examples/ceasefire.yaml");

}  // namespace

}  // namespace dust
