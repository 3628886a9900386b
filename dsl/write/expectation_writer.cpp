#include <fmt/format.h>

#include <span>

#include "dsl/write/writers.hpp"

namespace dust {
namespace {

// The first key of each Field, and the key below its subject or below `battle` if there is one.
constexpr std::array<std::pair<std::string_view, std::string_view>, index_of(Field::Winners) + 1> kPaths{{
    {"round", ""},           {"phase", ""},
    {"order", ""},           {"turn", ""},
    {"points", ""},          {"moves_left", ""},
    {"attacks_left", ""},    {"cards", ""},
    {"hands", ""},           {"hands", ""},
    {"capitals", ""},        {"tokens", "capital"},
    {"tokens", "vk"},        {"vp", ""},
    {"supremacy", ""},       {"board", ""},
    {"board", "centre"},     {"battle", ""},
    {"battle", "kind"},      {"battle", "from"},
    {"battle", "to"},        {"battle", "to_roll"},
    {"battle", "dice"},      {"battle", "hit_chance"},
    {"battle", "misses"},    {"battle", "attackers"},
    {"battle", "defenders"}, {"outcome", ""},
    {"winners", ""},
}};

Doc write_number(const Game& game, Field field, std::int64_t number) {
    const auto id = static_cast<int>(number);
    switch (field) {
        case Field::Phase: return kWords<Phase>[id];
        case Field::Outcome: return kWords<Outcome>[id];
        case Field::BattleKind: return kWords<AttackKind>[id];
        case Field::ToRoll: return kWords<Side>[id];
        case Field::Turn:
        case Field::Supremacy: return game.player_name(id);
        case Field::Home:
        case Field::BattleFrom:
        case Field::BattleTo: return game.area_name(id);
        case Field::Centre: return number != 0;
        case Field::BattleOpen: return number != 0 ? Doc::mapping() : Doc("none");
        default: return number;
    }
}

}  // namespace

Doc write_value(const Game& game, Field field, const Value& value) {
    return std::visit(
        Overloaded{[](NoBattle) { return Doc("no battle"); },
                   [&](std::int64_t number) { return write_number(game, field, number); },
                   [&](const std::vector<PlayerId>& players) { return write_players(game, players); },
                   [&](const std::vector<Card>& cards) {
                       return field == Field::Hand ? write_cards(cards)
                                                   : Doc(cards.empty() ? "none" : to_string(cards.front()));
                   },
                   [&](const AreaContents& contents) { return write_area_contents(game, contents); },
                   [&](const Units& units) { return write_units(game.rules(), units); },
                   [](const Fraction& chance) { return Doc(fmt::format("{}/{}", chance.over, chance.under)); }},
        value);
}

std::vector<std::string_view> path_of(const Game& game, Field field, int subject) {
    const auto [first, last] = kPaths[index_of(field)];
    std::vector<std::string_view> path{first};
    if (first == "board") {
        path.push_back(game.area_name(subject));
    } else if (subject != kNoSubject && first != "battle") {
        path.push_back(field == Field::Supremacy ? kWords<Supremacy>[subject] : game.player_name(subject));
    }
    if (!last.empty()) {
        path.push_back(last);
    }
    if (subject != kNoSubject && first == "battle") {
        path.push_back(kWords<Side>[subject]);
    }
    return path;
}

Doc write_expectation(const Game& game, const Expectation& expectation) {
    Doc doc = Doc::mapping();
    for (const Statement& statement : expectation.statements) {
        const std::vector<std::string_view> path = path_of(game, statement.field, statement.subject);
        Doc* at = &doc[path.front()];
        if (at->kind() == Doc::Kind::Null && path.front() != "board" && path.front() != "hands") {
            *at = Doc::mapping().on_one_line();
        }
        for (const std::string_view key : std::span(path).subspan(1)) {
            at = &(*at)[key];
        }
        *at = write_value(game, statement.field, statement.value);
    }
    Doc that = Doc::list();
    for (const Expression& expression : expectation.that) {
        that.add(expression.code);
    }
    doc.set_unless_empty("that", that);
    return doc;
}

}  // namespace dust
