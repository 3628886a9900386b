#pragma once

#include <vector>

#include "dsl/lua/shape.hpp"
#include "dsl/lua/site.hpp"
#include "dsl/lua/tree.hpp"

namespace dust {

// What is known of one term.
struct Inferred {
    Site site;  // narrowed by any `action.verb == "move" and` before it
    LuaShape shape{};
};

// For each term of the tree, which the shapes point into.
std::vector<Inferred> infer(const Tree& tree, const Site& site);

}  // namespace dust
