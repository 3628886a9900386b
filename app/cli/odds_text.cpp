#include "app/cli/odds_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/cli/output.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct ChanceBar {
    Message label;
    double p = 0;
};

void print_chance_bars(const std::vector<ChanceBar>& bars) {
    constexpr int kFullBar = 40;
    int width = 0;
    for (const ChanceBar& bar : bars) {
        width = std::max(width, display_width(say(bar.label)));
    }
    for (const ChanceBar& bar : bars) {
        const auto length = static_cast<std::size_t>(std::lround(bar.p * kFullBar));
        std::string line = fmt::format("  {}  {:>6}{}", left_aligned(say(bar.label), width), say({Percent{bar.p}}),
                                       length > 0 ? "  " : "");
        for (std::size_t block = 0; block < length; ++block) {
            line += "█";
        }
        print_line(line);
    }
}

// Too many armies to list are put together by size, and the unlikely sizes at the top go in one bar.
std::vector<ChanceBar> bars_by_size(const std::vector<Survivors>& survivors, int most_bars) {
    constexpr double kUnlikely = 0.001;
    int top = 0;
    double above = 0;
    for (auto some = survivors.begin(); some != survivors.end() && above < kUnlikely; above += some++->p) {
        top = some->units.total();
    }
    const int step = std::max(1, (top + most_bars - 2) / (most_bars - 1));
    const int last = std::max(1, (top + step - 1) / step);
    std::vector<ChanceBar> bars(last + 1);
    for (const Survivors& some : survivors) {
        bars[std::min(last, (some.units.total() + step - 1) / step)].p += some.p;
    }
    for (int bar = 0; bar <= last; ++bar) {
        const int least = bar == 0 ? 0 : (bar - 1) * step + 1;
        const int most = bar == last ? survivors.front().units.total() : bar * step;
        bars[bar].label =
            least == most ? msg("odds.size", {{"count", most}}) : msg("odds.sizes", {{"least", least}, {"most", most}});
    }
    std::reverse(bars.begin(), bars.end());
    std::erase_if(bars, [](const ChanceBar& bar) { return bar.p == 0; });
    for (ChanceBar& bar : bars) {
        bar.p = settled_chance(bar.p, bars.size() == 1);
    }
    return bars;
}

std::vector<ChanceBar> survivor_bars(const Ruleset& rules, const std::vector<Survivors>& survivors) {
    constexpr int kMostBars = 16;
    if (survivors.size() > kMostBars) {
        return bars_by_size(survivors, kMostBars);
    }
    std::vector<ChanceBar> bars;
    bars.reserve(survivors.size());
    for (const Survivors& some : survivors) {
        bars.push_back(
            {some.units.empty() ? msg("odds.size", {{"count", 0}}) : units_in_words(some.units, rules), some.p});
    }
    return bars;
}

void print_battle(const OddsReport& report) {
    const Matchup& matchup = report.matchup;
    print_line(msg("odds.against", {{"attackers", units_in_words(matchup.units.attacker, *report.rules)},
                                    {"defenders", units_in_words(matchup.units.defender, *report.rules)}}),
               Style::Strong);
    print_line(msg("odds.setting", {{"kind", matchup.kind},
                                    {"capital", matchup.capital},
                                    {"centre", matchup.centre},
                                    {"policy", msg_for("policy", word(report.policy))}}));
    print_line(!report.to_roll ? msg("odds.over-at-once")
               : report.to_roll == Side::Both
                   ? msg("odds.both-roll", {{"attacker", report.dice.attacker}, {"defender", report.dice.defender}})
                   : msg("odds.one-rolls", {{"side", *report.to_roll}, {"dice", report.dice[*report.to_roll]}}));
    if (report.ceasefire_count > 0) {
        print_line(msg("odds.ceasefire-count", {{"count", report.ceasefire_count}}));
    }
}

void mention_places(const std::vector<std::string>& elsewhere) {
    if (!elsewhere.empty()) {
        print_line();
        print_line(msg("odds.elsewhere", {{"places", and_list(elsewhere)}}));
    }
}

}  // namespace

void print_odds(const OddsReport& report) {
    const Odds& odds = report.odds;
    print_battle(report);
    std::vector<ChanceBar> outcomes;
    for (const Outcome ending : kBattleEndings) {
        if (odds[ending] > 0) {
            outcomes.push_back({ending_name(ending), odds[ending]});
        }
    }
    print_line();
    print_line(capitalised(msg("noun.outcome")), Style::Strong);
    print_chance_bars(outcomes);
    if (odds[kEndless] > 0) {
        print_line("  " + say(msg("odds.endless-is")));
    }
    for (const Side side : kSides) {
        print_line();
        print_line(msg("odds.loses", {{"side", side}, {"points", Decimal{odds.expected_loss[side], 2}}}),
                   Style::Strong);
        print_chance_bars(survivor_bars(*report.rules, odds.survivors[side]));
    }
    mention_places(report.elsewhere);
}

void print_odds_table(const OddsTable& table) {
    const auto army = [&](Side side, std::string_view letter) {
        const Units& others = table.base.units[side];
        return and_list({unit_count(table.rules->units[table.units[side]], verbatim(letter)),
                         others.empty() ? Message() : units_in_words(others, *table.rules)});
    };
    print_line(msg("odds.table", {{"attackers", army(Side::Attacker, "N")},
                                  {"strike", is_strike(table.base.kind)},
                                  {"defenders", army(Side::Defender, "M")}}),
               Style::Strong);
    std::string line = "   ";
    for (int defenders = 1; defenders <= table.size; ++defenders) {
        line += fmt::format("{:>7}", defenders);
    }
    print_line(line, Style::Faint);
    for (int row = 0; row < table.size; ++row) {
        line = fmt::format("{:>3}", row + 1);
        for (int column = 0; column < table.size; ++column) {
            line += right_aligned(say({Percent{table.chance_of_success(row * table.size + column)}}), 7);
        }
        print_line(line);
    }
    mention_places(table.elsewhere);
}

}  // namespace dust
