#include "checkers/replay/choices.hpp"

#include <fmt/format.h>

#include "checkers/replay/resolve.hpp"
#include "engine/catalogue.hpp"
#include "engine/enumerate.hpp"
#include "engine/holdings.hpp"
#include "engine/parameters.hpp"
#include "engine/queries.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

void note_rule(std::vector<Rule>& rules, Rule rule) {
    if (std::find(rules.begin(), rules.end(), rule) == rules.end()) {
        rules.push_back(rule);
    }
}

// Adds to the choice what an allowed action takes of its option. Returns how many units or points that is.
int widen(Choice& choice, const Action& action) {
    Option& option = choice.option;
    int size = 0;
    const auto add_units = [&](const Units& units) {
        for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
            option.units[unit] = std::max(option.units[unit], units[unit]);
        }
        size = units.total();
    };
    for_each_field(action.body,
                   Overloaded{[&](const AreaField&, AreaId area) {
                                  if (area != kNoArea) {
                                      option.areas.insert(area);
                                  }
                              },
                              [&](UnitField, UnitId unit) { add_units(Units::of(unit, 1)); },
                              [&](UnitsField, const Units& units) { add_units(units); },
                              [&](ForceField, const Force& force) { add_units(force.units); },
                              [&](NumberField, int number) { size = number; },
                              [&](DrawnCardField, const Card& card) { choice.cards.push_back(card); },
                              [&](PlayedCardsField, const auto& cards) { choice.cards.push_back(*cards[option.by]); },
                              Ignore<OriginField, KeywordField, HandsField, ShotsField>{}});
    option.most = std::max(option.most, size);
    return size;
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
        if (const int size = verdict.allowed() ? widen(choice, action) : -1; size > largest) {
            largest = size;
            choice.example = step_for(state, action);
        }
        return ++tried < kMostTried;
    });
    if (!complete || choice.limited_by.empty()) {
        choice.option = option;
    }
    if (choice.example.body) {
        for_each_field(*choice.example.body, [&]<class Kind>(const Kind& /*field*/, const auto& /*value*/) {
            choice.example.chance.whole |= std::is_same_v<Kind, HandsField> || std::is_same_v<Kind, DrawnCardField>;
        });
    }
    return choice;
}

Message cards_summary(const Choice& choice) {
    constexpr std::size_t kMostListed = 10;
    std::vector<std::string> cards(choice.cards.size());
    std::transform(choice.cards.begin(), choice.cards.end(), cards.begin(), [](auto& card) { return to_string(card); });
    return cards.size() > kMostListed ? msg("legal.any-card", {{"count", cards.size()}}) : or_list(cards);
}

Message roll_summary(const Game& game, const Battle& battle, const Option& option) {
    return battle.to_roll == Side::Both
               ? msg("legal.hits-at-sea", {{"attacker", option.dice.attacker}, {"defender", option.dice.defender}})
               : msg("legal.hits",
                     {{"dice", option.dice[battle.to_roll]}, {"player", Narrator(game).player(option.by)}});
}

// A part for each field that leaves a choice.
std::vector<Message> option_summary(const Game& game, const State& state, const Choice& choice) {
    const Option& option = choice.option;
    const Message areas = or_list(names_of(game.map(), option.areas));
    const Message stock = units_in_words(option.units, game.rules());
    const Message units = option.most < option.units.total()
                              ? msg("legal.some-units", {{"units", stock}, {"most", option.most}})
                              : msg("legal.units", {{"units", stock}});
    if (option.kind == ActionKind::Produce) {
        return {msg("legal.for-points", {{"units", units}, {"points", state.points}}),
                game.only(option.units, Terrain::Sea).empty() ? Message{} : msg("legal.sea-units", {{"areas", areas}})};
    }
    std::vector<Message> parts;
    for_each_field(
        *choice.example.body,
        Overloaded{[&](const AreaField&, AreaId) {
                       parts.push_back(parts.empty() ? areas : msg("legal.to", {{"areas", areas}}));
                   },
                   [&](UnitField, UnitId) {
                       parts.push_back(msg("legal.one-unit", {{"units", stock}}));
                   },
                   [&](UnitsField, const Units&) { parts.push_back(units); },
                   [&](ForceField, const Force&) { parts.push_back(units); },
                   [&](NumberField, int) {
                       parts.push_back(msg("legal.number", {{"most", option.most}}));
                   },
                   [&](DrawnCardField, const Card&) { parts.push_back(cards_summary(choice)); },
                   [&](PlayedCardsField, const auto&) { parts.push_back(cards_summary(choice)); },
                   [&](HandsField, const auto&) {
                       parts.push_back(msg("legal.deal", {{"count", game.rules().deal}}));
                   },
                   [&](ShotsField, const Roll&) { parts.push_back(roll_summary(game, *state.battle, option)); },
                   Ignore<OriginField, KeywordField>{}});
    return parts;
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

Message summary_of(const Game& game, const State& state, const Choice& choice) {
    std::vector<Message> parts = option_summary(game, state, choice);
    for (const Rule rule : choice.limited_by) {
        parts.push_back(msg("legal.limited-by", {{"rule", id_of(rule, game.rules())}}));
    }
    return list_of(Message::Joiner::Semicolon, std::move(parts));
}

}  // namespace dust
