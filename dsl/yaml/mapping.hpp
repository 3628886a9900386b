#pragma once

#include <span>

#include "dsl/yaml/tree.hpp"

namespace dust {

// The entries of a mapping whose keys and values alternate in `children`, with `<<` merged. Throws on a duplicate key.
std::vector<Node::Entry> make_entries(std::span<const Node* const> children);

}  // namespace dust
