#pragma once

#include "checkers/random.hpp"
#include "dsl/model/scenario.hpp"

namespace dust {

// Random maps and positions that lie near the thresholds of some rulesets, where play from the deal hardly ever goes.
class SettingGenerator {
public:
    // Each setting is for the first ruleset, and keeps within the supplies of them all. They have the same units, or
    // more after them. With a `map`, that one is always used.
    explicit SettingGenerator(std::vector<SharedRules> rulesets, std::shared_ptr<const Map> map = nullptr);

    // A scenario with no steps.
    Scenario generate(Random& random) const;

private:
    std::shared_ptr<const Map> pick_map(Random& random) const;

    std::vector<SharedRules> rulesets_;
    std::shared_ptr<const Map> map_;
    std::vector<std::string> names_;  // of areas or groups, in expressions
    std::vector<int> numbers_;        // in expressions
};

}  // namespace dust
