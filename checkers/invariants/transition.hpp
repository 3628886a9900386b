#pragma once

#include <algorithm>

#include "engine/action.hpp"
#include "engine/house_values.hpp"
#include "engine/journal.hpp"
#include "engine/state.hpp"

namespace dust {

// One applied action, or one stage of it, and what a comparison of the two boards shows.
struct Transition {
    // By holder. Clearing them all took longer than any check, so one is reused, and a row is cleared when it is
    // touched.
    using Gains = std::array<Units, kNeutral + 1>;

    Transition(const Game& played, const State& from, const Action& taken, const State& to, const Changes& between,
               Gains& buffer, std::optional<Stage> part = std::nullopt)
        : game(played), before(from), action(taken), after(to), changes(between), stage(part), gains_(buffer) {
        for (const AreaId area : changes.areas) {
            if (before.owner(area) == after.owner(area)) {
                tally(after.owner(area), after.units(area) - before.units(area));
            } else {
                tally(before.owner(area), Units{} - before.units(area));
                tally(after.owner(area), after.units(area));
            }
        }
    }

    // How many more of each unit a player, or the neutrals, have on the board. Negative for a loss.
    const Units& gain(PlayerId holder) const { return touches(holder) ? gains_[holder] : kNoGain; }
    // Whether the holder has, or had, units in an area that changed.
    bool touches(PlayerId holder) const { return (touched_ >> holder & 1U) != 0; }
    // The same, as a bit for each.
    unsigned touched() const { return touched_; }

    bool begins_phase() const {
        return stage ? stage == Stage::PlayMovesOn : action.verb() == Verb::End || before.phase != after.phase;
    }
    // With no other begun in its place.
    bool only_ends_phase() const { return stage == Stage::PhaseEnds || stage == Stage::Victory; }
    bool places_neutrals() const {
        return stage ? before.turn_index != State::kNoTurn && after.turn_index == State::kNoTurn
                     : before.phase < Phase::Reinforce && after.phase == Phase::Reinforce;
    }
    // Whether a permit waives the rule for this action.
    bool is_waived(Rule rule) const { return game.may_waive(rule) && permit_for(game, before, action, rule); }
    bool is_scoring() const {
        if (stage) {
            return stage == Stage::Scoring;
        }
        const auto* end = action.as<End>();
        // The turns of those who are out are skipped.
        const auto is_out = [&](PlayerId player) { return before.out[player]; };
        return end != nullptr && (end->what == Ending::Combat || end->what == Ending::Turn) &&
               std::all_of(before.order.begin() + before.turn_index + 1, before.order.begin() + game.player_count(),
                           is_out);
    }

    const Game& game;
    const State& before;
    const Action& action;  // in a stage that is not its own change, one that no invariant is about
    const State& after;
    const Changes& changes;
    std::optional<Stage> stage;

private:
    void tally(PlayerId holder, const Units& gained) {
        if (holder >= 0 && holder <= kNeutral) {
            gains_[holder] = touches(holder) ? gains_[holder] + gained : gained;
            touched_ |= 1U << holder;
        }
    }

    static constexpr Units kNoGain{};

    Gains& gains_;
    unsigned touched_ = 0;
};

}  // namespace dust
