#include "app/cli/simulation_text.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/cli/output.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr auto kTopicTitles = word_list("Games that finish", "Rounds in a game", "Wins by seat",
                                        "Wins by starting capital", "Units built in a game", "Centres built in a game",
                                        "Capitals taken in a game", "Battles in a game", "How battles end");

std::string estimate_text(const Estimate& estimate, bool share, bool with_sign) {
    if (std::isnan(estimate.mean)) {
        return "-";
    }
    const auto number = [&](double value) {
        return fmt::format(fmt::runtime(with_sign ? "{:+.1f}" : "{:.1f}"), share ? value * 100 : value);
    };
    const std::string mean = fmt::format("{:>6}{}", number(estimate.mean), share ? '%' : ' ');
    return std::isfinite(estimate.high)
               ? fmt::format("{} ({} to {})", mean, number(estimate.low), number(estimate.high))
               : mean + " (too few games)";
}

using TextRow = std::vector<std::string>;

TextRow figure_row(const Statistic& figure, int rulesets) {
    TextRow row{figure.name.empty() ? std::string(kTopicTitles[index_of(figure.topic)]) : "  " + figure.name};
    for (int ruleset = 0; ruleset < rulesets; ++ruleset) {
        row.push_back(estimate_text(figure.estimate(ruleset), figure.is_share(), false));
    }
    if (rulesets > 1) {
        const Estimate difference = figure.tally.difference();
        const bool clear = difference.low > 0 || difference.high < 0;
        row.push_back(estimate_text(difference, figure.is_share(), true) + (clear ? " *" : ""));
    }
    return row;
}

void print_text_rows(const std::vector<TextRow>& rows) {
    std::vector<int> widths;
    for (const TextRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    for (const TextRow& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += row[column];
            line.append(column + 1 < row.size() ? widths[column] - display_width(row[column]) + 2 : 0, ' ');
        }
        print_line(line);
    }
}

}  // namespace

void print_simulation(const Simulation& simulation, const std::vector<std::string>& rulesets) {
    constexpr std::size_t kLongestHeading = 28;
    std::vector<TextRow> rows;
    if (rulesets.size() > 1) {
        rows.push_back({"", "  " + shortened(rulesets[0], kLongestHeading),
                        "  " + shortened(rulesets[1], kLongestHeading), "  difference"});
    }
    Topic topic = Topic::Finished;
    for (const Statistic& figure : simulation.figures) {
        if (figure.topic != topic && !figure.name.empty()) {
            rows.push_back({std::string(kTopicTitles[index_of(figure.topic)])});
        }
        topic = figure.topic;
        rows.push_back(figure_row(figure, static_cast<int>(rulesets.size())));
    }
    print_text_rows(rows);
}

}  // namespace dust
