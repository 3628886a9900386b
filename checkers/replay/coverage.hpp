#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "dsl/write/doc.hpp"
#include "engine/ruleset.hpp"
#include "engine/verdict.hpp"

namespace dust {

struct RuleCounts {
    std::int64_t applied = 0;  // actions that it allowed, or in which it had an effect
    std::int64_t refused = 0;

    bool reached() const { return applied + refused > 0; }
    RuleCounts& operator+=(const RuleCounts& other) {
        applied += other.applied;
        refused += other.refused;
        return *this;
    }
};

// How often each rule of one ruleset came into play.
class Coverage {
public:
    explicit Coverage(const Ruleset& rules);

    // One action: allowed, with what it caused, or refused. For the start of play the verdict is empty.
    void count(const Verdict& verdict, const Events& events);
    void count_refusal(Rule rule) { ++counts_[index_of(rule)].refused; }
    Coverage& operator+=(const Coverage& other);

    const RuleCounts& operator[](Rule rule) const { return counts_[index_of(rule)]; }

private:
    std::vector<RuleCounts> counts_;
    std::vector<Rule> invariants_;  // of the house, which every state puts to the test
};

// The coverage of many rulesets together, by ID: the built-in rules, then house rules.
class CoverageTable {
public:
    struct Row {
        std::string id;
        bool refuses = false;
        bool adjusts = false;
        bool acts = false;         // a trigger, a new action or a permit
        bool switched_on = false;  // in any of the rulesets
        RuleCounts counts{};
    };

    CoverageTable();

    void add(const Ruleset& rules, const Coverage& coverage);
    void add(const CoverageTable& other);
    // By ID, so that the order does not depend on which thread came first.
    void sort_house_rules();

    const std::vector<Row>& rows() const { return rows_; }
    // The rules that are switched on, and were neither applied nor refused.
    std::vector<std::string> never_reached() const;
    // Those that could refuse an action, and never did.
    std::vector<std::string> never_refused() const;
    // The adjustments that never added anything.
    std::vector<std::string> always_zero() const;
    // The triggers that never had an effect, the new actions never taken and the permits never needed.
    std::vector<std::string> never_took_effect() const;
    // Sets `coverage` and those four lists.
    void add_to(Doc& doc) const;

private:
    Row& house_row(const std::string& id);
    std::vector<std::string> ids_where(bool (*test)(const Row&)) const;

    std::vector<Row> rows_;
    std::unordered_map<std::string, std::size_t> house_rows_;
};

}  // namespace dust
