#pragma once

#include "dsl/workspace/workspace.hpp"
#include "dsl/yaml/tree.hpp"
#include "engine/map.hpp"

namespace dust {

// The map that was read from `node`, with the image that it names, if any. Throws InputError.
std::shared_ptr<const Map> with_image(const Workspace& workspace, const Node& node, Map map);

}  // namespace dust
