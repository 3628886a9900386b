#pragma once

#include <vector>

#include "checkers/parallel.hpp"
#include "checkers/readings/script.hpp"
#include "checkers/readings/space.hpp"

namespace dust {

// A number for each reading of the space. Two have the same number exactly if the script takes the same course under
// both: at every step the same ruling, and the same state as far as an `expect` could tell.
//
// The readings are played side by side. Few states are reached, and a step can tell few readings apart, so it is played
// once for each pair of those.
std::vector<int> courses_of(const Script& script, const ReadingSpace& space, int jobs, const Progress& progress);

}  // namespace dust
