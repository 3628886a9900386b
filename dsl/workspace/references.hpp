#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dsl/workspace/workspace.hpp"
#include "dsl/yaml/tree.hpp"

// The files of maps and rulesets. `built_in` is the name that could have stood there instead, for the error message.
namespace dust {

// Whether a name means a built-in ruleset, where a request gives it and where a document does. A file that has a
// recipe's name comes first, so that no new recipe changes what a user's files mean.
bool means_built_in_ruleset(const Workspace& workspace, const std::string& name);
bool means_built_in_ruleset(const Workspace& workspace, const Node& reference);

// The file that a node names, relative to the file that the node is in.
std::string locate_file(const Workspace& workspace, const Node& reference, std::string_view built_in);
// For a path from a request.
void require_file(const Workspace& workspace, const std::string& path, std::string_view built_in);
// The recipes are too many to list, so they are among these only if one may have been meant.
std::vector<std::string_view> ruleset_names_to_suggest(std::string_view written);
// That neither a file nor any of `built_ins` is called so.
Message unknown_built_in(std::string_view written, std::span<const std::string_view> built_ins);

}  // namespace dust
