#pragma once

#include <string_view>

#include "dsl/lua/site.hpp"

// What cannot vary at a site, and what cannot be done there.
namespace dust {

struct Constant {
    std::string_view value;  // as code; empty if it varies
    Message cure;
};
// `field` is empty for the variable itself.
Constant constant_at(const Site& site, const Ruleset* rules, std::string_view variable, std::string_view field);

// Why an effect is a mistake wherever it is reached. Empty if it may be none.
Message why_misplaced(const Site& site, std::string_view effect);

}  // namespace dust
