#pragma once

#include "engine/remark.hpp"

// The refusals that several rules share.
namespace dust {

DUST_REMARK(AreaIsSea, "area.is-sea", AreaName area;);
DUST_REMARK(AreaIsHeld, "area.is-held", AreaName area; PlayerName holder;);
DUST_REMARK(NotLinked, "area.not-linked", AreaName from; AreaName to;);
DUST_REMARK(NoSeaRoute, "area.no-sea-route", PlayerName player; AreaName from; AreaName to;);
DUST_REMARK(NoSeaPath, "area.no-sea-path", PlayerName player; AreaName from; AreaName to;);

}  // namespace dust
