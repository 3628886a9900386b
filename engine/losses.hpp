#pragma once

#include <algorithm>
#include <array>

#include "engine/queries.hpp"

namespace dust {

// Lists the sets of casualties that some hits allow among one side of the open battle. It chooses the losses of each
// type in turn, from the last to the first, and gives up on a branch as soon as a shield rules it out.
class LossLister {
public:
    // Each set is written into `kill`, which starts empty.
    LossLister(const Game& game, const State& state, Side victim, Units& kill)
        : present_(state.units_in_battle(victim)), kill_(kill) {
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            last_present_ = present_[unit] > 0 ? unit : last_present_;
            in_earlier_types_[unit] = total_;
            total_ += present_[unit];
            shields_[unit] =
                is_shielded(game, state.battle->kind, present_, unit) ? game.unit(unit).shielded_by : kNoUnit;
        }
    }

    // `visit` returns whether to go on.
    template <class Visit>
    bool run(int hits, Visit& visit) {
        return choose(last_present_, std::min(hits, total_), {}, visit);
    }

private:
    // The types, among those still to choose, that shield a casualty and so must fall to the last unit.
    struct MustFall {
        unsigned types = 0;
        int units = 0;

        bool has(UnitId unit) const { return (types >> unit & 1U) != 0; }
    };

    // Given that `unit` has a casualty: false if its shield has been chosen already, and survives.
    bool shield_can_fall(UnitId unit, MustFall& must_fall) const {
        const UnitId shield = shields_[unit];
        if (shield > unit) {
            return kill_[shield] == present_[shield];
        }
        if (shield != kNoUnit && !must_fall.has(shield)) {
            must_fall = {must_fall.types | 1U << shield, must_fall.units + present_[shield]};
        }
        return true;
    }

    template <class Visit>
    bool choose(UnitId unit, int hits_left, MustFall must_fall, Visit& visit) {
        if (unit > 0) {
            return choose_each_count(unit, hits_left, must_fall, visit);
        }
        // The first type takes the hits that are left.
        kill_[0] = hits_left;
        return (hits_left > 0 && !shield_can_fall(0, must_fall)) || visit();
    }

    template <class Visit>
    bool choose_each_count(UnitId unit, int hits_left, MustFall must_fall, Visit& visit) {
        const int forced = must_fall.has(unit) ? present_[unit] : 0;
        must_fall.units -= forced;
        const int fewest = std::max(forced, hits_left - in_earlier_types_[unit]);
        for (int count = fewest; count <= present_[unit]; ++count) {
            if ((count > 0 && !shield_can_fall(unit, must_fall)) || count + must_fall.units > hits_left) {
                break;
            }
            kill_[unit] = count;
            if (!choose(unit - 1, hits_left - count, must_fall, visit)) {
                return false;
            }
        }
        return true;
    }

    UnitId last_present_ = 0;
    Units present_;
    Units in_earlier_types_;
    int total_ = 0;
    std::array<UnitId, kMaxUnitTypes> shields_{};
    Units& kill_;
};

}  // namespace dust
