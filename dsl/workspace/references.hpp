#pragma once

#include <string>
#include <string_view>

#include "dsl/workspace/workspace.hpp"
#include "dsl/yaml/tree.hpp"

// The files of maps and rulesets. `built_in` is the name that could have stood there instead, for the error message.
namespace dust {

// The file that a node names, relative to the file that the node is in.
std::string locate_file(const Workspace& workspace, const Node& reference, std::string_view built_in);
// For a path from a request.
void require_file(const Workspace& workspace, const std::string& path, std::string_view built_in);
// That neither a file nor any of `built_ins` is called so.
Message unknown_built_in(std::string_view written, std::span<const std::string_view> built_ins);

}  // namespace dust
