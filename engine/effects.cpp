#include "engine/effects.hpp"

#include <algorithm>
#include <utility>

#include "engine/effect_events.hpp"
#include "engine/holdings.hpp"
#include "engine/house_values.hpp"
#include "engine/rules/cards.hpp"

namespace dust {
namespace {

DUST_REMARK(NotForThatPlayer, "mistake.not-a-player", PlayerName player;);
DUST_REMARK(NeedsABattle, "mistake.no-battle", );
DUST_REMARK(Bystander, "mistake.bystander", PlayerName player; AreaName area;);
DUST_REMARK(JoinsABombard, "mistake.joins-bombard", PlayerName player;);
DUST_REMARK(NotItsPhase, "mistake.allowance", Allowance allowance; Phase phase; bool scoring;);
DUST_REMARK(StrikeOutOfPlace, "mistake.strike", );
DUST_REMARK(SecondStrike, "mistake.second-strike", );
DUST_REMARK(WinInABattle, "mistake.win-in-battle", );
DUST_REMARK(EliminatedInSetup, "mistake.eliminate-in-setup", );

}  // namespace

void Effects::require_player(PlayerId player, bool may_be_neutral) const {
    require(is_player(player) || (may_be_neutral && player == kNeutral), NotForThatPlayer{player});
}

Side Effects::side_of(PlayerId player) const {
    require_player(player, true);
    require(state_.battle.has_value(), NeedsABattle{});
    const BySide<PlayerId>& players = state_.battle->players;
    require(player == players.attacker || player == players.defender,
            Bystander{.player = player, .area = state_.battle->to});
    return player == players.attacker ? Side::Attacker : Side::Defender;
}

bool Effects::may_enter(AreaId area, PlayerId player, UnitId unit) const {
    const std::optional<Battle>& battle = state_.battle;
    const PlayerId holder = battle && area == battle->from ? battle->players.attacker
                            : battle && area == battle->to ? battle->players.defender
                                                           : state_.owner(area);
    return (holder == player || holder == kNobody) && game_.unit(unit).terrain == game_.map().terrain(area);
}

Units Effects::chosen_in(AreaId area, UnitId unit, int count) const {
    return unit == kNoUnit ? state_.units(area) : Units::of(unit, std::min(count, state_.count(area, unit)));
}

// An origin's other units go before its attackers.
void Effects::take_from(AreaId area, const Units& units) {
    state_.remove(area, units);
    for (UnitId unit = 0; state_.battle && state_.battle->from == area && unit < game_.unit_count(); ++unit) {
        state_.battle->attackers[unit] = std::min(state_.battle->attackers[unit], state_.count(area, unit));
    }
}

int Effects::place(AreaId area, PlayerId player, UnitId unit, int count) {
    return add_units(area, player, unit, count, false);
}

int Effects::add_units(AreaId area, PlayerId player, UnitId unit, int count, bool in_battle) {
    require_player(player, true);
    const int room = player == kNeutral ? kMaxCount - state_.count(area, unit)
                                        : game_.unit(unit).supply - army(game_, state_, player)[unit];
    const int placed = may_enter(area, player, unit) ? std::max(0, std::min(count, room)) : 0;
    if (placed > 0) {
        state_.place(area, player, Units::of(unit, placed));
        tell(UnitsPlaced{.player = player, .units = {unit, placed}, .area = area, .in_battle = in_battle});
    }
    return placed;
}

int Effects::remove(AreaId area, UnitId unit, int count) {
    const Units removed = chosen_in(area, unit, count);
    for (UnitId type = 0; type < game_.unit_count(); ++type) {
        if (removed[type] > 0) {
            tell(UnitsRemoved{
                .player = state_.owner(area), .units = {type, removed[type]}, .area = area, .in_battle = false});
        }
    }
    take_from(area, removed);
    return removed.total();
}

int Effects::shift(AreaId from, AreaId to, UnitId unit, int count) {
    const PlayerId player = state_.owner(from);
    Units moved = chosen_in(from, unit, count);
    for (UnitId type = 0; type < game_.unit_count(); ++type) {
        moved[type] =
            from != to && may_enter(to, player, type) ? std::min(moved[type], kMaxCount - state_.count(to, type)) : 0;
        if (moved[type] > 0) {
            tell(UnitsShifted{.player = player, .units = {type, moved[type]}, .from = from, .to = to});
        }
    }
    take_from(from, moved);
    state_.place(to, player, moved);
    return moved.total();
}

int Effects::join(PlayerId player, UnitId unit, int count) {
    const bool attacks = side_of(player) == Side::Attacker;
    Battle& battle = *state_.battle;
    require(!attacks || battle.kind != AttackKind::Bombard, JoinsABombard{player});
    const int joined = add_units(attacks ? battle.from : battle.to, player, unit, count, true);
    battle.attackers[unit] += attacks ? joined : 0;
    return joined;
}

int Effects::destroy(PlayerId player, UnitId unit, int count) {
    const Side side = side_of(player);
    Battle& battle = *state_.battle;
    const AreaId area = side == Side::Attacker ? battle.from : battle.to;
    const int lost = std::min(count, state_.units_in_battle(side)[unit]);
    if (lost > 0) {
        battle.attackers[unit] -= side == Side::Attacker ? lost : 0;
        state_.remove(area, Units::of(unit, lost));
        tell(UnitsRemoved{.player = player, .units = {unit, lost}, .area = area, .in_battle = true});
    }
    return lost;
}

bool Effects::add_centre(AreaId area) {
    const bool added = game_.map().land.contains(area) && !state_.has_centre(area) &&
                       areas_with_centres(game_, state_).size() < game_.rules().centre_supply;
    if (added) {
        state_.set_centre(area, Centre::Working);
        tell(CentreChanged{.area = area, .added = true});
    }
    return added;
}

bool Effects::remove_centre(AreaId area) {
    const bool removed = state_.has_centre(area);
    if (removed) {
        state_.set_centre(area, Centre::None);
        tell(CentreChanged{.area = area, .added = false});
    }
    return removed;
}

bool Effects::discard(PlayerId player, const Card& card) {
    require_player(player, false);
    const CardId id = game_.find_card(card);
    const bool held = state_.copies(hand_of(player), id) > 0;
    if (held) {
        state_.add_copies(hand_of(player), id, -1);
        state_.add_copies(Zone::Discards, id, 1);
        tell(CardDiscarded{.player = player, .card = card});
    }
    return held;
}

bool Effects::draw(PlayerId player, const Card& card) {
    require_player(player, false);
    const CardId id = game_.find_card(card);
    const bool drawn =
        state_.copies(drawing_zone(state_), id) > 0 && state_.size(hand_of(player)) < game_.rules().hand_limit;
    if (drawn) {
        take_from_pile(game_, state_, card, events_);
        state_.add_copies(hand_of(player), id, 1);
        tell(CardTaken{.player = player, .card = card});
    }
    return drawn;
}

void Effects::add_vp(PlayerId player, int amount) {
    require_player(player, false);
    if (const Score change = std::max<Score>(amount, -state_.vp[player]); change != 0) {
        tell(VpChanged{
            .player = player, .gains = change > 0, .amount = std::abs(change), .total = state_.vp[player] += change});
    }
}

void Effects::add_to_allowance(Allowance allowance, int amount) {
    const bool scoring = moment_ == Moment::Scoring;
    require(!scoring && allowance_in(state_.phase) == allowance,
            NotItsPhase{.allowance = allowance, .phase = state_.phase, .scoring = scoring});
    int& left = state_.left(allowance);
    const auto change = std::clamp<std::int64_t>(std::int64_t{left} + amount, 0, kLargestAdjusted) - left;
    if (change != 0) {
        left += static_cast<int>(change);
        tell(AllowanceChanged{.player = state_.turn(),
                              .allowance = allowance,
                              .gains = change > 0,
                              .amount = std::abs(change),
                              .left = left});
    }
}

void Effects::set_counter(const CounterEntry& entry, int value) {
    const std::vector<CounterIndex>& per = game_.rules().counters[entry.counter].per;
    for (std::size_t i = 0; i < per.size(); ++i) {
        if (per[i] == CounterIndex::Player) {
            require_player(entry.indices[i], true);
        }
    }
    const int cell = game_.cell_of(entry);
    if (const int was = state_.house_cell(cell); was != value) {
        state_.set_house_cell(cell, value);
        tell(CounterSet{.entry = entry, .was = was, .value = value});
    }
}

void Effects::strike(AreaId from, AreaId to, int dice) {
    require(!moment_ && state_.phase == Phase::Combat && !state_.battle, StrikeOutOfPlace{});
    require(!deferred_.strike, SecondStrike{});
    require(!deferred_.anyone_wins(), WinInABattle{});
    deferred_.strike = {rule_, from, to, dice};
}

void Effects::call_off() {
    require(state_.battle.has_value(), NeedsABattle{});
    deferred_.called_off = true;
    tell(BattleCalledOff{state_.battle->to});
}

void Effects::eliminate(PlayerId player) {
    require_player(player, false);
    require(state_.round > 0, EliminatedInSetup{});
    if (state_.out[player] || std::count(state_.out.begin(), state_.out.end(), true) == game_.player_count() - 1) {
        return;
    }
    state_.out[player] = true;
    tell(PlayerEliminated{player});
    for (const Card& card : cards_in(game_, state_, hand_of(player))) {
        discard(player, card);
    }
    play_blanks_for_those_out(game_, state_);
}

void Effects::win(PlayerId player) {
    require_player(player, false);
    require(!state_.battle && !deferred_.strike, WinInABattle{});
    if (!std::exchange(deferred_.winners[player], true)) {
        tell(VictoryDeclared{player});
    }
}

}  // namespace dust
