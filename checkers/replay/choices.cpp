#include "checkers/replay/choices.hpp"

#include <fmt/format.h>

#include "checkers/replay/choices_judge.hpp"
#include "checkers/replay/resolve.hpp"
#include "engine/catalogue.hpp"
#include "engine/enumerate.hpp"
#include "engine/holdings.hpp"
#include "engine/house_values.hpp"
#include "engine/parameters.hpp"
#include "engine/queries.hpp"
#include "engine/waivers.hpp"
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
                              [&](UseField, const Use& use) { choice.fillings.add(use); },
                              Ignore<OriginField, KeywordField, HandsField, ShotsField>{}});
    option.most = std::max(option.most, size);
    return size;
}

// An option that permits have widened is shown for what needs one. The rest of it is an option by itself.
enum class Part : std::uint8_t { Plain, Permitted };

// Sets the choice's example, unless house rules allow nothing that was tried. Returns whether that is all there is.
bool narrow(const Game& game, const State& state, ChoicesJudge& judge, const Option& option, Part part,
            Choice& choice) {
    constexpr int kEnoughForASummary = 20'000;
    const Verb verb = verb_of(option.kind);
    const Reads reads = reads_of_forbids(game, verb);
    bool allowed = true;
    int tried = 0;
    int largest = -1;
    const auto weigh = [&](const Action& action) {
        const std::vector<Rule> permits =
            part == Part::Permitted ? permits_used(game, state, action) : std::vector<Rule>{};
        if ((part == Part::Permitted && permits.empty()) ||
            (verb == Verb::Use && !meets_its_condition(game, state, action))) {
            return;
        }
        if (reads.details || tried == 0) {
            const std::vector<Rule>& forbidding = judge.forbidding(action);
            for (const Rule rule : forbidding) {
                note_rule(choice.limited_by, rule);
            }
            allowed = forbidding.empty();
        }
        if (!allowed) {
            return;
        }
        for (const Rule permit : permits) {
            note_rule(choice.permitted_by, permit);
        }
        if (const int size = widen(choice, action); size > largest) {
            largest = size;
            choice.example = step_for(game, state, action);
        }
    };
    const bool ended = for_each_distinct_action(game, state, {option}, 0, reads, [&](const Action& action) {
        weigh(action);
        // A ruleset is not loaded if an action has too many fillings to try.
        return ++tried < (largest >= 0    ? kEnoughForASummary
                          : reads.details ? kMostActionsJudged
                                          : 1) ||
               verb == Verb::Use;
    });
    const bool complete = ended || !reads.details;
    // Any of the verb's rules may forbid some of what was not tried.
    for (int rule = 0; !complete && rule < std::ssize(game.rules().house); ++rule) {
        if (game.rules().house[rule].verbs[index_of(verb)]) {
            note_rule(choice.limited_by, house_rule(rule));
        }
    }
    if (!complete || (choice.limited_by.empty() && part == Part::Plain)) {
        choice.option = option;
    }
    return complete;
}

// A strategic move may be allowed only with units from other areas. Returns whether that could be decided.
bool take_joined(const Game& game, const State& state, const Option& option, const AllowedAction& joined, Part part,
                 Choice& choice) {
    if (joined.action) {
        choice.permitted_by = permits_used(game, state, *joined.action);
        if (choice.permitted_by.empty() == (part == Part::Plain)) {
            choice.option = option;
            choice.example = step_for(game, state, *joined.action);
        }
    }
    return joined.decided;
}

void leave_to_chance(Choice& choice) {
    if (choice.example.body) {
        for_each_field(*choice.example.body, [&]<class Kind>(const Kind& /*field*/, const auto& /*value*/) {
            choice.example.chance.whole |= std::is_same_v<Kind, HandsField> || std::is_same_v<Kind, DrawnCardField>;
        });
        const auto* use = std::get_if<Use>(&*choice.example.body);
        choice.example.chance.whole |=
            use != nullptr && choice.option.by == kNobody && use->values.front().kind != TakeKind::None;
    }
}

void add_choices(const Game& game, const State& state, Part part, Choices& choices) {
    Options options;
    legal(game, state, {.with_permits = part == Part::Permitted}, options);
    ChoicesJudge judge(game, state, options);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Option& option = options[index];
        if (part == Part::Permitted && !game.permits(verb_of(option.kind))) {
            continue;
        }
        Choice choice{{option.kind, option.by, option.from, {}, {}, 0, option.zone, option.hits, option.rule}};
        bool decided = narrow(game, state, judge, option, part, choice);
        if (!choice.example.body && decided && option.kind == ActionKind::StrategicMove) {
            decided = take_joined(game, state, option, judge.find_joined(index), part, choice);
        }
        leave_to_chance(choice);
        if (choice.example.body) {
            choices.open.push_back(std::move(choice));
        } else if (!decided) {
            choices.undecided.push_back(option);
        } else {
            for (const Rule rule : choice.limited_by) {
                note_rule(choices.closed_by, rule);
            }
        }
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
                   [&](UseField, const Use& use) { parts = choice.fillings.in_words(game, game.new_action(use.rule)); },
                   Ignore<OriginField, KeywordField>{}});
    return parts;
}

}  // namespace

Choices choices_in(const Game& game, const State& state) {
    Choices choices;
    add_choices(game, state, Part::Plain, choices);
    if (std::any_of(kVerbs.begin(), kVerbs.end(), [&](const VerbInfo& verb) { return game.permits(verb.verb); })) {
        add_choices(game, state, Part::Permitted, choices);
    }
    // The endings stay last.
    std::stable_partition(choices.open.begin(), choices.open.end(),
                          [](const Choice& choice) { return verb_of(choice.option.kind) != Verb::End; });
    return choices;
}

Message summary_of(const Game& game, const State& state, const Choice& choice) {
    std::vector<Message> parts = option_summary(game, state, choice);
    if (choice.is_due(game)) {
        parts.insert(parts.begin(), msg("legal.due"));
    }
    if (!choice.permitted_by.empty()) {
        std::vector<std::string_view> ids(choice.permitted_by.size());
        std::transform(choice.permitted_by.begin(), choice.permitted_by.end(), ids.begin(),
                       [&](Rule rule) { return id_of(rule, game.rules()); });
        parts.push_back(msg("legal.permitted-by", {{"rules", or_list(ids)}}));
    }
    for (const Rule rule : choice.limited_by) {
        parts.push_back(msg("legal.limited-by", {{"rule", id_of(rule, game.rules())}}));
    }
    return list_of(Message::Joiner::Semicolon, std::move(parts));
}

}  // namespace dust
