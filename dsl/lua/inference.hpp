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
    const Counter* counter = nullptr;  // of `counter.x` and of `counter.x[a]`, with how many indices it has so far
    std::size_t indices = 0;
};

// For each term of the tree, which the shapes point into. With no ruleset, nothing is known of its own names.
std::vector<Inferred> infer(const Tree& tree, const Site& site, const Ruleset* rules);

}  // namespace dust
