#include "checkers/odds/matchup.hpp"

#include <fmt/format.h>

#include "checkers/odds/scripts.hpp"
#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/literals.hpp"
#include "engine/parameters.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct Battlefield {
    Map map;
    BySide<AreaId> areas;
    AreaId way_out = kNoArea;  // for the defender
};

// A name may be an area's or a group's, so each becomes both: an area with no links, and a group of just that area.
Battlefield battlefield_for(const Matchup& matchup, const std::vector<std::string>& elsewhere, bool retreats) {
    Battlefield field;
    Map& map = field.map;
    const auto add = [&](const std::string& name, Terrain terrain) {
        (terrain == Terrain::Sea ? map.sea : map.land).insert(map.size());
        map.areas.emplace_back().name = name;
        return map.size() - 1;
    };
    for (const std::string& name : elsewhere) {
        map.groups.emplace_back().name = name;
        map.groups.back().areas.insert(add(name, Terrain::Land));
    }
    const auto link = [&](AreaId one, AreaId other) {
        map.areas[one].links.insert(other);
        map.areas[other].links.insert(one);
    };
    for (const Terrain terrain : {Terrain::Land, Terrain::Sea}) {
        for (const Side side : kSides) {
            if (terrain_of(matchup.kind, side) == terrain) {
                field.areas[side] = add(side == Side::Attacker ? "origin" : "target", terrain);
            }
        }
        if (retreats && terrain_of(matchup.kind, Side::Defender) == terrain) {
            field.way_out = add("behind-target", terrain);
            link(field.areas.defender, field.way_out);
        }
    }
    if (matchup.kind != AttackKind::Amphibious) {
        link(field.areas.attacker, field.areas.defender);
    }
    if (matchup.capital) {
        map.capitals.insert(field.areas.defender);
    }
    return field;
}

// Red and blue fight. Other default players look on, as far as the house rules name them.
Game game_on_battlefield(const SharedRules& rules, const Battlefield& field) {
    std::vector<std::string> players = default_players(kMaxPlayers);
    const std::vector<const Expression*> expressions = rules->expressions();
    const auto names_the_last = [&](const Expression* expression) {
        return has_string(expression->code, players.back());
    };
    while (players.size() > kMinPlayers && std::none_of(expressions.begin(), expressions.end(), names_the_last)) {
        players.pop_back();
    }
    return {rules, std::make_shared<const Map>(field.map), players, lua_interpreter()};
}

std::vector<std::string> places_named_in_battle_rules(const Game& game, bool retreats) {
    constexpr std::size_t kMostPlaces = kMaxAreas - kSides.size() - 1;
    std::vector<std::string> places;
    for (const Expression* expression : expressions_of_battle(game.rules(), retreats)) {
        for (const std::string& name : resolve_strings(game, *expression).undeclared) {
            const auto same = [&](const std::string& known) { return same_word(known, name); };
            if (places.size() < kMostPlaces && std::none_of(places.begin(), places.end(), same)) {
                places.push_back(name);
            }
        }
    }
    return places;
}

void check_matchup(const Game& game, const Matchup& matchup) {
    const Terrain site = terrain_of(matchup.kind, Side::Defender);
    if (site == Terrain::Sea && (matchup.capital || matchup.centre)) {
        throw InputError("", msg("odds.site-at-sea", {{"kind", matchup.kind}, {"capital", matchup.capital}}));
    }
    const Units ready = game.only(matchup.units.attacker, terrain_of(matchup.kind, Side::Attacker));
    const BySide<Units> able{able_to(game, ready, matchup.kind), game.only(matchup.units.defender, site)};
    for (const Side side : kSides) {
        if (matchup.units[side].empty()) {
            throw InputError("", msg("odds.no-units", {{"side", side}}));
        }
        if (const UnitId unit = matchup.units[side].first_beyond(able[side]); unit != kNoUnit) {
            throw InputError("", msg("odds.unable-unit",
                                     {{"unit", game.unit(unit).name}, {"side", side}, {"kind", word(matchup.kind)}}));
        }
    }
}

// Puts one of the defender's units in its way out, if house rules forbid every retreat to it while it is free, and only
// then.
void hold_way_out_if_needed(const Game& game, State& state, AreaId way_out) {
    const PlayerId defender = state.battle->players.defender;
    const Units army = state.units_in_battle(Side::Defender);
    const auto is_barred = [&](const State& in) {
        bool barred = true;
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            if (army[unit] > 0) {
                Verdict verdict;
                check_house_rules(game, in, {defender, Retreat{unit, way_out}}, verdict);
                barred = barred && !verdict.allowed();
            }
        }
        return barred;
    };
    State held = state;
    held.place(way_out, defender, Units::of(army.first_beyond({}), 1));
    if (is_barred(state) && !is_barred(held)) {
        state = held;
    }
}

}  // namespace

StagedBattle stage(const SharedRules& rules, const Matchup& matchup, bool retreats) {
    constexpr BySide<PlayerId> kPlayers{0, 1};
    Battlefield field = battlefield_for(matchup, {}, retreats);
    Game game = game_on_battlefield(rules, field);
    check_matchup(game, matchup);
    std::vector<std::string> elsewhere = places_named_in_battle_rules(game, retreats);
    if (!elsewhere.empty()) {
        field = battlefield_for(matchup, elsewhere, retreats);
        game = game_on_battlefield(rules, field);
    }

    State state = start(game);
    state.round = 2;
    state.phase = Phase::Combat;
    state.attacks_left = kDefaultCard.combat - 1;
    for (const Side side : kSides) {
        state.played[kPlayers[side]] = {kDefaultCard, true};
        state.place(field.areas[side], kPlayers[side], matchup.units[side]);
    }
    state.home[kPlayers.defender] = matchup.capital ? field.areas.defender : kNoArea;
    state.set_centre(field.areas.defender, matchup.centre ? Centre::Working : Centre::None);
    Events events;
    open_battle(game, state, kPlayers.attacker,
                {matchup.kind, {field.areas.attacker, matchup.units.attacker}, field.areas.defender}, events);
    if (retreats) {
        hold_way_out_if_needed(game, state, field.way_out);
    }
    return {std::move(game), std::move(state), std::move(elsewhere)};
}

}  // namespace dust
