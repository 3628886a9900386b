#pragma once

#include "dsl/yaml/tree.hpp"

// The files of maps and rulesets. `built_in` is the name that could have stood there instead, for the error message.
namespace dust {

// The file that a node names, relative to the file that the node is in.
std::string locate_file(const Node& reference, std::string_view built_in);

// For a path from the command line.
void require_file(const std::string& path, std::string_view built_in);

}  // namespace dust
