#pragma once

#include "checkers/random.hpp"
#include "checkers/sample/play_style.hpp"
#include "engine/engine.hpp"

namespace dust {

// Draws legal actions at random, from the options that `legal` gives. Any legal action can be drawn.
class Sampler {
public:
    Sampler(const Game& game, const PlayStyle& style, Random& random) : game_(game), style_(style), random_(random) {}

    // An action that no house rule forbids, or nothing if none could be found.
    std::optional<Action> next(const State& state);
    // One that the last `next` drew and gave up because a house rule forbids it, if there was any.
    const std::optional<Action>& passed_over() const { return passed_over_; }

    // An action of one kind, whatever the house rules say, and perhaps one that would need a permit. Nothing if the
    // origins that it tried offer none.
    std::optional<Action> of_kind(const State& state, ActionKind kind, bool with_permits = true);

private:
    ActionKind pick_kind(unsigned kinds);
    std::optional<Action> anything(const State& state);
    std::optional<Action> permitted(const State& state, ActionKind kind);
    std::optional<Action> new_action(const State& state, bool due);
    std::optional<Action> allowed_filling(const State& state, const Option& option, bool due);
    Action filled(const State& state, const Option& option);
    bool find_options(const State& state, ActionKind kind, bool with_permits);
    // Any verb is filled in field by field. These others draw what is more likely to find a fault.
    template <class Body>
    void fill(Body& body, const State& state, const Option& option);
    void fill(Deal& deal, const State& state, const Option& option);
    void fill(Play& play, const State& state, const Option& option);
    void fill(Produce& produce, const State& state, const Option& option);
    void fill(Move& move, const State& state, const Option& option);
    void fill(Roll& roll, const State& state, const Option& option);
    void fill(Retreat& retreat, const State& state, const Option& option);
    void fill(Use& use, const State& state, const Option& option);
    Shot fill_shot(const State& state, const Option& option, Side side);
    Card pick_card(const State& state, Zone zone);
    AreaId pick_area(const AreaSet& areas) { return areas.nth(random_.below(areas.size())); }
    AreaId pick_target(const State& state, const Option& option);
    UnitId pick_unit(const Units& units);
    Units pick_units(const Option& option);

    const Game& game_;
    PlayStyle style_;
    Random& random_;
    Options options_;
    std::optional<Action> passed_over_;
    int extras_in_a_row_ = 0;  // new and permitted actions, which may cost nothing
};

}  // namespace dust
