#include "checkers/fuzz/simplify.hpp"

#include "dsl/read/position_reader.hpp"

namespace dust {
namespace {

// Runs of half of `size`, then of a quarter, and so on down to single items. Short runs start at every item.
template <class Visit>
void for_each_run(int size, Visit visit) {
    constexpr int kShort = 4;
    for (int length = (size + 1) / 2; length > 0; length = length > kShort ? (length + 1) / 2 : length - 1) {
        for (int first = 0; first<size; first += length> kShort ? length : 1) {
            visit(first, std::min(first + length, size));
        }
    }
}

// Offers the values between `least` and the number that `field` finds, the lowest first.
template <class Field>
void lower(Edits& edits, std::int64_t value, std::int64_t least, Field field) {
    for (std::int64_t cut = value - least; cut > 0; cut /= 2) {
        edits.emplace_back([=](GameCase& edited) {
            auto& number = field(edited);
            number = static_cast<std::remove_reference_t<decltype(number)>>(value - cut);
        });
    }
}

template <class Field>
void lower_units(Edits& edits, const Units& units, Field field) {
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        lower(edits, units[unit], units[unit] == units.total() ? 1 : 0,
              [=](GameCase& edited) -> int& { return field(edited)[unit]; });
    }
}

Position& given_of(GameCase& edited) {
    return *edited.setting.given;
}

template <class Item>
void shorter_list(Edits& edits, const Position& given, std::vector<Item> Position::*list) {
    const auto size = static_cast<int>((given.*list).size());
    const auto drop = [&](int first, int end) {
        edits.emplace_back([=](GameCase& edited) {
            std::vector<Item>& items = given_of(edited).*list;
            items.erase(items.begin() + first, items.begin() + end);
        });
    };
    if (size > 1) {
        drop(0, size);
    }
    for_each_run(size, drop);
}

// Each goes towards its start, from above or from below.
void plainer_counters(Edits& edits, const Position& given, const Ruleset& rules) {
    shorter_list(edits, given, &Position::counters);
    for (std::size_t index = 0; index < given.counters.size(); ++index) {
        const auto& [entry, value] = given.counters[index];
        const int excess = value - rules.counters[entry.counter].start;
        for (int cut = excess - (excess > 0 ? 1 : -1); cut != 0; cut /= 2) {
            edits.emplace_back([=](GameCase& edited) { given_of(edited).counters[index].second -= cut; });
        }
    }
}

void plainer_seat(Edits& edits, const Seat& seat, PlayerId player) {
    const auto seat_of = [=](GameCase& edited) -> Seat& { return given_of(edited).seats[player]; };
    if (seat.card) {
        edits.emplace_back([=](GameCase& edited) { seat_of(edited).card.reset(); });
    }
    for (int card = 0; card < std::ssize(seat.hand); ++card) {
        edits.emplace_back([=](GameCase& edited) { seat_of(edited).hand.erase(seat_of(edited).hand.begin() + card); });
    }
    if (seat.out) {
        edits.emplace_back([=](GameCase& edited) { seat_of(edited).out = false; });
    }
    if (seat.home != kNoArea) {
        edits.emplace_back([=](GameCase& edited) { seat_of(edited).home = kNoArea; });
    }
}

void plainer_area(Edits& edits, const AreaContents& contents, AreaId area) {
    const auto area_of = [=](GameCase& edited) -> AreaContents& { return given_of(edited).board[area]; };
    if (contents.owner != kNobody) {
        edits.emplace_back([=](GameCase& edited) { area_of(edited) = {.centre = area_of(edited).centre}; });
    }
    if (contents.centre) {
        edits.emplace_back([=](GameCase& edited) { area_of(edited).centre = false; });
    }
    lower_units(edits, contents.units, [=](GameCase& edited) -> Units& { return area_of(edited).units; });
}

// Moves the units of a player into another of its areas, which keeps the size of the army.
void gather_armies(Edits& edits, const Map& map, const Position& given) {
    for (AreaId from = 0; from < map.size(); ++from) {
        const auto can_take = [&](AreaId to) {
            return to != from && given.board[to].owner == given.board[from].owner &&
                   map.terrain(to) == map.terrain(from);
        };
        AreaId to = 0;
        while (to < map.size() && !can_take(to)) {
            ++to;
        }
        if (is_player(given.board[from].owner) && to < map.size()) {
            edits.emplace_back([=](GameCase& edited) {
                std::vector<AreaContents>& board = given_of(edited).board;
                board[to].units += board[from].units;
                board[from] = {.centre = board[from].centre};
            });
        }
    }
}

template <class Change>
Edit map_edit(Change change) {
    return [=](GameCase& edited) {
        Map map = *edited.setting.map;
        change(map);
        edited.setting.map = std::make_shared<const Map>(std::move(map));
    };
}

// Finds in an edited case the field with this key of the action at `index`.
template <class T>
auto field_at(std::size_t index, std::string_view key) {
    return [=](GameCase& edited) -> T& {
        T* found = nullptr;
        for_each_field(edited.actions[index].body, [&](const ActionField& field, [[maybe_unused]] auto& value) {
            if constexpr (std::is_convertible_v<decltype(&value), T*>) {
                found = field.key == key ? &value : found;
            }
        });
        return *found;
    };
}

void plainer_roll(Edits& edits, const Roll& roll, const std::function<Roll&(GameCase&)>& roll_of) {
    for (const Side side : kSides) {
        const auto shot_of = [=](GameCase& edited) -> Shot& { return roll_of(edited).of(side); };
        if (side == Side::Defender && !roll.reply) {
            continue;
        }
        if (roll.of(side).kill) {
            edits.emplace_back([=](GameCase& edited) { shot_of(edited).kill.reset(); });
        }
        lower(edits, roll.of(side).hits, 0, [=](GameCase& edited) -> int& { return shot_of(edited).hits; });
    }
}

}  // namespace

