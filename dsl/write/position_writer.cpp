#include <algorithm>

#include "dsl/read/position_reader.hpp"
#include "dsl/write/writers.hpp"

namespace dust {
namespace {

// `value_of` gives an empty Doc for a player who is to be left out.
template <class ValueOf>
Doc by_player(const Game& game, const Position& position, ValueOf value_of) {
    Doc doc = Doc::mapping().on_one_line();
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        doc.set_unless_empty(game.player_name(player), value_of(position.seats[player]));
    }
    return doc;
}

// Whether a reader would find the same homes from the board alone.
bool homes_follow_the_board(const Game& game, const Position& position) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        for (const AreaId capital : game.map().capitals) {
            if ((position.board[capital].owner == player) != (position.seats[player].home == capital)) {
                return false;
            }
        }
    }
    return true;
}

void add_house_state(Doc& doc, const Game& game, const Position& position) {
    Doc out = Doc::list().on_one_line();
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (position.seats[player].out) {
            out.add(game.player_name(player));
        }
    }
    doc.set_unless_empty("out", out);
    Doc counters = Doc::mapping().on_one_line();
    for (const auto& [entry, value] : position.counters) {
        Doc* at = &counters;
        for (const std::string_view key : path_of(game, entry)) {
            at = &(*at)[key];
        }
        *at = value;
    }
    doc.set_unless_empty("counters", counters);
    Doc used = Doc::mapping().on_one_line();
    for (const auto& [action, actor] : position.used) {
        Doc& list = used[game.player_name(actor)];
        if (list.kind() == Doc::Kind::Null) {
            list = Doc::list();
        }
        list.add(game.new_action(action).name);
    }
    doc.set_unless_empty("used", used);
}

}  // namespace

Doc write_units(const Ruleset& rules, const Units& units) {
    Doc doc = Doc::mapping().on_one_line();
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        if (units[unit] != 0) {
            doc[rules.units[unit].name] = units[unit];
        }
    }
    return doc;
}

Doc write_cards(const std::vector<Card>& cards) {
    Doc doc = Doc::list().on_one_line();
    for (const Card& card : cards) {
        doc.add(to_string(card));
    }
    return doc;
}

Doc write_players(const Game& game, const std::vector<PlayerId>& players) {
    Doc doc = Doc::list().on_one_line();
    for (const PlayerId player : players) {
        doc.add(game.player_name(player));
    }
    return doc;
}

Doc write_area_contents(const Game& game, const AreaContents& contents) {
    Doc doc = Doc("free").on_one_line();
    if (contents.owner != kNobody) {
        doc["owner"] = game.player_name(contents.owner);
    }
    const Doc units = write_units(game.rules(), contents.units);
    for (std::size_t i = 0; i < units.keys().size(); ++i) {
        doc[units.keys()[i]] = units.items()[i];
    }
    if (contents.centre) {
        doc["centre"] = true;
    }
    return doc;
}

Doc write_position(const Game& game, const Position& position) {
    Doc doc = Doc::mapping({{"phase", word(position.phase)}});
    if (position.round != 0 && position.round != kDefaultRound) {
        doc["round"] = position.round;
    }
    if (!std::is_sorted(position.order.begin(), position.order.end())) {
        doc["order"] = write_players(game, position.order);
    }
    if (position.turn != kNobody && position.turn != default_turn(position)) {
        doc["turn"] = game.player_name(position.turn);
    }
    if (position.allowance) {
        doc[allowance_key(position.phase)] = *position.allowance;
    }
    doc.set_unless_empty(
        "cards", by_player(game, position, [](const Seat& seat) { return seat.card ? to_string(*seat.card) : ""; }));
    doc.set_unless_empty("hands", by_player(game, position, [](const Seat& seat) { return write_cards(seat.hand); }));
    doc.set_unless_empty("discards", write_cards(position.discards));
    for (const StateField& field : player_counts()) {
        doc.set_unless_empty(field.key, by_player(game, position, [&](const Seat& seat) {
                                 const Score count = (position.*field.count)[&seat - position.seats.data()];
                                 return count == 0 ? Doc() : Doc(count);
                             }));
    }
    if (!homes_follow_the_board(game, position)) {
        doc["capitals"] = by_player(game, position, [&](const Seat& seat) { return game.area_name(seat.home); });
    }
    Doc supremacies = Doc::mapping().on_one_line();
    for (const Supremacy supremacy : kSupremacies) {
        if (const PlayerId holder = position.supremacy[index_of(supremacy)]; holder != kNobody) {
            supremacies[word(supremacy)] = game.player_name(holder);
        }
    }
    doc.set_unless_empty("supremacy", supremacies);
    add_house_state(doc, game, position);
    for (AreaId area = 0; area < game.area_count(); ++area) {
        if (position.board[area] != AreaContents{}) {
            doc["board"][game.area_name(area)] = write_area_contents(game, position.board[area]);
        }
    }
    return doc;
}

}  // namespace dust
