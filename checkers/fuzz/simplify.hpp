#pragma once

#include "checkers/fuzz/game_case.hpp"

// The ways in which a case can be made simpler. Each edit makes it strictly so, so shrinking comes to an end.
namespace dust {

using Edit = std::function<void(GameCase&)>;
using Edits = std::vector<Edit>;

// From a `given` position on the way, the latest first.
Edits restarts(const GameCase& whole);
Edits fewer_actions(const GameCase& whole);
Edits fewer_players(const GameCase& whole);
Edits smaller_map(const GameCase& whole);
Edits plainer_position(const GameCase& whole);
Edits plainer_actions(const GameCase& whole);

}  // namespace dust
