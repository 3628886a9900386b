#pragma once

#include "words/message.hpp"

namespace dust {

// Why the system refused, from its error number. The rarer reasons keep the system's own words.
Message system_reason(int error);

}  // namespace dust
