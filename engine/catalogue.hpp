#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/rule.hpp"
#include "engine/ruleset.hpp"

namespace dust {

enum class Source : std::uint8_t { Core, Interpreted, Published, Assumed };

template <>
inline constexpr auto kWords<Source> = word_list("core", "interpreted", "published", "assumed");

struct RuleInfo {
    Rule rule;
    std::string_view id;
    bool refuses;
    Source source;
    std::string_view pattern;
};

std::span<const RuleInfo> catalogue();

inline const RuleInfo& info(Rule rule) {
    return catalogue()[index_of(rule)];
}

// A pattern over parameter keys, filled in with the numbers and options of `rules`.
std::string sentence(std::string_view pattern, const Ruleset& rules);

inline std::string sentence(Rule rule, const Ruleset& rules) {
    return sentence(info(rule).pattern, rules);
}

// False for a rule that the ruleset's options leave with nothing to do.
bool is_switched_on(Rule rule, const Ruleset& rules);

}  // namespace dust
