#include "viz/diagrams/ruleset_text.hpp"

#include "dsl/built_in/built_ins.hpp"
#include "words/direction.hpp"

namespace dust {

std::string title_of(const Ruleset& rules) {
    return rules.name.empty() || rules.name == standard_rules()->name ? "Dust" : isolated(rules.name);
}

}  // namespace dust
