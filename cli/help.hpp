#pragma once

#include <string>

#include "cli/command.hpp"

namespace dust {

// The command's own flags, then those that every command has.
Flags flags_of(Command& command);

// "dustcheck run PATH... [flags]"
std::string usage_of(const CommandInfo& info, const Flags& flags);

// The commands whose names start with `group`.
std::string overview(const std::string& group);

std::string help_for(const CommandInfo& info);

}  // namespace dust
