#include "checkers/compare/battle_stager.hpp"

#include <algorithm>
#include <numeric>

#include "checkers/compare/odds_shift.hpp"
#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/model/carry_over.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/source/limits.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Position bare_position(const Game& game) {
    Position position;
    position.order.resize(game.player_count());
    std::iota(position.order.begin(), position.order.end(), 0);
    position.seats.resize(game.player_count());
    position.board.resize(game.area_count());
    return position;
}

// Only of the first type that it has.
Units plain_army(const Units& units, int count) {
    return Units::of(units.first_beyond({}), count);
}

}  // namespace

State open_staged(const Game& game, const Staging& staging, const Ruleset& drawn_under) {
    const Matchup& matchup = staging.matchup;
    Position position = staging.around ? carried_over(*staging.around, drawn_under, game.rules()) : bare_position(game);
    position.phase = Phase::Combat;
    position.round = staging.round;
    position.turn = staging.players.attacker;
    position.allowance.reset();
    position.seats[position.turn].out = false;
    for (const Side side : kSides) {
        position.board[staging.areas[side]] = {staging.players[side], matchup.units[side],
                                               side == Side::Defender && matchup.centre};
    }
    for (Seat& seat : position.seats) {
        seat.home = seat.home == staging.areas.defender ? kNoArea : seat.home;
    }
    if (matchup.capital) {
        position.seats[staging.players.defender].home = staging.areas.defender;
    }
    Events events;
    State state = start(game, position, events);
    state.attacks_left = std::max(state.attacks_left - 1, 0);
    open_battle(game, state, staging.players.attacker,
                {matchup.kind, {staging.areas.attacker, matchup.units.attacker}, staging.areas.defender}, events);
    return state;
}

Staging plainest(Staging staging, const std::function<bool(const Staging&)>& fits) {
    using Simplify = void (*)(Staging&);
    for (const Simplify simplify : std::initializer_list<Simplify>{
             [](Staging& one) { one.around.reset(); },
             [](Staging& one) {
                 one.players = {0, 1};
             },
             [](Staging& one) {
                 one.seats = one.around ? one.seats : 1 + std::max(one.players.attacker, one.players.defender);
             },
             [](Staging& one) { one.round = kDefaultRound; }, [](Staging& one) { one.matchup.capital = false; },
             [](Staging& one) { one.matchup.centre = false; },
             [](Staging& one) { one.matchup.units.attacker = plain_army(one.matchup.units.attacker, 3); },
             [](Staging& one) { one.matchup.units.defender = plain_army(one.matchup.units.defender, 2); }}) {
        Staging plainer = staging;
        simplify(plainer);
        if (fits(plainer)) {
            staging = std::move(plainer);
        }
    }
    return staging;
}

BattleStager::BattleStager(std::array<SharedRules, 2> rulesets, std::shared_ptr<const Map> map, const std::string& code)
    : rulesets_(std::move(rulesets)),
      map_(std::move(map)),
      settings_({rulesets_[0], rulesets_[1]}, map_),
      named_(AreaSet::where(map_->size(), [&](AreaId area) { return has_string(code, map_->areas[area].name); })) {
    for (const Group& group : map_->groups) {
        named_ |= has_string(code, group.name) ? group.areas : AreaSet();
    }
    for (const Numeral& numeral : numerals_in(code)) {
        numbers_.push_back(static_cast<int>(std::min<double>(numeral.value, kMaxCount)));
    }
}

std::optional<Staging> BattleStager::draw(Random& random) {
    Staging staging;
    staging.matchup.kind =
        random.one_in(2) ? AttackKind::Land : static_cast<AttackKind>(random.below(kDeclaredAttackKinds));
    if (!draw_areas(staging, random) || !draw_armies(staging, random)) {
        return std::nullopt;
    }
    Scenario setting = settings_.generate(random);
    staging.around = std::move(setting.given);
    staging.seats = static_cast<int>(setting.players.size());
    staging.players.attacker = random.below(staging.seats);
    staging.players.defender = (staging.players.attacker + random.between(1, staging.seats - 1)) % staging.seats;
    staging.round = draw_number(random, kMaxCount);
    staging.matchup.capital = map_->capitals.contains(staging.areas.defender) && random.one_in(2);
    staging.matchup.centre = map_->land.contains(staging.areas.defender) && random.one_in(2);
    return staging;
}

