#pragma once

#include <string>

#include "app/cli/command.hpp"

namespace dust {

void declare_common_flags(Flags& flags);

// The command's own flags, then those that every command has.
Flags flags_of(Command& command);

// "-o" and "--out", and the two as "-o, --out".
std::vector<std::string> spellings_of(const Flag& flag);
std::string shown_names(const Flag& flag);
// "FILE", or nothing for a switch or an argument.
std::string shown_value(const Flag& flag);

// "dustcheck run PATH... [flags]"
std::string usage_of(const CommandInfo& info, const Flags& flags);

// The commands whose names start with `group`.
std::string overview(const std::string& group);

std::string help_for(const CommandInfo& info);

}  // namespace dust