Edits fewer_actions(const GameCase& whole) {
    Edits edits;
    for_each_run(static_cast<int>(whole.actions.size()), [&](int first, int end) {
        edits.emplace_back([=](GameCase& edited) {
            edited.actions.erase(edited.actions.begin() + first, edited.actions.begin() + end);
        });
    });
    return edits;
}

Edits fewer_players(const GameCase& whole) {
    Edits edits;
    const auto count = static_cast<int>(whole.setting.players.size());
    for (PlayerId player = count - 1; player >= 0 && count > kMinPlayers; --player) {
        for (PlayerId successor = kNobody; successor < count; ++successor) {
            if (successor != player) {
                edits.emplace_back(
                    [=](GameCase& edited) { edited = without_player(std::move(edited), player, successor); });
            }
        }
    }
    return edits;
}

Edits smaller_map(const GameCase& whole) {
    const Map& map = *whole.setting.map;
    Edits edits;
    for_each_run(map.size(), [&](int first, int end) {
        const AreaSet run = AreaSet::where(end, [&](AreaId area) { return area >= first; });
        if (!(map.land - run).empty()) {
            edits.emplace_back([=](GameCase& edited) { edited = without_areas(std::move(edited), run); });
        }
    });
    // A map that keeps all its areas stays as it is, so that `world` can still be written by name.
    if (map.name.empty()) {
        for (int group = 0; group < std::ssize(map.groups); ++group) {
            edits.push_back(map_edit([=](Map& edited) { edited.groups.erase(edited.groups.begin() + group); }));
        }
        for (const AreaId area : map.vk) {
            edits.push_back(map_edit([=](Map& edited) { edited.vk.erase(area); }));
        }
        for (const AreaId area : map.capitals) {
            const auto is_home = [&](const Seat& seat) { return seat.home == area; };
            const std::optional<Position>& given = whole.setting.given;
            if (map.areas[area].adjacent_capitals.empty() &&
                (!given || std::none_of(given->seats.begin(), given->seats.end(), is_home))) {
                edits.push_back(map_edit([=](Map& edited) { edited.capitals.erase(area); }));
            }
        }
    }
    return edits;
}

