#pragma once

#include "checkers/compare/changes.hpp"
#include "dsl/model/scenario.hpp"
#include "words/message.hpp"

namespace dust {

// A ruleset with one number moved by 1, one option changed, or one refusing rule or house rule switched off.
struct Mutant {
    enum class Kind : std::uint8_t { OtherValue, HouseNumber, RefusalOff, RuleOff };

    std::string key;  // "victory.vp", "units.tank.cost", "define.dice", "counters.saved.start", or the ID of a rule
    std::string description;  // "victory.vp: 40 -> 41"; it is the mutant's name in JSON, whatever the language
    Message in_words{};
    std::optional<Rule> rule{};  // that it bears on; a definition or a counter may serve many
    SharedRules rules{};         // null for a built-in rule that is switched off
    Kind kind{};  // no suite is played under a RefusalOff: a step that names the rule in `illegal` kills it
};

// Left out are values out of range, and fields that a unit's terrain leaves with no effect, such as a sub's initiative.
std::vector<Mutant> mutants_of(const Ruleset& rules);

// Whether the mutant is of what a change, from `standard` to the mutated ruleset, brought in.
bool is_of_change(const Mutant& mutant, const Change& change);

// Whether `ignored` is the mutant's key or a whole first part of it. A `*` stands for any one part.
bool is_ignored(const Mutant& mutant, std::string_view ignored);

}  // namespace dust
