#pragma once

#include "engine/ruleset.hpp"
#include "viz/look.hpp"
#include "words/diagnostic.hpp"

namespace dust {

struct PlayerAid {
    std::string html;
    std::vector<Diagnostic> warnings;
};

// One page, in the largest type that fits it. What differs from the standard rules is marked.
PlayerAid make_aid(const Ruleset& rules, const Look& look, Paper paper);

}  // namespace dust
