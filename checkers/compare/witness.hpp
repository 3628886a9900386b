#pragma once

#include "checkers/parallel.hpp"
#include "checkers/replay/failure.hpp"
#include "dsl/model/scenario.hpp"

namespace dust {

struct WitnessOptions {
    std::int64_t trials = 40'000;  // random positions to play on from, while there is no witness
    int short_enough = 4;          // a witness with more steps is improved on for a while
    std::uint64_t seed = 0;
    std::shared_ptr<const Map> map{};  // null for random maps
    Progress progress{};
    Language language{};  // of the witness
    Message name{};       // for it, in place of the usual one
};

struct WitnessSearch {
    // Under A. As text with no `rules` key, it has been seen to pass under A and to fail under B.
    std::optional<Scenario> witness;
    std::string yaml;
    Failure under_b;
    std::int64_t trials = 0;
    std::int64_t steps = 0;
    // The trials that an expression with no value cut short, and the first such error.
    std::int64_t abandoned = 0;
    std::optional<InputError> error;
};

// Plays both rulesets in lockstep from positions near their thresholds, and shrinks the first difference.
WitnessSearch find_witness(const SharedRules& a, const SharedRules& b, const WitnessOptions& options);

}  // namespace dust
