#pragma once

#include "engine/game.hpp"

namespace dust {

Reads engine_reads(const Game& game, const Expression& expression);

}  // namespace dust