Edits plainer_position(const GameCase& whole) {
    Edits edits;
    if (!whole.setting.given) {
        return edits;
    }
    const Position& given = *whole.setting.given;
    shorter_list(edits, given, &Position::discards);
    shorter_list(edits, given, &Position::used);
    plainer_counters(edits, given, *whole.setting.rules);
    if (given.allowance) {
        edits.emplace_back([](GameCase& edited) { given_of(edited).allowance.reset(); });
        lower(edits, *given.allowance, 0, [](GameCase& edited) -> int& { return *given_of(edited).allowance; });
    }
    if (given.round == 1) {
        edits.emplace_back([](GameCase& edited) { given_of(edited).round = kDefaultRound; });
    }
    lower(edits, given.round, kDefaultRound, [](GameCase& edited) -> int& { return given_of(edited).round; });
    if (!std::is_sorted(given.order.begin(), given.order.end())) {
        edits.emplace_back([](GameCase& edited) {
            Position& position = given_of(edited);
            std::sort(position.order.begin(), position.order.end());
            position.turn = position.phase == Phase::ClaimCapital ? position.order.front() : position.turn;
        });
    }
    for (int contest = 0; contest < std::ssize(given.supremacy); ++contest) {
        if (given.supremacy[contest] != kNobody) {
            edits.emplace_back([=](GameCase& edited) { given_of(edited).supremacy[contest] = kNobody; });
        }
    }
    for (PlayerId player = 0; player < std::ssize(given.seats); ++player) {
        plainer_seat(edits, given.seats[player], player);
        for (const StateField& field : player_counts()) {
            lower(edits, (given.*field.count)[player], 0, [player, count = field.count](GameCase& edited) -> Score& {
                return (given_of(edited).*count)[player];
            });
        }
    }
    for (AreaId area = 0; area < std::ssize(given.board); ++area) {
        plainer_area(edits, given.board[area], area);
    }
    gather_armies(edits, *whole.setting.map, given);
    return edits;
}

Edits plainer_actions(const GameCase& whole) {
    Edits edits;
    for (std::size_t index = 0; index < whole.actions.size(); ++index) {
        const auto plainer_force = [&](ForceField field, const Force& force) {
            lower_units(edits, force.units, [at = field_at<Force>(index, field.key)](GameCase& edited) -> Units& {
                return at(edited).units;
            });
        };
        for_each_field(
            whole.actions[index].body,
            Overloaded{plainer_force,
                       [&](ForceField field, const JoinedForce& force) {
                           if (!force.more.empty()) {
                               edits.emplace_back([at = field_at<JoinedForce>(index, field.key)](GameCase& edited) {
                                   at(edited).more.pop_back();
                               });
                           }
                           plainer_force(field, force);
                       },
                       [&](UnitsField field, const Units& units) {
                           lower_units(edits, units, field_at<Units>(index, field.key));
                       },
                       [&](NumberField field, int number) { lower(edits, number, 1, field_at<int>(index, field.key)); },
                       [&](ShotsField field, const Roll& roll) {
                           plainer_roll(edits, roll, field_at<Roll>(index, field.key));
                       },
                       [&](UseField field, const Use& use) {
                           const std::vector<Take>& takes = whole.setting.rules->house_rule_of(use.rule).action.takes;
                           for (std::size_t i = 0; i < takes.size(); ++i) {
                               if (takes[i].kind == TakeKind::Number) {
                                   lower(edits, use.values[i].number, takes[i].least,
                                         [i, at = field_at<Use>(index, field.key)](GameCase& edited) -> int& {
                                             return at(edited).values[i].number;
                                         });
                               }
                           }
                       },
                       IgnoreCards{}, Ignore<AnyAreaField, UnitField, KeywordField>{}});
    }
    return edits;
}

}  // namespace dust
