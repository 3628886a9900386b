#pragma once

#include <optional>

#include "engine/remark.hpp"
#include "engine/state.hpp"

namespace dust {

// What no ruleset may ask for. The interpreter reports it as bad input, at the script.
struct EffectMistake {
    Remark what;
};

// What the scripts of one action have asked for that does not happen at once.
struct Deferred {
    struct Strike {
        Rule rule{};
        AreaId from = kNoArea;
        AreaId to = kNoArea;
        int dice = 0;
    };

    PerPlayer<bool> winners{};
    bool called_off = false;
    std::optional<Strike> strike{};

    bool anyone_wins() const { return winners != PerPlayer<bool>{}; }
};

// All that a script can do to the state. Each change is an event under the script's rule, from effect_events.hpp.
// A count is from 0 to kMaxCount, and an amount within kMaxCount either way. Each may throw EffectMistake.
class Effects {
public:
    // A script at no moment is that of an action.
    Effects(const Game& game, State& state, Events& events, Deferred& deferred, Rule rule, std::optional<Moment> moment)
        : game_(game), state_(state), events_(events), deferred_(deferred), rule_(rule), moment_(moment) {}

    // These five give the number of units affected. kNoUnit stands for all the units of the area.
    int place(AreaId area, PlayerId player, UnitId unit, int count);
    int remove(AreaId area, UnitId unit = kNoUnit, int count = kMaxCount);
    int shift(AreaId from, AreaId to, UnitId unit = kNoUnit, int count = kMaxCount);
    int join(PlayerId player, UnitId unit, int count);
    int destroy(PlayerId player, UnitId unit, int count);

    // These four give whether they happened.
    bool add_centre(AreaId area);
    bool remove_centre(AreaId area);
    bool discard(PlayerId player, const Card& card);
    bool draw(PlayerId player, const Card& card);

    void add_vp(PlayerId player, int amount);
    void add_to_allowance(Allowance allowance, int amount);
    void set_counter(const CounterEntry& entry, int value);
    void strike(AreaId from, AreaId to, int dice);
    void call_off();
    void eliminate(PlayerId player);
    void win(PlayerId player);

private:
    template <class Facts>
    void tell(const Facts& facts) {
        events_.push_back({rule_, facts});
    }
    template <class Facts>
    void require(bool holds, const Facts& otherwise) const {
        if (!holds) {
            throw EffectMistake{{rule_, otherwise}};
        }
    }
    void require_player(PlayerId player, bool may_be_neutral) const;
    Side side_of(PlayerId player) const;
    bool may_enter(AreaId area, PlayerId player, UnitId unit) const;
    int add_units(AreaId area, PlayerId player, UnitId unit, int count, bool in_battle);
    Units chosen_in(AreaId area, UnitId unit, int count) const;
    void take_from(AreaId area, const Units& units);

    const Game& game_;
    State& state_;
    Events& events_;
    Deferred& deferred_;
    Rule rule_;
    std::optional<Moment> moment_;
};

}  // namespace dust
