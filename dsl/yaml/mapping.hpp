#pragma once

#include <span>

#include "dsl/source/problems.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

// The entries of a mapping whose keys and values alternate in `children`, with `<<` merged.
// Those that are in error are left out.
std::span<const Node::Entry> make_entries(std::span<const Node* const> children, NodeStore& store, Problems& problems);

}  // namespace dust
