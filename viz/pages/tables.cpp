#include "viz/pages/tables.hpp"

#include "checkers/compare/changes.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/guesses.hpp"
#include "engine/parameters.hpp"
#include "words/language.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// What a ruleset declares under a key, if that is a counter, a function or a text.
std::optional<RichText> declared_under(const std::string& key, const Ruleset& rules, Language say) {
    for (const Counter& counter : rules.counters) {
        if (key == "counters." + counter.name) {
            return say(counter_name(counter, Naming::Labels));
        }
    }
    for (const Definition& function : rules.definitions) {
        if (key == "define." + function.name && !function.body.code.empty()) {
            return RichText::code(function.name + '(' + joined(function.parameters) + "): " + function.body.code);
        }
    }
    for (const UnitType& unit : rules.units) {
        if (key == "units." + unit.name + ".label" && !unit.label.empty()) {
            return say(unit_name(unit, Naming::Labels));
        }
    }
    if (key == "victory.text" && !rules.victory_text.empty()) {
        return say(sentence(Rule::ScoreVictory, rules, Naming::Labels));
    }
    return std::nullopt;
}

// One side of a change. Units are told in the reader's language, and the words of a ruleset file are set as code.
RichText changed_value(const std::string& key, const Doc& value, const Ruleset& rules, Language say) {
    if (value.kind() == Doc::Kind::Null) {
        return "–";
    }
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        if (rules.house[index].id == key && value.kind() == Doc::Kind::Mapping) {
            return say(sentence(house_rule(index), rules, Naming::Labels));
        }
    }
    for (const UnitType& unit : rules.units) {
        if (key == "units." + unit.name && value.kind() == Doc::Kind::Mapping) {
            return say(unit_in_words(unit, rules));
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (parameter.key == key && parameter.kind == ValueKind::Units) {
            return say(value_in_words(parameter, rules, Naming::Labels));
        }
    }
    if (std::optional<RichText> own = declared_under(key, rules, say)) {
        return std::move(*own);
    }
    if (!value.items().empty()) {
        std::vector<std::string> items(value.items().size());
        std::transform(value.items().begin(), value.items().end(), items.begin(),
                       [](const Doc& item) { return item.text(); });
        return joined(items);
    }
    const std::string& text = value.text();
    const bool is_number = text.find_first_not_of("-0123456789") == std::string::npos;
    return text.empty() ? "–" : is_number ? RichText(text) : RichText::code(text);
}

}  // namespace

Message abilities_of(const UnitType& unit, const Ruleset& rules) {
    std::vector<Message> parts;
    if (unit.shielded_by != kNoUnit) {
        parts.push_back(msg("book.shielded", {{"unit", unit_name(rules.units[unit.shielded_by], Naming::Labels)}}));
    }
    const auto add = [&](bool has, const Message& ability) { parts.push_back(has ? ability : Message{}); };
    add(unit.strategic, msg("book.strategic"));
    add(unit.transport, msg("book.transport"));
    add(unit.shore_dice > 0, msg("book.shore-dice", {{"dice", unit.shore_dice}}));
    add(unit.antisub_dice > 0, msg("book.antisub-dice", {{"dice", unit.antisub_dice}}));
    add(unit.supply == 0, msg("book.not-in-play"));
    return list_of(Message::Joiner::Semicolon, std::move(parts));
}

Message unit_in_words(const UnitType& unit, const Ruleset& rules) {
    return msg("book.unit", {{"terrain", unit.terrain},
                             {"cost", unit.cost},
                             {"dice", unit.dice},
                             {"initiative", unit.initiative},
                             {"supply", unit.supply},
                             {"abilities", abilities_of(unit, rules)}});
}

