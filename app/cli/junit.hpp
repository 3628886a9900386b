#pragma once

#include "checkers/replay/suite.hpp"

namespace dust {

// One test suite for each file, and one test case for each scenario.
std::string to_junit(const Suite& suite);

}  // namespace dust
