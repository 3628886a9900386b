#pragma once

#include <string>

#include "app/requests/run.hpp"

namespace dust {

std::string to_junit(const Suite& suite);

}  // namespace dust
