#include "checkers/fuzz/game_case.hpp"

#include <utility>

#include "checkers/replay/replay.hpp"
#include "checkers/replay/resolve.hpp"
#include "checkers/replay/restart.hpp"
#include "dsl/read/position_reader.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

Map renumbered(const Map& whole, const std::vector<AreaId>& new_ids) {
    const auto kept = [&](const AreaSet& areas) {
        AreaSet rest;
        for (const AreaId area : areas) {
            if (new_ids[area] != kNoArea) {
                rest.insert(new_ids[area]);
            }
        }
        return rest;
    };
    Map map{"", {}, kept(whole.land), kept(whole.sea), kept(whole.capitals), kept(whole.vk), whole.groups};
    for (AreaId id = 0; id < whole.size(); ++id) {
        if (new_ids[id] != kNoArea) {
            Area& area = map.areas.emplace_back(whole.areas[id]);
            area.links = kept(area.links);
            area.adjacent_capitals = kept(area.adjacent_capitals);
        }
    }
    for (Group& group : map.groups) {
        group.areas = kept(group.areas);
    }
    return map;
}

template <class T>
void close_up(PerPlayer<T>& values, PlayerId dropped) {
    std::shift_left(values.begin() + dropped, values.end(), 1);
    values.back() = T{};
}

// Areas and players that are dropped become -1, and their entries go.
template <class Renumber>
void renumber_counters(Position& given, const Ruleset& rules, CounterIndex kind, const Renumber& renumber) {
    for (auto& [entry, value] : given.counters) {
        const std::vector<CounterIndex>& per = rules.counters[entry.counter].per;
        for (std::size_t i = 0; i < per.size(); ++i) {
            if (per[i] == kind) {
                renumber(entry.indices[i]);
            }
        }
    }
    std::erase_if(given.counters, [](const auto& one) { return one.first.indices[0] < 0 || one.first.indices[1] < 0; });
}

void cut_to_stock(const State& state, Force& force) {
    const Units stock = state.units(force.from);
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        force.units[unit] = std::min(force.units[unit], stock[unit]);
    }
}

}  // namespace

GameCase case_of(const Scenario& scenario, int steps) {
    // A case has only actions, so it starts after any correction.
    const auto sets = [](const Step& step) { return !step.set.empty(); };
    if (std::any_of(scenario.steps.begin(), scenario.steps.begin() + steps, sets)) {
        const Scenario later = restarted(scenario, steps);
        if (std::any_of(later.steps.begin(), later.steps.end(), sets)) {
            throw InputError("", msg("fuzz.after-set"));
        }
        return case_of(later, static_cast<int>(later.steps.size()));
    }
    GameCase played{scenario, {}};
    played.setting.steps.clear();
    played.setting.expect = {};
    played.setting.seed = 0;
    for (const Frame& frame : replay(scenario, {.keep_frames = true, .last_step = steps}).frames) {
        if (frame.action && frame.violations.empty()) {
            played.actions.push_back(*frame.action);
        }
    }
    return played;
}

Scenario scenario_of(const GameCase& played) {
    Scenario scenario = played.setting;
    const Game game = scenario.game();
    Events events;
    State state = scenario.start(game, events);
    for (const Action& action : played.actions) {
        scenario.steps.push_back(step_for(game, state, action));
        if (&action != &played.actions.back()) {
            apply(game, state, action, events);
        }
    }
    return scenario;
}

Action refitted(const Game& game, const State& state, Action action) {
    if (action.by != kNobody && action.verb() != Verb::Retreat && action.verb() != Verb::Use) {
        action.by = default_actor(state);
    }
    for_each_field(action.body, [&]<class Kind>(const Kind& /*field*/, [[maybe_unused]] auto& value) {
        if constexpr (std::is_same_v<Kind, ForceField>) {
            for_each_force(value, [&](Force& force) { cut_to_stock(state, force); });
        }
    });
    if (auto* produce = std::get_if<Produce>(&action.body)) {
        produce->to = game.only(produce->units, Terrain::Sea).empty() ? kNoArea : produce->to;
    } else if (auto* roll = std::get_if<Roll>(&action.body); roll != nullptr && state.battle) {
        for (const Side side : kSides) {
            if (state.battle->rolls(side)) {
                roll->of(side) = {std::min(roll->of(side).hits, dice_of(game, state, side))};
            }
        }
    }
    return action;
}

