#pragma once

#include <algorithm>
#include <vector>

#include "checkers/replay/replay.hpp"
#include "viz/draw/arrow.hpp"
#include "viz/map/effect_marks.hpp"

// What an action puts on the map. The overlay, the legend and the crop of a worked example all go by this.
namespace dust {

struct ArrowMark {
    std::vector<AreaId> path;
    Units units{};
    ArrowKind kind = ArrowKind::Move;
    bool added = false;  // the units are new to the board
};

// A ring round an area, and a badge beside it.
struct AreaMark {
    AreaId area = kNoArea;
    Units units{};
    bool added = false;
    bool centre = false;  // the badge has a new centre in place of units
};

struct ActionMarks {
    std::vector<ArrowMark> arrows;
    std::vector<AreaMark> areas;
    std::vector<EffectMark> effects{};

    bool has(ArrowKind kind) const {
        return std::any_of(arrows.begin(), arrows.end(), [&](const ArrowMark& arrow) { return arrow.kind == kind; });
    }
};

// The areas and units that an action's fields name.
struct NamedInFields {
    std::vector<Force> forces;
    AreaId origin = kNoArea;
    std::vector<AreaId> areas;
    Units units;

    void operator()(ForceField /*field*/, const Force& force) { forces.push_back(force); }
    void operator()(ForceField /*field*/, const JoinedForce& force) {
        forces.push_back(force);
        forces.insert(forces.end(), force.more.begin(), force.more.end());
    }
    void operator()(OriginField /*field*/, AreaId area) { origin = area; }
    void operator()(const AreaField& /*field*/, AreaId area) {
        areas.insert(areas.end(), area == kNoArea ? 0 : 1, area);
    }
    void operator()(UnitField /*field*/, UnitId unit) { ++units[unit]; }
    void operator()(UnitsField /*field*/, const Units& some) { units += some; }
    template <class Value>
    void operator()(const ActionField& /*field*/, const Value& /*off_the_board*/) {}

    // An arrow from each origin to the first area, and a ring round any area that no arrow touches.
    ActionMarks marks() const;
};

// Any verb is marked by its fields. A few have more to show, such as the kind of their arrow. The step has an action.
ActionMarks marks_of(const Game& game, const State& before, const Frame& step);

}  // namespace dust
