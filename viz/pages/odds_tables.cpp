#include "viz/pages/odds_tables.hpp"

#include <algorithm>

#include "checkers/odds/odds.hpp"
#include "engine/queries.hpp"
#include "viz/pages/rich_writer.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {
std::vector<UnitId> fighting_units(const Ruleset& rules, AttackKind kind) {
    std::vector<UnitId> units;
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        if (const UnitType& type = rules.units[unit];
            type.terrain == terrain_of(kind, Side::Attacker) && type.supply > 0 && type.*dice_field(kind) > 0) {
            units.push_back(unit);
        }
    }
    return units;
}

// A chance that cannot be worked out is a dash, with the reason below. A table of nothing else is left out.
std::optional<Diagnostic> add_grid(Book& book, const SharedRules& rules, Language say, const std::vector<Units>& armies,
                                   Matchup matchup, const Progress& progress) {
    TextTable table{{say(msg("book.odds-corner"))}};
    std::optional<Diagnostic> failure;
    bool too_large = false;
    bool any_solved = false;
    for (const Units& attackers : armies) {
        const std::string army = say(units_in_words(attackers, *rules, Naming::Labels));
        table.front().emplace_back(army);
        table.push_back({RichText::strong(army)});
        for (const Units& defenders : armies) {
            matchup.units = {attackers, defenders};
            RichText& cell = table.back().emplace_back("–");
            progress(0, 0);
            try {
                const StagedBattle staged = stage(rules, matchup);
                const Odds odds = attack_odds(staged.game, staged.state, {}, progress);
                cell = say(Message{Percent{odds[Outcome::Captured]}});
                any_solved = true;
            } catch (const BattleTooLarge&) {
                too_large = true;
            } catch (const InputError& error) {
                failure = failure.value_or(error.first());
            }
        }
    }
    if (any_solved) {
        book.table(table, 1);
    }
    if (too_large) {
        book.paragraph(say(msg("book.odds-too-large")));
    }
    if (failure) {
        RichWriter write(say);
        book.paragraph(write(msg("book.odds-missing", {{"error", write.code(say(failure->message))}})));
    }
    return failure;
}

}  // namespace

std::optional<Diagnostic> add_odds(Book& book, const SharedRules& rules, Language say, const Progress& progress) {
    constexpr int kLargestArmy = 6;
    book.paragraph(say(msg("book.odds", {{"cheapest", default_policy(*rules) == Policy::Cheapest}})));
    std::optional<Diagnostic> first_error;
    const auto grid = [&](const Message& title, const std::vector<Units>& armies, const Matchup& site) {
        book.heading(3, say(title));
        if (const auto error = add_grid(book, rules, say, armies, site, progress); !first_error) {
            first_error = error;
        }
    };
    const auto by_size = [&](const Message& title, UnitId unit, const Matchup& site) {
        std::vector<Units> armies;
        for (int count = 1; count <= std::min(kLargestArmy, rules->units[unit].supply); ++count) {
            armies.push_back(Units::of(unit, count));
        }
        grid(title, armies, site);
    };
    if (const std::vector<UnitId> land = fighting_units(*rules, AttackKind::Land); !land.empty()) {
        by_size(msg("book.odds-in-the-open"), land.front(), {});
        by_size(msg("book.odds-at-a-capital"), land.front(), {.capital = true, .centre = true});
        std::vector<Units> pairs(land.size());
        std::transform(land.begin(), land.end(), pairs.begin(),
                       [&](UnitId unit) { return Units::of(unit, std::min(2, rules->units[unit].supply)); });
        grid(msg("book.odds-by-unit"), pairs, {});
    }
    if (const std::vector<UnitId> sea = fighting_units(*rules, AttackKind::Naval); !sea.empty()) {
        by_size(msg("book.odds-at-sea"), sea.front(), {.kind = AttackKind::Naval});
    }
    return first_error;
}

}  // namespace dust