GameCase without_areas(GameCase whole, const AreaSet& dropped) {
    std::vector<AreaId> new_ids;
    for (AreaId area = 0, next = 0; area < whole.setting.map->size(); ++area) {
        new_ids.push_back(dropped.contains(area) ? kNoArea : next++);
    }
    const auto renumber = [&](AreaId& area) { area = area == kNoArea ? kNoArea : new_ids[area]; };
    whole.setting.map = std::make_shared<const Map>(renumbered(*whole.setting.map, new_ids));
    if (std::optional<Position>& given = whole.setting.given) {
        renumber_counters(*given, *whole.setting.rules, CounterIndex::Area, renumber);
        AreaId area = 0;
        std::erase_if(given->board, [&](const AreaContents&) { return dropped.contains(area++); });
        for (Seat& seat : given->seats) {
            renumber(seat.home);
        }
    }
    for (Action& action : std::exchange(whole.actions, {})) {
        bool possible = true;
        for_each_area(action.body, [&](AreaId& area, bool /*origin*/) {
            possible = possible && !dropped.contains(area);
            renumber(area);
        });
        if (possible) {
            whole.actions.push_back(std::move(action));
        }
    }
    return whole;
}

GameCase without_player(GameCase whole, PlayerId dropped, PlayerId successor) {
    const auto renumber = [&](PlayerId& player) {
        player = player == dropped ? kNobody : player - (is_player(player) && player > dropped ? 1 : 0);
    };
    whole.setting.players.erase(whole.setting.players.begin() + dropped);
    close_up(whole.setting.colours, dropped);
    if (std::optional<Position>& given = whole.setting.given) {
        given->seats.erase(given->seats.begin() + dropped);
        for (const StateField& field : player_counts()) {
            close_up(*given.*field.count, dropped);
        }
        std::erase(given->order, dropped);
        std::for_each(given->order.begin(), given->order.end(), renumber);
        std::for_each(given->supremacy.begin(), given->supremacy.end(), renumber);
        if (std::all_of(given->seats.begin(), given->seats.end(), [](const Seat& seat) { return seat.out; })) {
            given->seats.front().out = false;
        }
        renumber(given->turn);
        given->turn = given->turn == kNobody ? default_turn(*given) : given->turn;
        renumber_counters(*given, *whole.setting.rules, CounterIndex::Player, renumber);
        std::erase_if(given->used, [&](const auto& one) { return one.second == dropped; });
        for (auto& [action, actor] : given->used) {
            renumber(actor);
        }
        for (AreaContents& contents : given->board) {
            contents.owner = contents.owner == dropped ? successor : contents.owner;
            renumber(contents.owner);
            contents.units = contents.owner == kNobody ? Units{} : contents.units;
        }
    }
    for (Action& action : std::exchange(whole.actions, {})) {
        bool possible = true;
        if (auto* use = std::get_if<Use>(&action.body)) {
            for (FieldValue& value : use->values) {
                if (value.kind == TakeKind::Player) {
                    value.number = value.number == dropped ? successor : value.number;
                    possible = possible && value.number != kNobody;
                    renumber(value.number);
                }
            }
        } else if (auto* deal = std::get_if<Deal>(&action.body)) {
            close_up(deal->hands, dropped);
        } else if (auto* play = std::get_if<Play>(&action.body)) {
            close_up(play->cards, dropped);
        }
        action.by = action.by == dropped && successor != kNobody ? successor : action.by;
        if (possible && action.by != dropped && action.body != ActionBody(Play{})) {
            renumber(action.by);
            whole.actions.push_back(std::move(action));
        }
    }
    return whole;
}

}  // namespace dust
