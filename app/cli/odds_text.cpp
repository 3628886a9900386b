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

Message tactics_in_words(const Tactics& tactics) {
    constexpr double kRounding = 1e-9;
    constexpr int kMostPlaces = 6;
    int places = 0;
    while (places < kMostPlaces && std::abs(std::remainder(tactics.worth, std::pow(10.0, -places))) > kRounding) {
        ++places;
    }
    return msg("odds.tactics", {{"policy", msg_for("policy", word(tactics.policy.value_or(Policy{})))},
                                {"retreats", tactics.retreats},
                                {"one", tactics.worth == 1},
                                {"worth", Decimal{tactics.worth, places}}});
}

void print_battle(const OddsReport& report) {
    const Matchup& matchup = report.matchup;
    print_line(msg("odds.against", {{"attackers", units_in_words(matchup.units.attacker, *report.rules)},
                                    {"defenders", units_in_words(matchup.units.defender, *report.rules)}}),
               Style::Strong);
    print_line(msg("odds.setting", {{"kind", matchup.kind},
                                    {"capital", matchup.capital},
                                    {"centre", matchup.centre},
                                    {"tactics", tactics_in_words(report.tactics)}}));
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

void print_advice(Side side, const SideAdvice& advice) {
    constexpr std::size_t kMostCases = 6;
    constexpr std::size_t kExamples = 3;
    const bool all = advice.complete && advice.later.size() <= kMostCases;
    print_line();
    print_line(msg("advice.title", {{"side", side}}), Style::Strong);
    for (const Message& line : {advice.now, advice.summary, all ? Message() : advice.rule_of_thumb,
                                advice.later.empty() ? Message() : msg("advice.later", {{"all", all}})}) {
        if (!line.empty()) {
            print_line("  " + say(line));
        }
    }
    for (std::size_t index = 0; index < std::min(advice.later.size(), all ? kMostCases : kExamples); ++index) {
        print_line("    " + say(advice.later[index]));
    }
}

template <class Cell>
void print_battle_grid(int size, Cell cell) {
    int width = 7;
    for (int index = 0; index < size * size; ++index) {
        width = std::max(width, display_width(say(cell(index))) + 1);
    }
    std::string line = "   ";
    for (int defenders = 1; defenders <= size; ++defenders) {
        line += right_aligned(std::to_string(defenders), width);
    }
    print_line(line, Style::Faint);
    for (int row = 0; row < size; ++row) {
        line = fmt::format("{:>3}", row + 1);
        for (int column = 0; column < size; ++column) {
            line += right_aligned(say(cell(row * size + column)), width);
        }
        print_line(line);
    }
}

Message attack_in_words(const RatedAttack& attack, const Ruleset& rules) {
    const Matchup& matchup = attack.matchup;
    return msg("attacks.attack", {{"from", attack.from},
                                  {"to", attack.to},
                                  {"land", matchup.kind == AttackKind::Land},
                                  {"kind", matchup.kind},
                                  {"attackers", units_in_words(matchup.units.attacker, rules)},
                                  {"defenders", units_in_words(matchup.units.defender, rules)},
                                  {"limited", !attack.limited_by.empty()},
                                  {"rules", and_list(attack.limited_by)}});
}

void print_ranking(const AttacksReport& report) {
    // The last of a row is the attack, and the others are numbers.
    std::vector<std::vector<std::string>> rows{{"", say(msg("attacks.value")), say(msg("attacks.capture")),
                                                say(msg("attacks.loses")), say(msg("attacks.destroys")), ""}};
    for (const RatedAttack& attack : report.attacks) {
        const Odds& odds = attack.odds;
        rows.push_back({std::to_string(rows.size()), say({Decimal{attack.value, 2, true}}),
                        is_strike(attack.matchup.kind) ? "-" : say({Percent{odds[Outcome::Captured]}}),
                        say({Decimal{odds.expected_loss.attacker, 2}}), say({Decimal{odds.expected_loss.defender, 2}}),
                        say(attack_in_words(attack, *report.rules))});
    }
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; column + 1 < rows.front().size(); ++column) {
        int width = 0;
        for (const std::vector<std::string>& row : rows) {
            width = std::max(width, display_width(row[column]));
        }
        for (std::size_t row = 0; row < rows.size() && (column != 1 || report.tactics.retreats); ++row) {
            lines[row] += "  " + right_aligned(rows[row][column], width);
        }
    }
    print_line();
    print_line(lines.front(), Style::Faint);
    for (std::size_t row = 1; row < rows.size(); ++row) {
        print_line(lines[row] + "  " + rows[row].back());
        print_line(std::string(display_width(lines[row]), ' ') + "  - " + report.attacks[row - 1].step);
    }
}

}  // namespace

void print_odds(const OddsReport& report) {
    const Odds& odds = report.odds;
    print_battle(report);
    if (report.tactics.retreats) {
        print_line();
        print_line(msg("odds.value", {{"value", Decimal{report.value, 2, true}}}), Style::Strong);
        print_line("  " + say(msg("odds.value-is")));
    }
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
        if (!report.advice[side].summary.empty()) {
            print_advice(side, report.advice[side]);
        }
    }
    for (const Side side : kSides) {
        print_line();
        print_line(msg("odds.loses", {{"side", side},
                                      {"retreats", report.tactics.retreats},
                                      {"points", Decimal{odds.expected_loss[side], 2}}}),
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
    print_battle_grid(table.size, [&](int cell) { return Message{Percent{table.chance_of_success(cell)}}; });
    if (table.tactics.retreats) {
        print_line();
        print_line(msg("odds.table-of-values"), Style::Strong);
        print_battle_grid(table.size, [&](int cell) { return Message{Decimal{table.values[cell], 1, true}}; });
        print_line();
        print_line(tactics_in_words(table.tactics));
    }
    mention_places(table.elsewhere);
}

void print_attacks(const AttacksReport& report) {
    if (!report.why_none.empty()) {
        print_line(msg("attacks.none"), Style::Strong);
        for (const Message& reason : report.why_none) {
            print_line("  " + say(reason));
        }
        return;
    }
    print_line(msg("attacks.title", {{"player", report.player},
                                     {"count", report.attacks.size() + report.unsolved.size()},
                                     {"left", report.attacks_left}}),
               Style::Strong);
    print_line(tactics_in_words(report.tactics));
    if (!report.attacks.empty()) {
        print_line(msg("attacks.order", {{"retreats", report.tactics.retreats}}));
        print_ranking(report);
    }
    if (!report.unsolved.empty()) {
        print_line();
        print_line(msg("attacks.unsolved", {{"count", report.unsolved.size()}}), Style::Bad);
    }
    for (const RatedAttack& attack : report.unsolved) {
        print_line("  " + say(attack_in_words(attack, *report.rules)));
        print_line("    " + say(attack.unsolved));
        if (!attack.step.empty()) {
            print_line("    - " + attack.step);
        }
    }
}

}  // namespace dust
