#include "app/cli/odds_text.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/cli/output.hpp"
#include "engine/queries.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct ChanceBar {
    std::string label;
    double p = 0;
};

void print_chance_bars(const std::vector<ChanceBar>& bars) {
    constexpr int kFullBar = 40;
    int width = 0;
    for (const ChanceBar& bar : bars) {
        width = std::max(width, display_width(bar.label));
    }
    for (const ChanceBar& bar : bars) {
        const auto length = static_cast<std::size_t>(std::lround(bar.p * kFullBar));
        std::string line = fmt::format("  {}{}  {:>6}{}", bar.label, std::string(width - display_width(bar.label), ' '),
                                       percent(bar.p), length > 0 ? "  " : "");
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
        bars[bar].label = most == 0       ? "nothing"
                          : least == most ? counted(most, "unit")
                                          : fmt::format("{} to {} units", least, most);
    }
    std::reverse(bars.begin(), bars.end());
    std::erase_if(bars, [](const ChanceBar& bar) { return bar.p == 0; });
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
        bars.push_back({units_text(rules, some.units), some.p});
    }
    return bars;
}

}  // namespace

std::string percent(double p) {
    constexpr double kLeastShown = 0.0005;
    constexpr double kRoundingError = 1e-13;
    if (p > 0 && p < kLeastShown) {
        return "<0.1%";
    }
    return p >= 1 - kLeastShown && p < 1 - kRoundingError ? ">99.9%" : fmt::format("{:.1f}%", p * 100);
}

void print_battle(const Game& game, const State& state, Policy policy) {
    const Battle& battle = *state.battle;
    print_line(fmt::format("{} against {}", units_text(game.rules(), battle.attackers),
                           units_text(game.rules(), state.units(battle.to))),
               Style::Strong);
    const bool capital = state.is_live_capital(battle.to);
    const bool centre = state.has_centre(battle.to);
    print_line(fmt::format("Kind: {}{}. Casualties: {}. Nobody retreats.", word(battle.kind),
                           capital && centre ? ", on a capital with a centre"
                           : capital         ? ", on a capital"
                           : centre          ? ", on a centre"
                                             : "",
                           word(policy)));
    const auto dice = [&](Side side) { return counted(dice_of(game, state, side), "die/dice"); };
    print_line(battle.to_roll == Side::Both
                   ? fmt::format("Both sides roll next: {} against {}.", dice(Side::Attacker), dice(Side::Defender))
                   : fmt::format("The {} rolls next, with {}.", word(battle.to_roll), dice(battle.to_roll)));
    if (battle.ceasefire_count() > 0) {
        print_line(fmt::format("The ceasefire count stands at {}.", battle.ceasefire_count()));
    }
}

void print_odds(const Game& game, const Odds& odds) {
    std::vector<ChanceBar> outcomes;
    for (const Outcome ending : kBattleEndings) {
        if (odds[ending] > 0) {
            outcomes.push_back({std::string(ending_word(ending)), odds[ending]});
        }
    }
    print_line();
    print_line("Outcome", Style::Strong);
    print_chance_bars(outcomes);
    if (odds[kEndless] > 0) {
        print_line("  An endless battle is one in which nobody can hit and no ceasefire comes.");
    }
    for (const Side side : kSides) {
        print_line();
        print_line(fmt::format("The {} loses {:.2f} points on average, and is left with", word(side),
                               odds.expected_loss[side]),
                   Style::Strong);
        print_chance_bars(survivor_bars(game.rules(), odds.survivors[side]));
    }
}

}  // namespace dust
