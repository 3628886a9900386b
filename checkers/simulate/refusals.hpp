#pragma once

#include "engine/ruleset.hpp"
#include "engine/verdict.hpp"

namespace dust {

// How often each `forbid` stood in the way. It counts once in a choice, however many plans it refuses there.
class Refusals {
public:
    explicit Refusals(const Ruleset& rules) : rules_(rules) { clear(); }

    void clear() {
        counts_.assign(rules_.house.size(), 0);
        next_choice();
    }
    void next_choice() { in_this_choice_.clear(); }
    // Of an action that was wanted. One that is illegal anyway does not count.
    void note(const Verdict& verdict) {
        const std::vector<Remark>& violations = verdict.violations();
        if (!std::all_of(violations.begin(), violations.end(),
                         [&](const Remark& one) { return is_forbid(one.rule); })) {
            return;
        }
        for (const Remark& violation : violations) {
            if (std::find(in_this_choice_.begin(), in_this_choice_.end(), violation.rule) == in_this_choice_.end()) {
                in_this_choice_.push_back(violation.rule);
                ++counts_[index_of(violation.rule) - kRuleCount];
            }
        }
    }
    // By house rule.
    const std::vector<std::int64_t>& counts() const { return counts_; }

private:
    bool is_forbid(Rule rule) const {
        return is_house_rule(rule) && rules_.house_rule_of(rule).role == HouseRole::Forbid;
    }

    const Ruleset& rules_;
    std::vector<std::int64_t> counts_;
    std::vector<Rule> in_this_choice_;
};

}  // namespace dust