const std::array<Game, 2>& BattleStager::games(const Staging& staging) {
    if (!games_.contains(staging.seats)) {
        // Each knows the cards of both, in one order, so that a state means the same in either.
        const auto game_under = [&](Ruleset rules) {
            rules.deck = rulesets_[0]->deck;
            return Game(std::make_shared<const Ruleset>(std::move(rules)), map_, default_players(staging.seats),
                        lua_interpreter(), rulesets_[1]->deck);
        };
        games_.emplace(staging.seats, std::array{game_under(*rulesets_[0]), game_under(*rulesets_[1])});
    }
    return games_.at(staging.seats);
}

Message BattleStager::in_words(const Staging& staging) const {
    const std::vector<std::string> players = default_players(staging.seats);
    return msg("diff.staged-battle", {{"battle", matchup_in_words(staging.matchup, *rulesets_[0])},
                                      {"kind", staging.matchup.kind},
                                      {"attacker", players[staging.players.attacker]},
                                      {"from", map_->areas[staging.areas.attacker].name},
                                      {"defender", players[staging.players.defender]},
                                      {"to", map_->areas[staging.areas.defender].name},
                                      {"round", staging.round},
                                      {"seats", staging.seats},
                                      {"around", staging.around.has_value()}});
}

int BattleStager::draw_number(Random& random, int most) const {
    const int number = numbers_.empty() || random.one_in(2)
                           ? random.between(1, 4)
                           : numbers_[random.below(static_cast<int>(numbers_.size()))] + random.between(-1, 1);
    return std::clamp(number, 1, most);
}

bool BattleStager::draw_areas(Staging& staging, Random& random) const {
    const AttackKind kind = staging.matchup.kind;
    const auto is_coast = [&](AreaId area) { return !(map_->links(area) & map_->sea).empty(); };
    const auto sites = [&](Side side) {
        return kind == AttackKind::Amphibious ? map_->land & AreaSet::where(map_->size(), is_coast)
                                              : map_->all(terrain_of(kind, side));
    };
    const auto place = [&](Side side, const AreaSet& areas) {
        staging.areas[side] = areas.empty() ? kNoArea : areas.nth(random.below(areas.size()));
        return !areas.empty();
    };
    const Side first = random.one_in(4) ? Side::Attacker : Side::Defender;
    const AreaSet& favoured = named_.empty() ? map_->capitals : named_;
    if (!place(first, random.one_in(2) ? sites(first) & favoured : sites(first))) {
        return false;
    }
    AreaSet others = sites(opposite(first));
    others.erase(staging.areas[first]);
    return place(opposite(first), kind == AttackKind::Amphibious ? others : others & map_->links(staging.areas[first]));
}

bool BattleStager::draw_armies(Staging& staging, Random& random) {
    constexpr int kLargestStack = 12;
    const Game& game = games(staging)[0];
    const AttackKind kind = staging.matchup.kind;
    Units stock;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        stock[unit] = std::min({game.unit(unit).supply, rulesets_[1]->units[unit].supply, kLargestStack});
    }
    for (const Side side : kSides) {
        Units able = game.only(stock, terrain_of(kind, side));
        able = side == Side::Attacker ? able_to(game, able, kind) : able;
        if (able.empty()) {
            return false;
        }
        for (int stacks = random.between(1, 2); stacks > 0;) {
            if (const UnitId unit = random.below(game.unit_count()); able[unit] > 0) {
                staging.matchup.units[side][unit] = draw_number(random, able[unit]);
                --stacks;
            }
        }
    }
    return true;
}

}  // namespace dust
