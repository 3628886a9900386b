#pragma once

#include <string>
#include <vector>

#include "dsl/model/scenario.hpp"

namespace dust {

// A battle described by its armies alone, with no scenario around it.
struct Matchup {
    BySide<Units> units{};
    AttackKind kind = AttackKind::Land;
    bool capital = false;  // the target is the defender's live capital
    bool centre = false;   // the target has a centre
};

struct StagedBattle {
    Game game;
    State state;  // with the battle open, before the triggers of `attack`
    // The areas and groups that the house rules of battle name. Each is far away and free.
    std::vector<std::string> elsewhere;
};

// Red attacks blue in round 2, from "origin" to "target", with nothing else on the board. With `retreats`, the target
// is linked to one more area, which is free, or blue's if house rules let it retreat only to such a one.
// Throws InputError for units or a site that do not fit the kind.
StagedBattle stage(const SharedRules& rules, const Matchup& matchup, bool retreats = false);

}  // namespace dust
