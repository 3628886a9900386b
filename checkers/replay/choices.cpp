#include "checkers/replay/choices.hpp"

#include <fmt/format.h>

#include "checkers/replay/resolve.hpp"
#include "engine/catalogue.hpp"
#include "engine/enumerate.hpp"
#include "engine/holdings.hpp"
#include "engine/parameters.hpp"
#include "engine/queries.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

// The part of an option that an action takes up.
struct Footprint {
    AreaId area = kNoArea;
    Units units{};
    std::optional<Card> card{};
};

Footprint footprint_of(const Action& action, PlayerId by) {
    return std::visit(Overloaded{[](const Claim& claim) { return Footprint{claim.area}; },
                                 [](const Build& build) { return Footprint{build.area}; },
                                 [](const Produce& produce) {
                                     return Footprint{produce.to, produce.units};
                                 },
                                 [](const Move& move) {
                                     return Footprint{move.to, move.force.units};
                                 },
                                 [](const Attack& attack) {
                                     return Footprint{attack.to, attack.force.units};
                                 },
                                 [](const Retreat& one) {
                                     return Footprint{one.to, Units::of(one.unit, 1)};
                                 },
                                 [](const Buy& buy) { return Footprint{.card = buy.card}; },
                                 [&](const Play& play) { return Footprint{.card = play.cards[by]}; },
                                 [](const auto&) { return Footprint{}; }},
                      action.body);
}

void note_rule(std::vector<Rule>& rules, Rule rule) {
    if (std::find(rules.begin(), rules.end(), rule) == rules.end()) {
        rules.push_back(rule);
    }
}

void widen(Choice& choice, const Footprint& taken) {
    if (taken.area != kNoArea) {
        choice.option.areas.insert(taken.area);
    }
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        choice.option.units[unit] = std::max(choice.option.units[unit], taken.units[unit]);
    }
    choice.option.most = std::max(choice.option.most, taken.units.total());
    if (taken.card) {
        choice.cards.push_back(*taken.card);
    }
}

// Its example has no body if house rules leave nothing of the option.
Choice narrowed(const Game& game, const State& state, const Option& option) {
    constexpr int kMostTried = 20'000;
    Choice choice{{option.kind, option.by, option.from, {}, {}, 0, option.zone, option.dice}, {}, {}, {}};
    Verdict verdict;
    int tried = 0;
    int largest = -1;
    const bool complete = for_each_action(game, state, {option}, [&](const Action& action) {
        verdict.clear();
        check_house_rules(game, state, action, verdict);
        for (const Remark& violation : verdict.violations()) {
            note_rule(choice.limited_by, violation.rule);
        }
        if (const Footprint taken = footprint_of(action, option.by); verdict.allowed()) {
            widen(choice, taken);
            if (taken.units.total() > largest) {
                largest = taken.units.total();
                choice.example = step_for(state, action);
            }
        }
        return ++tried < kMostTried;
    });
    if (!complete || choice.limited_by.empty()) {
        choice.option = option;
    }
    const bool draws = option.kind == ActionKind::Deal || option.kind == ActionKind::Buy;
    choice.example.chance.whole = draws && choice.example.body;
    return choice;
}

std::string cards_summary(const Choice& choice) {
    constexpr std::size_t kMostListed = 10;
    std::vector<std::string> cards(choice.cards.size());
    std::transform(choice.cards.begin(), choice.cards.end(), cards.begin(), [](auto& card) { return to_string(card); });
    return cards.size() > kMostListed ? fmt::format("any of {} cards in the draw pile", cards.size())
                                      : listed(cards, "or");
}

std::string units_summary(const Game& game, const Option& option) {
    return "up to " + show(option.units, game.rules()) +
           (option.most < option.units.total() ? fmt::format(" ({} in all)", option.most) : "");
}

std::string option_summary(const Game& game, const State& state, const Choice& choice) {
    const Option& option = choice.option;
    std::string areas = listed(names_of(game.map(), option.areas), "or");
    switch (option.kind) {
        case ActionKind::Deal: return counted(game.rules().deal, "card") + " each";
        case ActionKind::Play:
        case ActionKind::Buy: return cards_summary(choice);
        case ActionKind::Claim:
        case ActionKind::Build: return areas;
        case ActionKind::Produce:
            return fmt::format("{}, for at most {}{}", units_summary(game, option), counted(state.points, "point"),
                               game.only(option.units, Terrain::Sea).empty() ? "" : "; sea units to " + areas);
        case ActionKind::Roll:
            return state.battle->to_roll == Side::Both
                       ? fmt::format("0 to {} hits for the attacker, 0 to {} for the defender", option.dice.attacker,
                                     option.dice.defender)
                       : fmt::format("0 to {} hits for {}", option.dice[state.battle->to_roll],
                                     game.player_name(option.by));
        case ActionKind::Retreat: return fmt::format("one unit of {}; to {}", show(option.units, game.rules()), areas);
        case ActionKind::EndPhase:
        case ActionKind::EndTurn: return "";
        default: return fmt::format("{}; to {}", units_summary(game, option), areas);
    }
}

}  // namespace

Choices choices_in(const Game& game, const State& state) {
    Options options;
    legal(game, state, {}, options);
    Choices choices;
    for (const Option& option : options) {
        Choice choice = narrowed(game, state, option);
        if (choice.example.body) {
            choices.open.push_back(std::move(choice));
            continue;
        }
        for (const Rule rule : choice.limited_by) {
            note_rule(choices.closed_by, rule);
        }
    }
    return choices;
}

std::string summary_of(const Game& game, const State& state, const Choice& choice) {
    std::string summary = option_summary(game, state, choice);
    for (const Rule rule : choice.limited_by) {
        summary += fmt::format("; limited by {}", id_of(rule, game.rules()));
    }
    return summary;
}

}  // namespace dust
