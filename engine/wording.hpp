#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/action.hpp"
#include "engine/game.hpp"
#include "engine/remark.hpp"

namespace dust {

std::string describe(const Game& game, std::string_view pattern, const Facts& facts);

inline std::string describe(const Game& game, const Remark& remark) {
    return describe(game, remark.pattern, remark.facts);
}

// "red attacks rome from alps with 1 tank, 2 mech"
std::string describe(const Game& game, const Action& action);

// "a, b, c"
std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");

// "a, b or c", with `last` as "or" or "and".
std::string listed(std::vector<std::string> items, std::string_view last);

std::vector<std::string> names_of(const Map& map, const AreaSet& areas);

}  // namespace dust
