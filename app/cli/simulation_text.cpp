#include "app/cli/simulation_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/cli/output.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

using TextRow = std::vector<std::string>;

constexpr const char* kNoFigure = "     -";

// Enough that the ends of the interval differ, and that a rare thing, or a small but clear difference, is not 0.
int places_for(const Estimate& estimate, double scale, bool is_difference) {
    constexpr int kMostPlaces = 9;
    const double telling = is_difference ? std::max({estimate.low, -estimate.high, 0.0}) : estimate.mean;
    int places = 1;
    for (double factor = 10 * scale; places < kMostPlaces; ++places, factor *= 10) {
        const auto shown = [&](double value) { return std::round(value * factor); };
        if (shown(estimate.low) != shown(estimate.high) && (telling == 0 || shown(telling) != 0)) {
            break;
        }
    }
    return places;
}

std::string estimate_text(const Estimate& estimate, bool share, bool with_sign) {
    if (std::isnan(estimate.mean)) {
        return kNoFigure;
    }
    const double scale = share ? 100 : 1;
    const int places = places_for(estimate, scale, with_sign);
    const auto number = [&](double value) { return Decimal{value * scale, places, with_sign}; };
    const std::string mean = share && !with_sign ? say({Percent{estimate.mean, places}})
                                                 : say({number(estimate.mean)}) + (share ? '%' : ' ');
    return fmt::format("{:>7} {}", mean,
                       say(std::isfinite(estimate.high) ? msg("simulate.interval", {{"low", number(estimate.low)},
                                                                                    {"high", number(estimate.high)}})
                                                        : msg("simulate.too-few")));
}

std::string title_of(Topic topic) {
    return say(msg_for("topic", word(topic)));
}

TextRow figure_row(const SimulateReport& report, const Statistic& figure) {
    TextRow row{figure.name.empty() ? title_of(figure.topic) : "  " + say(report.name_of(figure))};
    for (int ruleset = 0; ruleset < std::ssize(report.rulesets); ++ruleset) {
        row.push_back(report.applies(figure, ruleset)
                          ? estimate_text(figure.estimate(ruleset), figure.is_share(), false)
                          : kNoFigure);
    }
    if (report.rulesets.size() > 1) {
        const Estimate difference = figure.difference();
        const bool clear = difference.low > 0 || difference.high < 0;
        row.push_back(estimate_text(difference, figure.is_share(), true) + (clear ? " *" : ""));
    }
    return row;
}

void print_text_rows(const std::vector<TextRow>& rows) {
    std::vector<int> widths;
    for (const TextRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    for (const TextRow& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += left_aligned(row[column], column + 1 < row.size() ? widths[column] + 2 : 0);
        }
        print_line(line);
    }
}

void print_figures(const SimulateReport& report) {
    constexpr std::size_t kLongestHeading = 28;
    std::vector<TextRow> rows;
    if (report.rulesets.size() > 1) {
        rows.push_back({"", "  " + shortened(report.rulesets[0], kLongestHeading),
                        "  " + shortened(report.rulesets[1], kLongestHeading), "  " + say(msg("simulate.difference"))});
    }
    Topic topic = Topic::Finished;
    for (const Statistic& figure : report.simulation.figures) {
        if (figure.topic != topic && !figure.name.empty()) {
            rows.push_back({title_of(figure.topic)});
        }
        topic = figure.topic;
        rows.push_back(figure_row(report, figure));
    }
    print_text_rows(rows);
}

void print_remarks(const SimulateReport& report, int ruleset) {
    const std::string& name = report.rulesets[ruleset];
    const std::int64_t stuck = report.simulation.stuck[ruleset];
    if (const std::int64_t cut = report.simulation.games - stuck - report.finished(ruleset); cut > 0) {
        print_line(msg("simulate.cut", {{"rules", name}, {"games", cut}, {"round", report.last_round(ruleset)}}));
    }
    if (const std::vector<std::string> ids = report.never_took_effect(ruleset); !ids.empty()) {
        print_line(msg("simulate.never", {{"rules", name}, {"count", ids.size()}, {"ids", comma_list(ids)}}));
    }
    if (stuck > 0) {
        print_line(msg("simulate.stuck", {{"rules", name}, {"games", stuck}}), Style::Bad);
    }
}

}  // namespace

void print_simulation(const SimulateReport& report) {
    const std::string name = in_quotes(report.scenario().name);
    if (std::all_of(report.tables.begin(), report.tables.end(),
                    [](auto& one) { return one.start.phase == Phase::Over; })) {
        print_line(msg("simulate.over", {{"name", name}, {"step", report.step.value_or(0)}}));
        return;
    }
    const bool compared = report.rulesets.size() > 1;
    print_line(msg("simulate.heading", {{"games", Grouped{report.simulation.games}},
                                        {"players", report.scenario().players.size()},
                                        {"map", report.scenario().map->name},
                                        {"compared", compared},
                                        {"rules", report.rulesets[0]},
                                        {"seed", std::to_string(report.seed)}}),
               Style::Strong);
    if (report.step) {
        print_line(msg("simulate.from",
                       {{"name", name}, {"step", *report.step}, {"round", report.tables.front().start.round}}));
    }
    print_line(msg("simulate.only-bots"));
    print_line(msg("simulate.intervals", {{"compared", compared}}));
    print_line();
    print_figures(report);
    for (int ruleset = 0; ruleset < std::ssize(report.rulesets); ++ruleset) {
        print_remarks(report, ruleset);
    }
}

}  // namespace dust
