#pragma once

#include <memory>

#include "app/requests/context.hpp"

namespace dust {

// From now on the program ends with an exit code, never by a signal.
void handle_signals();

// The disk, where a signal waits until no file is half written.
std::shared_ptr<Files> guarded_disk();

}  // namespace dust
