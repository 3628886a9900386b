#pragma once

#include "dsl/source/source.hpp"

namespace dust {

// Throws InputError for a large file that is plainly past a limit. yaml-cpp would take seconds to get that far, and
// up to 250 bytes for each character of an open bracket's contents. This count may fall short, never over, and the
// readers make the exact one.
void refuse_oversized(const Source& source);

}  // namespace dust
