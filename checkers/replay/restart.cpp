#include "checkers/replay/restart.hpp"

#include <algorithm>

#include "checkers/replay/replay.hpp"

namespace dust {
namespace {

// Less what can make no difference any more.
State essentials_of(const Game& game, State state) {
    state.outcome = Outcome::None;
    for (AreaId area = 0; area < game.area_count() && !is_spending_phase(state.phase); ++area) {
        state.set_produced(area, 0);
        state.set_centre(area, state.has_centre(area) ? Centre::Working : Centre::None);
    }
    if (!has_active_player(state.phase)) {
        state.turn_index = 0;
    }
    if (state.phase != Phase::Combat) {
        state.forget_attacks();
    }
    state.pass = 0;  // no position starts in a phase that has passes
    return state;
}

// The triggers of a phase's start run once more, and a correction takes back what they did. Nothing, if none can.
std::optional<Correction> way_to(const Game& game, const Position& position, const State& wanted) {
    Events events;
    State begun = start(game, position, events);
    Correction correction = differences(game, wanted, game, begun);
    std::erase_if(correction, [](const Statement& statement) { return !is_correctable(statement); });
    correct(game, begun, correction);
    return essentials_of(game, begun) == essentials_of(game, wanted) ? std::optional(correction) : std::nullopt;
}

}  // namespace

bool can_be_written(const Position& position) {
    const auto fits = [&](const StateField& field) {
        const PerPlayer<Score>& counts = position.*field.count;
        return *std::max_element(counts.begin(), counts.end()) <= kMaxCount;
    };
    return position.round <= kMaxCount && position.allowance.value_or(0) <= kMaxCount &&
           std::all_of(player_counts().begin(), player_counts().end(), fits);
}

Scenario restarted(const Scenario& scenario, int steps) {
    Scenario fresh = settled(scenario, steps);
    const Trace trace = replay(fresh, {.keep_frames = true});
    for (int step = trace.steps; step > 0; --step) {
        const State& state = trace.frames[step].after;
        const std::optional<Position> position = position_of(trace.game, state);
        if (const auto way =
                position && can_be_written(*position) ? way_to(trace.game, *position, state) : std::nullopt) {
            fresh.given = position;
            fresh.steps.erase(fresh.steps.begin() + 1, fresh.steps.begin() + step);
            fresh.steps.front() = {.set = *way};
            break;
        }
    }
    std::erase_if(fresh.steps, [](const Step& step) { return step.body ? !step.illegal.empty() : step.set.empty(); });
    for (Step& step : fresh.steps) {
        step.expect = {};
    }
    return fresh;
}

}  // namespace dust
