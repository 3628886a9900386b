#include "dsl/read/position_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "dsl/read/house_state_reader.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "engine/state_fields.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Message not_in_phase(std::string_view key, Phase phase, const Message& reason) {
    return msg("given.wrong-phase", {{"key", key}, {"phase", word(phase)}, {"reason", reason}});
}

Phase read_starting_phase(const Node& node) {
    std::array<std::string_view, kStartingPhases.size()> words;
    std::transform(kStartingPhases.begin(), kStartingPhases.end(), words.begin(), word<Phase>);
    return kStartingPhases[read_choice(node, words, msg("noun.starting-phase"))];
}

AreaContents read_area_contents(const Node& node, const Names& names) {
    AreaContents contents;
    if (is_word(node, "free")) {
        return contents;
    }
    read_each(read_mapping(node, msg("wanted.contents")), [&](const Node::Entry& entry) {
        if (is_word(*entry.key, "owner")) {
            contents.owner = is_word(*entry.value, "none") ? kNobody : names.read_player_or_neutral(*entry.value);
        } else if (is_word(*entry.key, "centre")) {
            contents.centre = read_switch(*entry.value);
        } else {
            const UnitId unit = names.units.read(*entry.key, {"owner", "centre"});
            contents.units[unit] = read_count(*entry.value);
        }
    });
    return contents;
}

const std::vector<std::string_view>& given_keys() {
    static const std::vector<std::string_view> keys = [] {
        std::vector<std::string_view> all;
        for (const StateField& field : state_fields()) {
            if (field.given) {
                all.insert(field.key == "phase" ? all.begin() : all.end(), field.key);
            }
        }
        return all;
    }();
    return keys;
}

class PositionReader {
public:
    PositionReader(const Node& node, const Names& names, Problems& problems)
        : fields_(problems, node, verbatim("'given'"), given_keys()), names_(names), problems_(problems) {}

    Position read() {
        if (problems_.attempt([&] { position_.phase = read_starting_phase(fields_.require("phase")); })) {
            refuse_keys_of_other_phases();
        }
        read_sequence();
        read_seats();
        read_out();
        read_turn();
        read_house_state();
        read_board();
        read_homes();
        fields_.each_entry("supremacy", msg("wanted.supremacies"), [&](const Node& key, const Node& value) {
            const int supremacy = index_of(read_keyword<Supremacy>(key));
            position_.supremacy[supremacy] = names_.read_player_or_none(value);
        });
        fields_.optional(allowance_key(position_.phase),
                         [&](const Node& node) { position_.allowance = read_count(node); });
        return std::move(position_);
    }

private:
    bool in_setup() const { return position_.phase == Phase::ClaimCapital || position_.phase == Phase::Reinforce; }

    void refuse_keys_of_other_phases() const {
        const Phase phase = position_.phase;
        const auto refuse = [&](bool applies, std::string_view key, const Message& reason) {
            if (applies && fields_.find(key) != nullptr) {
                fields_.forbid(key, not_in_phase(key, phase, reason));
            }
        };
        refuse(in_setup(), "round", msg("given.always-round-0"));
        refuse(phase == Phase::Cards, "turn", msg("given.nobodys-turn"));
        refuse(phase == Phase::Cards, "cards", msg("given.not-played"));
        refuse(phase == Phase::ClaimCapital, "turn", msg("given.first-in-order"));
        refuse(phase == Phase::ClaimCapital, "board", msg("given.empty-board"));
        refuse(allowance_key(phase) != "points", "points", msg("given.only-production"));
        refuse(phase != Phase::Movement, "moves_left", msg("given.only-movement"));
        refuse(phase != Phase::Combat, "attacks_left", msg("given.only-combat"));
    }

