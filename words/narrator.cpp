#include "words/narrator.hpp"

#include <algorithm>

#include "engine/queries.hpp"
#include "engine/round_events.hpp"
#include "words/built_in_texts.hpp"
#include "words/direction.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr auto kColoursWithWords = word_list("red", "blue", "green", "yellow", "purple", "black", "orange", "white");

// Gives each field of an action as an argument of its verb's entry, under the field's key.
class ActionArguments {
public:
    ActionArguments(const Game& game, const Narrator& narrator, const Action& action, const State& before)
        : game_(game), narrator_(narrator), before_(before), by_(action.by) {
        arguments.emplace_back("player", narrator.actor(action.by));
    }

    void operator()(const AnyAreaField& field, AreaId area) {
        arguments.emplace_back(field.key, area == kNoArea ? Message{} : narrator_.area(area));
    }
    void operator()(UnitField field, UnitId unit) {
        arguments.emplace_back(field.key, narrator_.units(Units::of(unit, 1)));
    }
    void operator()(UnitsField field, const Units& units) { arguments.emplace_back(field.key, narrator_.units(units)); }
    void operator()(NumberField field, int number) { arguments.emplace_back(field.key, number); }
    void operator()(DrawnCardField field, const Card& card) { arguments.emplace_back(field.key, to_string(card)); }
    template <class Enum>
    void operator()(const KeywordField& field, Enum value) {
        arguments.emplace_back(field.key, value);
    }
    void operator()(HandsField /*field*/, const PerPlayer<std::vector<Card>>& /*hands*/) const {}

    void operator()(PlayedCardsField field, const PerPlayer<std::optional<Card>>& cards) {
        std::vector<Message> plays;
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            if (cards[player]) {
                plays.push_back(msg("action-part.play",
                                    {{"player", narrator_.player(player)}, {"card", to_string(*cards[player])}}));
            }
        }
        arguments.emplace_back(field.key, and_list(plays));
    }

    void operator()(ForceField field, const Force& force) {
        arguments.emplace_back(field.key, narrator_.area(force.from));
        arguments.emplace_back("units", narrator_.units(force.units));
    }

    void operator()(ForceField /*field*/, const JoinedForce& force) {
        std::vector<Message> parts(force.size());
        for (int i = 0; i < force.size(); ++i) {
            parts[i] = msg("action-part.force",
                           {{"units", narrator_.units(force[i].units)}, {"from", narrator_.area(force[i].from)}});
        }
        arguments.emplace_back("forces", and_list(parts));
    }

    void operator()(ShotsField field, const Roll& roll) {
        const auto side = [&](Side one) {
            return before_.battle ? narrator_.player(before_.battle->players[one]) : keyword(one);
        };
        arguments.emplace_back(field.key, roll.reply ? with_hint(shot(side(Side::Attacker), roll.shot),
                                                                 shot(side(Side::Defender), *roll.reply))
                                                     : shot(narrator_.actor(by_), roll.shot));
    }

    void operator()(UseField field, const Use& use) {
        const NewAction& action = game_.new_action(use.rule);
        std::vector<Message> fields;
        for (std::size_t i = 0; i < action.takes.size(); ++i) {
            fields.push_back(
                msg("action-part.field", {{"field", action.takes[i].name}, {"value", narrator_.value(use.values[i])}}));
        }
        arguments.emplace_back(field.key, action.name);
        arguments.emplace_back("fields", comma_list(fields));
        arguments.emplace_back("by_chance", action.by == TakenBy::Chance);
    }

    std::vector<Argument> arguments;

private:
    Message shot(const Message& shooter, const Shot& shot) const {
        const bool chooses = shot.kill && (shot.hits > 0 || !shot.kill->empty());
        return msg(
            "action-part.shot",
            {{"player", shooter}, {"hits", shot.hits}, {"kill", chooses ? narrator_.units(*shot.kill) : Message{}}});
    }

    const Game& game_;
    const Narrator& narrator_;
    const State& before_;
    PlayerId by_;
};

}  // namespace

Message Narrator::player_name(PlayerId player) const {
    const bool labels = naming_ == Naming::Labels;
    if (player == kNobody) {
        return msg("player.nobody");
    }
    const auto* colour = std::find(kColoursWithWords.begin(), kColoursWithWords.end(), game_.player_name(player));
    Message name = player == kNeutral                            ? msg("player.neutral")
                   : labels && colour != kColoursWithWords.end() ? msg_for("colour", *colour)
                                                                 : Message{};
    return name.empty() ? verbatim(game_.player_name(player)) : labels ? capitalised(name) : name;
}

Message Narrator::area_name(AreaId area) const {
    const bool labelled =
        naming_ == Naming::Labels && area != kNoArea && !trimmed(game_.map().areas[area].label).empty();
    return labelled ? label_of(game_.map(), game_.map().areas[area]) : verbatim(game_.area_name(area));
}

Message Narrator::in_a_sentence(Message name) const {
    const auto* text = std::get_if<std::string>(&name.content);
    return text != nullptr && naming_ == Naming::Labels ? verbatim(isolated(*text)) : std::move(name);
}

Message Narrator::player(PlayerId player) const {
    return in_a_sentence(player_name(player));
}

