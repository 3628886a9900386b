#include <fmt/format.h>

#include "dsl/write/writers.hpp"

namespace dust {
namespace {

Doc write_number(const Game& game, const StateField& field, std::int64_t number) {
    const auto id = static_cast<int>(number);
    switch (field.type) {
        case FieldType::Keyword: return field.words[id];
        case FieldType::Player: return game.player_name(id);
        case FieldType::Area: return game.area_name(id);
        case FieldType::Switch: return number != 0;
        case FieldType::Presence: return number != 0 ? Doc::mapping() : Doc("none");
        default: return number;
    }
}

}  // namespace

Doc write_value(const Game& game, const StateField& field, const Value& value) {
    return std::visit(
        Overloaded{[](NoBattle) { return Doc("none"); },
                   [&](std::int64_t number) { return write_number(game, field, number); },
                   [&](const std::vector<PlayerId>& players) { return write_players(game, players); },
                   [&](const std::vector<Card>& cards) {
                       return field.type == FieldType::Cards ? write_cards(cards)
                                                             : Doc(cards.empty() ? "none" : to_string(cards.front()));
                   },
                   [&](const AreaContents& contents) { return write_area_contents(game, contents); },
                   [](const std::vector<std::string>& names) { return Doc::list_of(names); },
                   [&](const Units& units) { return write_units(game.rules(), units); },
                   [](const Fraction& chance) { return Doc(fmt::format("{}/{}", chance.over, chance.under)); }},
        value);
}

std::vector<std::string_view> path_of(const Game& game, const CounterEntry& entry) {
    const Counter& counter = game.rules().counters[entry.counter];
    std::vector<std::string_view> path{counter.name};
    for (std::size_t i = 0; i < counter.per.size(); ++i) {
        const int index = entry.indices[i];
        path.push_back(counter.per[i] == CounterIndex::Player ? game.player_name(index)
                       : counter.per[i] == CounterIndex::Area ? game.area_name(index)
                                                              : std::string_view(game.unit(index).name));
    }
    return path;
}

std::vector<std::string_view> path_of(const Game& game, const StateField& field, int subject) {
    std::vector<std::string_view> path{field.key};
    if (field.subject == Subject::Entry) {
        path = path_of(game, entry_of(subject));
        path.insert(path.begin(), field.key);
    } else if (field.subject == Subject::Counter) {
        path.emplace_back(game.rules().counters[subject].name);
    } else if (field.subject == Subject::Actor) {
        path.push_back(game.player_name(subject));
    } else if (subject != kNoSubject) {
        path.push_back(field.subject == Subject::Area     ? game.area_name(subject)
                       : field.subject == Subject::Player ? game.player_name(subject)
                       : field.subject == Subject::Side   ? kWords<Side>[subject]
                                                          : kWords<Supremacy>[subject]);
    }
    if (!field.subkey.empty()) {
        path.insert(field.is_of_battle() ? path.begin() + 1 : path.end(), field.subkey);
    }
    return path;
}

Doc write_expectation(const Game& game, const Expectation& expectation) {
    Doc doc = Doc::mapping();
    for (const Statement& statement : expectation.statements) {
        const std::vector<std::string_view> path = path_of(game, *statement.field, statement.subject);
        // These have a line for each key below them.
        const bool tall = path.front() == "board" || path.front() == "hands" || path.front() == "counters";
        Doc* at = &doc[path.front()];
        for (std::size_t depth = 1; depth < path.size(); ++depth) {
            if (at->kind() == Doc::Kind::Null && (depth > 1 || !tall)) {
                *at = Doc::mapping().on_one_line();
            }
            at = &(*at)[path[depth]];
        }
        *at = write_value(game, *statement.field, statement.value);
    }
    Doc that = Doc::list();
    for (const Expression& expression : expectation.that) {
        that.add(expression.code);
    }
    doc.set_unless_empty("that", that);
    return doc;
}

}  // namespace dust