    void read_sequence() {
        position_.round = in_setup() ? 0 : kDefaultRound;
        fields_.optional("round", [&](const Node& round) { position_.round = read_count(round, in_setup() ? 0 : 1); });
        position_.order.resize(names_.player_count());
        std::iota(position_.order.begin(), position_.order.end(), 0);
        fields_.optional("order", [&](const Node& node) {
            std::vector<PlayerId> order = names_.read_players(node);
            for (PlayerId player = 0; player < names_.player_count(); ++player) {
                if (std::count(order.begin(), order.end(), player) == 0) {
                    node.fail(msg("given.order-incomplete", {{"player", in_quotes(names_.players.names()[player])}}));
                }
            }
            position_.order = std::move(order);
        });
    }

    void read_out() {
        fields_.optional("out", [&](const Node& node) {
            const std::vector<PlayerId> out = names_.read_players(node);
            if (!out.empty() && in_setup()) {
                node.fail(msg("given.out-in-setup"));
            }
            if (std::ssize(out) == names_.player_count()) {
                node.fail(msg("given.all-out"));
            }
            for (const PlayerId player : out) {
                position_.seats[player].out = true;
                if (!position_.seats[player].hand.empty()) {
                    node.fail(msg("given.out-with-hand", {{"player", in_quotes(names_.players.names()[player])}}));
                }
            }
        });
    }

    void read_turn() {
        position_.turn = default_turn(position_);
        fields_.optional("turn", [&](const Node& turn) {
            position_.turn = names_.players.read(turn);
            if (position_.seats[position_.turn].out) {
                turn.fail(msg("given.out-with-turn", {{"player", in_quotes(turn.text())}}));
            }
        });
    }

    void read_house_state() {
        auto& counters = position_.counters;
        fields_.optional("counters", [&](const Node& node) {
            read_counters(node, names_, [&](const CounterEntry& entry, const Node& stated) {
                if (const int value = read_counter_value(stated); value != names_.rules.counters[entry.counter].start) {
                    counters.emplace_back(entry, value);
                }
            });
        });
        std::sort(counters.begin(), counters.end(),
                  [](const auto& one, const auto& other) { return subject_of(one.first) < subject_of(other.first); });
        fields_.each_entry("used", msg("wanted.used"), [&](const Node& key, const Node& list) {
            const PlayerId actor = names_.read_player_or_none(key);
            read_action_list(list, names_, [&](Rule rule, const Node& item) {
                check_used(item, names_.rules.house_rule_of(rule).action, actor);
                position_.used.emplace_back(rule, actor);
            });
        });
        std::sort(position_.used.begin(), position_.used.end());
    }

    static void check_used(const Node& node, const NewAction& action, PlayerId actor) {
        const std::string name = in_quotes(action.name);
        if (!action.once) {
            node.fail(msg("given.used-no-once", {{"action", name}}));
        }
        if (action.by == TakenBy::Chance && actor != kNobody) {
            node.fail(msg("given.used-by-chance", {{"action", name}}));
        }
        if (action.by != TakenBy::Chance && actor == kNobody) {
            node.fail(msg("given.used-by-player", {{"action", name}}));
        }
        if (action.once == Span::Battle && action.during.count() == 1 && action.during[index_of(During::Battle)]) {
            node.fail(msg("given.used-in-battle", {{"action", name}}));
        }
    }

    template <class Read>
    void each_seat(std::string_view key, const Message& what, const Read& read) {
        fields_.each_entry(key, what, [&](const Node& player, const Node& value) {
            read(position_.seats[names_.players.read(player)], value);
        });
    }

    void read_seats() {
        position_.seats.resize(names_.player_count());
        each_seat("cards", msg("wanted.played-cards"),
                  [](Seat& seat, const Node& card) { seat.card = read_card(card); });
        each_seat("hands", msg("wanted.hands"), [](Seat& seat, const Node& hand) { seat.hand = read_cards(hand); });
        fields_.optional("discards", [&](const Node& cards) { position_.discards = read_cards(cards); });
        for (const StateField& field : player_counts()) {
            fields_.each_entry(field.key, msg("wanted.counts"), [&](const Node& key, const Node& value) {
                const PlayerId player = names_.players.read(key);
                (position_.*field.count)[player] = read_count(value);
            });
        }
    }

