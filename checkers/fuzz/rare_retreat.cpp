#include "checkers/fuzz/rare_retreat.hpp"

#include "checkers/fuzz/action_checker.hpp"
#include "dsl/source/source.hpp"
#include "engine/holdings.hpp"
#include "engine/routes.hpp"

namespace dust {
namespace {

// One sea unit in each free sea within two links of the target, as far as the supply goes.
void give_sea_route(const Game& game, const State& state, AreaId target, Position& position) {
    const PlayerId defender = state.owner(target);
    const Units placed = army(game, state, defender);
    const Map& map = game.map();
    AreaSet seas = map.links(target) & map.sea;
    for (const AreaId sea : map.links(target) & map.sea) {
        seas |= map.links(sea) & map.sea;
    }
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        int left = game.unit(unit).terrain == Terrain::Sea ? game.unit(unit).supply - placed[unit] : 0;
        for (const AreaId sea : seas) {
            if (position.board[sea].owner == kNobody && left-- > 0) {
                position.board[sea] = {defender, Units::of(unit, 1)};
            }
        }
    }
}

}  // namespace

std::optional<RareRetreat> rare_retreat(const Game& game, const State& state, const Action& attack,
                                        Random& random) try {
    const AreaId target = attack.as<Attack>()->to;
    std::optional<Position> position = position_of(game, state);
    if (!position || !sides_alternate(attack.as<Attack>()->kind) || state.owner(target) == kNeutral) {
        return std::nullopt;
    }
    if (!state.is_live_capital(target) && random.one_in(3)) {
        position->board[target].owner = kNeutral;
    } else {
        give_sea_route(game, state, target, *position);
    }
    Events events;
    Verdict verdict;
    State altered = start(game, *position, events);
    // A trigger may end the battle at once.
    if (!attempt(game, altered, attack, verdict, events) || !altered.battle) {
        return std::nullopt;
    }
    const PlayerId defender = altered.battle->players.defender;
    const AreaSet places = (game.map().links(target) | reach_by_sea_route(game, altered, defender, target)) &
                           free_or_held_by(game, altered, defender);
    const AreaId to = places.empty() ? altered.battle->from : places.nth(random.below(places.size()));
    RareRetreat rare{std::move(*position), {defender, Retreat{altered.units(target).first_beyond({}), to}}};
    ActionChecker checker(game, altered);
    rare.breach = checker.compare_with_options(altered, rare.retreat);
    for (const Remark& violation : checker.verdict().violations()) {
        if (!is_house_rule(violation.rule)) {
            rare.refused_by.push_back(violation.rule);
        }
    }
    return rare;
} catch (const InputError&) {
    return std::nullopt;  // a house rule need not make sense in a position that play did not reach
}

}  // namespace dust
