#include "viz/diagrams/ruleset_text.hpp"

#include <algorithm>

#include "dsl/built_in/built_ins.hpp"
#include "words/direction.hpp"
#include "words/terms.hpp"

namespace dust {

std::string title_of(const Ruleset& rules) {
    return rules.name.empty() || rules.name == standard_rules()->name ? "Dust" : isolated(rules.name);
}

std::vector<std::string> house_rules_on(const Ruleset& rules, Language say, Verbs verbs,
                                        std::initializer_list<Adjusted> values) {
    constexpr int kMostShown = 4;
    std::vector<std::string> sentences;
    int count = 0;
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        const HouseRule& rule = rules.house[index];
        const bool bears =
            rule.role == HouseRole::Forbid
                ? (rule.verbs & verbs).any()
                : rule.role == HouseRole::Adjust && std::find(values.begin(), values.end(), rule.value) != values.end();
        if (bears && ++count <= kMostShown) {
            sentences.push_back(
                say(msg("chart.house-rule", {{"id", isolated(rule.id)},
                                             {"sentence", sentence(house_rule(index), rules, Naming::Labels)}})));
        }
    }
    if (count > kMostShown) {
        sentences.push_back(say(msg("chart.more-house-rules", {{"more", count - kMostShown}})));
    }
    return sentences;
}

}  // namespace dust