    void read_board() {
        position_.board.resize(names_.map.size());
        const bool homes_stated = fields_.find("capitals") != nullptr;
        fields_.each_entry("board", msg("wanted.board"), [&](const Node& key, const Node& value) {
            const auto [area, contents] = read_board_entry(key, value, names_);
            position_.board[area] = contents;
            check_board_entry(value, area, contents, names_);
            if (!homes_stated && names_.map.capitals.contains(area) && is_player(contents.owner)) {
                derive_home(key, area, contents.owner);
            }
        });
    }

    void read_homes() {
        AreaSet taken;
        each_seat("capitals", msg("wanted.homes"), [&](Seat& seat, const Node& capital) {
            const AreaId home = seat.home = names_.read_area_or_none(capital);
            if (home == kNoArea) {
                return;
            }
            if (position_.phase == Phase::ClaimCapital) {
                fields_.forbid("capitals", not_in_phase("capitals", position_.phase, msg("given.not-claimed")));
            }
            if (!names_.map.capitals.contains(home) || taken.contains(home)) {
                capital.fail(taken.contains(home)
                                 ? msg("given.home-taken", {{"area", in_quotes(capital.text())}})
                                 : msg("given.home-not-capital", {{"area", in_quotes(capital.text())}}));
            }
            taken.insert(home);
        });
    }

    void derive_home(const Node& key, AreaId capital, PlayerId owner) {
        if (const AreaId home = std::exchange(position_.seats[owner].home, capital); home != kNoArea) {
            key.fail(msg("given.two-capitals", {{"player", names_.players.names()[owner]},
                                                {"one", names_.map.areas[home].name},
                                                {"other", key.text()}}));
        }
    }

    Fields fields_;
    const Names& names_;
    Problems& problems_;
    Position position_;
};

}  // namespace

Position read_position(const Node& node, const Names& names) {
    return read_strictly([&](Problems& problems) { return PositionReader(node, names, problems).read(); });
}

std::pair<AreaId, AreaContents> read_board_entry(const Node& key, const Node& value, const Names& names) {
    std::pair<AreaId, AreaContents> entry;
    read_all([&] { entry.first = names.areas.read(key); }, [&] { entry.second = read_area_contents(value, names); });
    return entry;
}

void check_board_entry(const Node& node, AreaId area, const AreaContents& contents, const Names& names) {
    const std::string& name = names.map.areas[area].name;
    const Terrain terrain = names.map.terrain(area);
    if (contents.units.empty() != (contents.owner == kNobody)) {
        node.fail(contents.owner == kNobody ? msg("given.no-owner", {{"area", in_quotes(name)}})
                                            : msg("given.no-units", {{"area", in_quotes(name)}}));
    }
    for (UnitId unit = 0; unit < names.rules.unit_count(); ++unit) {
        if (const UnitType& type = names.rules.units[unit]; contents.units[unit] > 0 && type.terrain != terrain) {
            const Node* count = find_key(node, type.name);
            (count == nullptr ? node : *count)
                .fail(msg("given.wrong-terrain", {{"unit", in_quotes(type.name)},
                                                  {"unit_terrain", type.terrain},
                                                  {"area", in_quotes(name)},
                                                  {"area_terrain", terrain}}));
        }
    }
    if (contents.centre && terrain == Terrain::Sea) {
        find_key(node, "centre")->fail(msg("given.centre-at-sea", {{"area", in_quotes(name)}}));
    }
}

PlayerId default_turn(const Position& position) {
    const auto first = std::find_if(position.order.begin(), position.order.end(),
                                    [&](PlayerId player) { return !position.seats[player].out; });
    return position.phase == Phase::Cards || first == position.order.end() ? kNobody : *first;
}

std::string_view allowance_key(Phase phase) {
    return is_spending_phase(phase)   ? "points"
           : phase == Phase::Movement ? "moves_left"
           : phase == Phase::Combat   ? "attacks_left"
                                      : "";
}

}  // namespace dust
