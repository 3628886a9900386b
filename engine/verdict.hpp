#pragma once

#include <algorithm>
#include <vector>

#include "engine/remark.hpp"

namespace dust {

// What `validate` found. Reuse one, and judging allocates nothing.
class Verdict {
public:
    // Notes that `rule` bears on the action, and that it is broken unless `holds`, which is returned.
    template <class Facts>
    bool require(Rule rule, bool holds, const Facts& otherwise) {
        consult(rule);
        if (!holds) [[unlikely]] {
            violations_.emplace_back(rule, otherwise);
        }
        return holds;
    }
    template <class Facts>
    void refuse(Rule rule, const Facts& facts) {
        require(rule, false, facts);
    }
    void waive(Rule rule) {
        std::erase_if(violations_, [&](const Remark& one) { return one.rule == rule; });
    }

    void clear() {
        violations_.clear();
        consulted_.reset();
        house_rules_.clear();
    }

    bool allowed() const { return violations_.empty(); }
    bool breaks(Rule rule) const {
        return std::any_of(violations_.begin(), violations_.end(), [&](const Remark& one) { return one.rule == rule; });
    }
    // A rule broken in two ways is there twice.
    const std::vector<Remark>& violations() const { return violations_; }
    // The built-in rules, and the house rules, that bore on the action.
    const RuleBits& consulted() const { return consulted_; }
    const std::vector<Rule>& house_rules() const { return house_rules_; }

private:
    void consult(Rule rule) {
        if (!is_house_rule(rule)) [[likely]] {
            consulted_[index_of(rule)] = true;
        } else if (house_rules_.empty() || house_rules_.back() != rule) {
            house_rules_.push_back(rule);
        }
    }

    std::vector<Remark> violations_;
    RuleBits consulted_;
    std::vector<Rule> house_rules_;
};

}  // namespace dust
