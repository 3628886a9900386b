#pragma once

#include "engine/action.hpp"
#include "engine/state.hpp"

namespace dust {

// One applied action, and what a comparison of the two boards shows.
struct Transition {
    Transition(const Game& played, const State& from, const Action& taken, const State& to)
        : game(played), before(from), action(taken), after(to), changed(to.areas_unlike(from)) {
        for (const AreaId area : changed) {
            tally(before, area, -1);
            tally(after, area, 1);
        }
    }

    // How many more of each unit a player, or the neutrals, have on the board. Negative for a loss.
    const Units& gain(PlayerId holder) const { return gains_[holder]; }
    // The holders who have, or had, units in an area that changed, as bits.
    bool touches(PlayerId holder) const { return (touched_ >> holder & 1U) != 0; }

    bool begins_phase() const { return action.verb() == Verb::End || before.phase != after.phase; }
    bool is_scoring() const {
        const auto* end = action.as<End>();
        return end != nullptr && (end->what == Ending::Combat || end->what == Ending::Turn) &&
               before.turn_index == game.player_count() - 1;
    }

    const Game& game;
    const State& before;
    const Action& action;
    const State& after;
    AreaSet changed;

private:
    void tally(const State& state, AreaId area, int sign) {
        if (const PlayerId holder = state.owner(area); holder >= 0 && holder <= kNeutral) {
            touched_ |= 1U << holder;
            for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
                gains_[holder][unit] += sign * state.count(area, unit);
            }
        }
    }

    std::array<Units, kNeutral + 1> gains_{};
    unsigned touched_ = 0;
};

}  // namespace dust