Message Narrator::actor(PlayerId player) const {
    return player == kNobody && naming_ == Naming::Labels ? msg("figure.somebody") : this->player(player);
}

Message Narrator::area(AreaId area) const {
    return in_a_sentence(area_name(area));
}

Message Narrator::value(const FieldValue& value) const {
    switch (value.kind) {
        case TakeKind::Area: return area(value.number);
        case TakeKind::Player: return player(value.number);
        case TakeKind::Unit: return unit_name(game_.unit(value.number), naming_);
        case TakeKind::Number: return {std::int64_t{value.number}};
        default: return verbatim(to_string(value.card));
    }
}

Message Narrator::counter(const CounterEntry& entry) const {
    constexpr std::array kKinds{TakeKind::Player, TakeKind::Area, TakeKind::Unit};
    const Counter& counter = game_.rules().counters[entry.counter];
    std::vector<Message> indices;
    for (std::size_t i = 0; i < counter.per.size(); ++i) {
        indices.push_back(value({kKinds[index_of(counter.per[i])], entry.indices[i]}));
    }
    // A label may be a whole phrase.
    const Message name = counter_name(counter, naming_);
    const bool quoted = naming_ == Naming::Labels && !counter.label.empty();
    return msg("effect.entry",
               {{"counter", quoted ? msg("effect.label", {{"label", name}}) : name}, {"indices", comma_list(indices)}});
}

Message Narrator::action(const Action& action, const State& before) const {
    ActionArguments told(game_, *this, action, before);
    ActionBody body = action.body;
    if (auto* retreat = std::get_if<Retreat>(&body)) {
        retreat->to = destination_of(before, action.by, *retreat);
    }
    for_each_field(std::as_const(body), told);
    Message text = msg_for("action", word(action.verb()), std::move(told.arguments));
    // Only a deal and chance have no player's name to start with, which would keep its letter case.
    const auto* use = action.as<Use>();
    const bool nameless =
        action.verb() == Verb::Deal || (use != nullptr && game_.new_action(use->rule).by == TakenBy::Chance);
    return naming_ == Naming::Labels && nameless ? capitalised(text) : text;
}

Message Narrator::particulars(const Remark& remark) const {
    std::vector<Argument> arguments;
    for (const Fact& fact : remark.facts()) {
        arguments.emplace_back(
            fact.name,
            std::visit(
                Overloaded{
                    [](std::int64_t number) { return Message{number}; }, [](bool truth) { return Message{truth}; },
                    [](const Card& card) { return verbatim(to_string(card)); },
                    [](const Keyword& keyword) { return msg_for(keyword.group, keyword.word); },
                    [&](PlayerName name) { return player(name.id); }, [&](AreaName name) { return area(name.id); },
                    [&](UnitName name) {
                        return name.id == kNoUnit ? Message{} : unit_name(game_.unit(name.id), naming_);
                    },
                    [&](UnitCount some) { return unit_count(game_.unit(some.unit), some.count, naming_); },
                    [&](RuleName name) { return verbatim(id_of(static_cast<Rule>(name.id), game_.rules())); },
                    [&](ActionName name) { return verbatim(game_.new_action(static_cast<Rule>(name.id)).name); },
                    [&](const CounterEntry& entry) { return counter(entry); },
                    [&](Rule house) { return verbatim(game_.rules().house_rule_of(house).expression.code); }},
                fact.value));
    }
    return msg_for(remark.id(), "", std::move(arguments));
}

std::vector<Message> Narrator::consequences(const Events& events) const {
    std::vector<Message> order;
    std::vector<Message> sentences;
    PerPlayer<Score> gains{};
    for (const Remark& event : events) {
        if (const auto place = event.as<TakesPlaceInOrder>()) {
            order.push_back(player(place->player.id));
        } else if (const auto change = event.as<SupremacyChangesHands>()) {
            sentences.push_back(
                msg("summary.supremacy", {{"supremacy", change->supremacy}, {"player", player(change->player.id)}}));
        } else if (const auto gain = vp_gained_in(event)) {
            gains[gain->first] += gain->second;
        }
    }
    std::vector<Message> scores;
    for (PlayerId id = 0; id < game_.player_count(); ++id) {
        if (const Decimal vp{static_cast<double>(gains[id]), 0, true}; gains[id] != 0) {
            scores.push_back(msg("summary.gain", {{"player", player(id)}, {"vp", vp}}));
        }
    }
    if (!order.empty()) {
        sentences.push_back(msg("summary.order", {{"players", comma_list(order)}}));
    }
    if (!scores.empty()) {
        sentences.push_back(msg("summary.scoring", {{"gains", comma_list(scores)}}));
    }
    return sentences;
}

Message Narrator::victory(const State& state) const {
    std::vector<Message> winners;
    for (PlayerId id = 0; id < game_.player_count(); ++id) {
        if (state.winner[id]) {
            winners.push_back(player(id));
        }
    }
    return winners.empty() ? Message{} : msg("summary.victory", {{"players", and_list(winners)}});
}

std::vector<std::string> names_of(const Map& map, const AreaSet& areas) {
    std::vector<std::string> names;
    for (const AreaId area : areas) {
        names.push_back(map.areas[area].name);
    }
    return names;
}

}  // namespace dust
