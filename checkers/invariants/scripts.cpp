// What a script did, held against what it reported. The reports are carried out here a second time, with none of the
// limits that effects have; the invariants of a state then say whether those were kept.
#include "checkers/invariants/checks.hpp"
#include "engine/effect_events.hpp"

namespace dust::inv {
namespace {

void add_units(State& state, AreaId area, PlayerId player, UnitCount units, bool in_battle) {
    // Units that join somebody else's are left without an owner, which no state may have.
    const bool intrudes = !state.is_free(area) && state.owner(area) != player;
    units.count > 0 ? state.place(area, player, Units::of(units.unit, units.count))
                    : state.remove(area, Units::of(units.unit, -units.count));
    if (intrudes) {
        state.set_owner(area, kNobody);
    }
    if (state.battle && state.battle->from == area) {
        int& attackers = state.battle->attackers[units.unit];
        attackers = std::min(attackers + (in_battle ? units.count : 0), state.count(area, units.unit));
    }
}

void move_card(const Game& game, State& state, const Card& card, Zone from, Zone to) {
    const bool reshuffles = from == Zone::Pile && state.size(Zone::Pile) == 0;
    for (CardId id = 0; reshuffles && id < game.card_count(); ++id) {
        state.add_copies(Zone::Pile, id, state.copies(Zone::Discards, id));
        state.add_copies(Zone::Discards, id, -state.copies(Zone::Discards, id));
    }
    state.add_copies(from, game.find_card(card), -1);
    state.add_copies(to, game.find_card(card), 1);
}

void carry_out(const Game& game, State& state, const Remark& event) {
    if (const auto set = event.as<CounterSet>()) {
        state.set_house_cell(game.cell_of(set->entry), static_cast<int>(set->value));
    } else if (const auto placed = event.as<UnitsPlaced>()) {
        add_units(state, placed->area.id, placed->player.id, placed->units, placed->in_battle);
    } else if (const auto removed = event.as<UnitsRemoved>()) {
        add_units(state, removed->area.id, removed->player.id, {removed->units.unit, -removed->units.count},
                  removed->in_battle);
    } else if (const auto shifted = event.as<UnitsShifted>()) {
        add_units(state, shifted->from.id, shifted->player.id, {shifted->units.unit, -shifted->units.count}, false);
        add_units(state, shifted->to.id, shifted->player.id, shifted->units, false);
    } else if (const auto centre = event.as<CentreChanged>()) {
        state.set_centre(centre->area.id, centre->added ? Centre::Working : Centre::None);
    } else if (const auto discarded = event.as<CardDiscarded>()) {
        move_card(game, state, discarded->card, hand_of(discarded->player.id), Zone::Discards);
    } else if (const auto taken = event.as<CardTaken>()) {
        move_card(game, state, taken->card, Zone::Pile, hand_of(taken->player.id));
    } else if (const auto vp = event.as<VpChanged>()) {
        state.vp[vp->player.id] += vp->gains ? vp->amount : -vp->amount;
    } else if (const auto allowance = event.as<AllowanceChanged>()) {
        state.left(allowance->allowance) += static_cast<int>(allowance->gains ? allowance->amount : -allowance->amount);
    } else if (const auto eliminated = event.as<PlayerEliminated>()) {
        const PlayerId player = eliminated->player.id;
        state.out[player] = true;
        state.played[player] = state.phase == Phase::Cards ? state.played[player].value_or(PlayedCard{kBlankCard, true})
                                                           : state.played[player];
    }
}

Message unreported(const Message& what) {
    return msg("breach.unreported", {{"what", what}});
}

Fault difference(const Game& game, const State& due, const State& after) {
    if (const AreaSet areas = after.areas_unlike(due); !areas.empty()) {
        return {{Invariant::Conservation, unreported(verbatim(game.area_name(areas.nth(0))))}};
    }
    const auto cells = due.house_cells();
    if (const auto [one, other] = std::mismatch(cells.begin(), cells.end(), after.house_cells().begin());
        one != cells.end()) {
        return {{Invariant::Counters, *house_cell_differs(game, static_cast<int>(one - cells.begin()), *one, *other)}};
    }
    if (!due.same_zones(after) || due.played != after.played) {
        return {{Invariant::Cards, unreported(msg("breach.of-cards"))}};
    }
    if (due.vp != after.vp || due.supremacy != after.supremacy) {
        return {{Invariant::Scoring, unreported(msg("breach.of-score"))}};
    }
    if (due.points != after.points || due.moves_left != after.moves_left || due.attacks_left != after.attacks_left) {
        return {{Invariant::Budget, unreported(msg("breach.of-allowance"))}};
    }
    return {{Invariant::Conservation, due.out != after.out ? msg("breach.out") : unreported(msg("breach.of-play"))}};
}

Fault limits(const Transition& t) {
    const State& state = t.after;
    for (const auto& [invariant, found] :
         {std::pair(Invariant::Board, board(t.game, state, t.changes.areas)),
          std::pair(Invariant::Supply, supply_after(t)), std::pair(Invariant::Cards, cards(t))}) {
        if (found) {
            return {{invariant, *found}};
        }
    }
    if (*std::min_element(state.vp.begin(), state.vp.end()) < 0) {
        return {{Invariant::Scoring, msg("breach.below-zero", {{"what", msg("breach.of-score")}})}};
    }
    if (std::min({state.points, state.moves_left, state.attacks_left}) < 0) {
        return {{Invariant::Budget, msg("breach.below-zero", {{"what", msg("breach.of-allowance")}})}};
    }
    return {};
}

}  // namespace

Fault script(const Transition& t, std::span<const Remark> events) {
    State due = t.before;
    for (const Remark& event : events) {
        carry_out(t.game, due, event);
    }
    return due == t.after ? limits(t) : difference(t.game, due, t.after);
}

}  // namespace dust::inv
