#pragma once

#include "dsl/model/scenario.hpp"
#include "words/message.hpp"

namespace dust {

// A ruleset with one number moved by 1, one option changed, or one refusing rule switched off.
struct Mutant {
    std::string key;          // "victory.vp", "units.tank.cost", or the ID of the rule that is switched off
    std::string description;  // "victory.vp: 40 -> 41"; it is the mutant's name in JSON, whatever the language
    Message in_words{};
    Rule rule{};          // that it bears on
    SharedRules rules{};  // null for a rule that is switched off, which is never played
};

// Left out are values out of range, and fields that a unit's terrain leaves with no effect, such as a sub's initiative.
std::vector<Mutant> mutants_of(const Ruleset& rules);

// Whether `ignored` is the mutant's key or a whole first part of it. A `*` stands for any one part.
bool is_ignored(const Mutant& mutant, std::string_view ignored);

}  // namespace dust