Message assumed_values(const Ruleset& rules) {
    std::vector<Message> values;
    std::vector<Message> units_with_dice;
    bool initiative = false;
    for (const Guess& guess : guesses_in(rules)) {
        if (guess.field != nullptr && guess.field->key == "dice") {
            units_with_dice.push_back(unit_name(rules.units[guess.unit], Naming::Labels));
        } else if (guess.field != nullptr) {
            initiative = true;
        } else if (guess.doubt == Doubt::Assumed) {
            values.push_back(guess.is_deck() ? msg("book.assumed-deck") : msg("book.assumed-centre"));
        }
    }
    values.push_back(initiative ? msg("book.assumed-initiative") : Message{});
    values.push_back(units_with_dice.empty() ? Message{}
                                             : msg("book.assumed-dice", {{"units", and_list(units_with_dice)}}));
    const Message all = list_of(Message::Joiner::Semicolon, values);
    return all.empty() ? all : msg("book.assumed", {{"values", all}});
}

void add_sources(Book& book, Language say) {
    book.paragraph(say(msg("book.sources")));
    TextTable table{{say(msg("book.column-source")), say(msg("book.column-meaning"))}};
    for (const std::string_view source : kWords<RuleSource>) {
        table.push_back({say(msg_for("source", source)), say(msg_for("book.source", source))});
    }
    book.table(table);
}

void add_units(Book& book, const Ruleset& rules, Language say) {
    TextTable table{{say(msg("book.column-unit")), say(msg("book.column-terrain")), say(msg("book.column-abilities")),
                     say(msg("book.column-cost")), say(msg("book.column-dice")), say(msg("book.column-initiative")),
                     say(msg("book.column-supply"))}};
    for (const UnitType& unit : rules.units) {
        table.push_back({RichText::strong(say(unit_name(unit, Naming::Labels))), say(keyword(unit.terrain)),
                         say(abilities_of(unit, rules))});
        for (const int number : {unit.cost, unit.dice, unit.initiative, unit.supply}) {
            table.back().emplace_back(say(Message{Grouped{number}}));
        }
    }
    book.table(table, 3);
    book.paragraph(say(msg("book.supply-and-deck", {{"cards", rules.deck.size()}})));
}

void add_counters(Book& book, const Ruleset& rules, Language say, Readers readers) {
    if (rules.counters.empty()) {
        return;
    }
    book.paragraph(say(msg("book.counters")));
    TextTable table{{say(msg("book.column-counter")), say(msg("book.column-name")), say(msg("book.column-per")),
                     say(msg("book.column-reset")), say(msg("book.column-start"))}};
    for (const Counter& counter : rules.counters) {
        std::vector<Message> per(counter.per.size());
        std::transform(counter.per.begin(), counter.per.end(), per.begin(),
                       [](CounterIndex index) { return msg_for("book.per", word(index)); });
        table.push_back({RichText::strong(say(counter_name(counter, Naming::Labels))), RichText::code(counter.name),
                         say(per.empty() ? msg("book.per-game") : and_list(per)),
                         say(msg("book.reset", {{"span", counter.reset}})), say(Message{Grouped{counter.start}})});
    }
    for (std::size_t row = 0; row < table.size() && readers == Readers::Players; ++row) {
        table[row].erase(table[row].begin() + 1);
    }
    book.table(table, table.front().size() - 1);
}

void add_card_abilities(Book& book, const Ruleset& rules, Language say) {
    if (rules.abilities.empty()) {
        return;
    }
    book.paragraph(say(msg("book.card-abilities")));
    TextTable table{{say(msg("book.column-ability")), say(msg("book.column-cards"))}};
    for (const Ability& ability : rules.abilities) {
        std::vector<std::string> cards(ability.cards.size());
        std::transform(ability.cards.begin(), ability.cards.end(), cards.begin(),
                       [](const Card& card) { return to_string(card); });
        table.push_back({RichText::strong(english_pattern("ability." + ability.name).empty()
                                              ? ability.name
                                              : say(msg_for("ability", ability.name))),
                         joined(cards)});
    }
    book.table(table);
}

void add_changes(Book& book, const Ruleset& rules, Language say) {
    TextTable table{{say(msg("book.column-what")), say(msg("book.column-standard")), say(msg("book.column-variant"))}};
    for (const Change& change : changes_between(*standard_rules(), rules)) {
        table.push_back({RichText::code(change.key), changed_value(change.key, change.a, *standard_rules(), say),
                         changed_value(change.key, change.b, rules, say)});
    }
    book.table(table);
}

}  // namespace dust
