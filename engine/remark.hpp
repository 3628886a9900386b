#pragma once

#include <algorithm>
#include <vector>

#include "engine/card.hpp"
#include "engine/rule.hpp"

namespace dust {

// The particulars of a refusal or an event. A pattern names them: {player}, {area}, {n:move}.
struct Facts {
    PlayerId player = kNobody;
    PlayerId other = kNobody;
    AreaId area = kNoArea;
    AreaId to = kNoArea;
    UnitId unit = kNoUnit;
    Card card{};
    const char* word = "";
    std::int64_t n = 0;
    std::int64_t m = 0;
    std::int64_t k = 0;
};

// What a rule has to say. It is data: text is made only when someone prints it (wording.hpp).
struct Remark {
    Rule rule{};
    const char* pattern = "";
    Facts facts{};
};

// What `validate` found. Reuse one, and judging allocates nothing.
class Verdict {
public:
    // Notes that `rule` bears on the action, and that it is broken unless `holds`, which is returned.
    bool require(Rule rule, bool holds, const char* pattern, const Facts& facts = {}) {
        consult(rule);
        if (!holds) [[unlikely]] {
            violations_.push_back({rule, pattern, facts});
        }
        return holds;
    }
    void consult(Rule rule) {
        if (!is_house_rule(rule)) [[likely]] {
            consulted_[index_of(rule)] = true;
        } else if (house_rules_.empty() || house_rules_.back() != rule) {
            house_rules_.push_back(rule);
        }
    }
    void refuse(Rule rule, const char* pattern, const Facts& facts = {}) { require(rule, false, pattern, facts); }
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
    std::vector<Remark> violations_;
    RuleBits consulted_;
    std::vector<Rule> house_rules_;
};

// What `apply` did, each with the rule that caused it.
using Events = std::vector<Remark>;

}  // namespace dust
