#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/cli/command.hpp"

namespace dust {

// Sets the reader's language if the arguments name one. Throws UsageError for one that we lack.
void take_language(const std::vector<std::string>& arguments);

// The command that the arguments ask for, with its flags set. Null if they ask for help or the version, which has
// then been printed. Throws UsageError for bad usage.
std::unique_ptr<Command> parse_command_line(std::vector<std::string> arguments);

}  // namespace dust
