#include "checkers/replay/choices.hpp"

#include <fmt/format.h>

#include "checkers/replay/resolve.hpp"
#include "engine/allowed.hpp"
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
                              Ignore<OriginField, KeywordField, HandsField, ShotsField, UseField>{}});
    option.most = std::max(option.most, size);
    return size;
}

// Sets the choice's example, unless house rules allow nothing that was tried. Returns whether that is all there is.
bool narrow(const Game& game, const State& state, const Option& option, Choice& choice) {
    constexpr int kEnoughForASummary = 20'000;
    const Verb verb = verb_of(option.kind);
    const Reads reads = reads_of_forbids(game, verb);
    Verdict verdict;
    int tried = 0;
    int largest = -1;
    const bool ended = for_each_distinct_action(game, state, {option}, 0, reads, [&](const Action& action) {
        if (reads.details || tried == 0) {
            verdict.clear();
            check_house_rules(game, state, action, verdict);
        }
        for (const Remark& violation : verdict.violations()) {
            note_rule(choice.limited_by, violation.rule);
        }
        if (const int size = verdict.allowed() ? widen(choice, action) : -1; size > largest) {
            largest = size;
            choice.example = step_for(game, state, action);
        }
        return ++tried < (largest >= 0 ? kEnoughForASummary : reads.details ? kMostActionsJudged : 1);
    });
    const bool complete = ended || !reads.details;
    // Any of the verb's rules may forbid some of what was not tried.
    for (int rule = 0; !complete && rule < std::ssize(game.rules().house); ++rule) {
        if (game.rules().house[rule].verbs[index_of(verb)]) {
            note_rule(choice.limited_by, house_rule(rule));
        }
    }
    if (!complete || choice.limited_by.empty()) {
        choice.option = option;
    }
    return complete;
}

// A strategic move may be allowed only with units from other areas. Returns whether that could be decided.
bool try_joined(const Game& game, const State& state, const Options& options, std::size_t index, Choice& choice) {
    const AllowedAction joined = find_allowed(game, state, options, index);
    if (joined.action) {
        choice.option = options[index];
        choice.example = step_for(game, state, *joined.action);
    }
    return joined.decided;
}

void leave_cards_to_chance(Choice& choice) {
    if (choice.example.body) {
        for_each_field(*choice.example.body, [&]<class Kind>(const Kind& /*field*/, const auto& /*value*/) {
            choice.example.chance.whole |= std::is_same_v<Kind, HandsField> || std::is_same_v<Kind, DrawnCardField>;
        });
    }
}

Message cards_summary(const Choice& choice) {
    constexpr std::size_t kMostListed = 10;
    std::vector<std::string> cards(choice.cards.size());
    std::transform(choice.cards.begin(), choice.cards.end(), cards.begin(), [](auto& card) { return to_string(card); });
    return cards.size() > kMostListed ? msg("legal.any-card", {{"count", cards.size()}}) : or_list(cards);
}

Message roll_summary(const Game& game, const Battle& battle, const Option& option) {
    const auto hits = [&](Side side) {
        const auto [least, most] = option.hits[side];
        return least == most ? msg("legal.just-hits", {{"most", most}})
                             : msg("legal.hit-range", {{"least", least}, {"most", most}});
    };
    return battle.to_roll == Side::Both
               ? msg("legal.hits-at-sea", {{"attacker", hits(Side::Attacker)}, {"defender", hits(Side::Defender)}})
               : msg("legal.hits", {{"hits", hits(battle.to_roll)}, {"player", Narrator(game).player(option.by)}});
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
                   Ignore<OriginField, KeywordField, UseField>{}});
    return parts;
}

}  // namespace

Choices choices_in(const Game& game, const State& state) {
    Options options;
    legal(game, state, {}, options);
    Choices choices;
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Option& option = options[index];
        Choice choice{
            {option.kind, option.by, option.from, {}, {}, 0, option.zone, option.hits, option.rule}, {}, {}, {}};
        bool decided = narrow(game, state, option, choice);
        if (!choice.example.body && decided && option.kind == ActionKind::StrategicMove) {
            decided = try_joined(game, state, options, index, choice);
        }
        leave_cards_to_chance(choice);
        if (choice.example.body) {
            choices.open.push_back(std::move(choice));
            continue;
        }
        if (!decided) {
            choices.undecided.push_back(option);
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
