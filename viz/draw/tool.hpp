#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dust {

// Runs another program, with no shell, and gives what it prints. Throws InputError if it fails, or if it is not
// installed: then the error names Debian's `package`.
std::string run_tool(std::vector<std::string> command, std::string_view package, std::string_view input);

}  // namespace dust
