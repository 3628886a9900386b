#pragma once

#include "engine/remark.hpp"

// What effects, new actions and permits report. The invariants hold the state against these.
namespace dust {

DUST_REMARK(UnitsPlaced, "effect.placed", PlayerName player; UnitCount units; AreaName area; bool in_battle;);
DUST_REMARK(UnitsRemoved, "effect.removed", PlayerName player; UnitCount units; AreaName area; bool in_battle;);
DUST_REMARK(UnitsShifted, "effect.shifted", PlayerName player; UnitCount units; AreaName from; AreaName to;);
DUST_REMARK(CentreChanged, "effect.centre", AreaName area; bool added;);
DUST_REMARK(CardDiscarded, "effect.discarded", PlayerName player; Card card;);
DUST_REMARK(CardTaken, "effect.drawn", PlayerName player; Card card;);
DUST_REMARK(VpChanged, "effect.vp", PlayerName player; bool gains; Count amount; Count total;);
DUST_REMARK(AllowanceChanged, "effect.allowance", PlayerName player; Allowance allowance; bool gains; Count amount;
            Count left;);
DUST_REMARK(CounterSet, "effect.counter", CounterEntry entry; Count was; Count value;);
DUST_REMARK(BombardOpens, "effect.strike", PlayerName player; AreaName from; AreaName to; Count dice;);
DUST_REMARK(BattleCalledOff, "effect.called-off", AreaName area;);
DUST_REMARK(PlayerEliminated, "effect.eliminated", PlayerName player;);
DUST_REMARK(VictoryDeclared, "effect.wins", PlayerName player;);
DUST_REMARK(ActionUsed, "effect.used", PlayerName player; ActionName action;);
DUST_REMARK(RuleWaived, "effect.waived", RuleName waived;);

}  // namespace dust
