#include "app/requests/readings.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void tell_difference(const Difference& difference, bool passes_as_it_is, ReportLines& lines) {
    const auto& [change, only_with, rule, contrasts, failure] = difference;
    lines.push_back(
        {msg("readings.change", {{"key", change.key}, {"value", change.value}, {"in_force", change.in_force}}),
         Tone::Heading});
    if (!rule.empty()) {
        lines.push_back({rule, Tone::Plain, 1});
    }
    std::vector<std::string> others;
    others.reserve(only_with.size());
    for (const GuessedValue& other : only_with) {
        others.push_back(in_quotes(other.key + ": " + other.value));
    }
    if (!others.empty()) {
        lines.push_back({msg("readings.only-with", {{"others", and_list(others)}}), Tone::Plain, 1});
    }
    for (const Contrast& contrast : contrasts) {
        lines.push_back({msg("readings.step", {{"step", contrast.step}, {"action", contrast.action}}), Tone::Plain, 1});
        lines.push_back(
            {msg("readings.answer", {{"value", change.in_force}, {"answer", contrast.without}}), Tone::Plain, 2});
        lines.push_back({msg("readings.answer", {{"value", change.value}, {"answer", contrast.with}}), Tone::Plain, 2});
    }
    lines.push_back({failure.empty() ? msg("readings.passes", {{"still", passes_as_it_is}})
                                     : msg("readings.fails", {{"passed", passes_as_it_is}, {"failure", failure}}),
                     Tone::Plain, 1});
    lines.push_back({});
}

}  // namespace

ReportLines lines_of(const ReadingsReport& report) {
    ReportLines lines;
    for (const Difference& difference : report.differences) {
        tell_difference(difference, report.passes, lines);
    }
    if (report.missing_card) {
        lines.push_back({msg("readings.missing-card", {{"step", *report.missing_card}}), Tone::Plain, 0});
    }
    if (!report.passes) {
        lines.push_back({msg("readings.fails-as-it-is"), Tone::Plain, 0});
    }
    if (report.last_step < report.steps) {
        lines.push_back({msg("readings.cut-short", {{"step", report.last_step}}), Tone::Plain, 0});
    }
    if (!report.settled.empty()) {
        lines.push_back({msg("readings.settled", {{"keys", comma_list(report.settled)}}), Tone::Plain, 0});
    }
    lines.push_back({msg("readings.not-tried"), Tone::Plain, 0});
    lines.push_back({!report.depends_on.empty()
                         ? msg("readings.depends", {{"count", report.count}, {"keys", and_list(report.depends_on)}})
                         : msg("readings.same", {{"count", report.count}}),
                     Tone::Plain, 0});
    return lines;
}

}  // namespace dust
