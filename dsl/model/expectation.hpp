#pragma once

#include <vector>

#include "dsl/source/source.hpp"
#include "engine/state_fields.hpp"

namespace dust {

// One thing that an `expect` states.
struct Statement {
    const StateField* field = nullptr;
    int subject = kNoSubject;
    Value value{};
    Place place{};

    // Where a thing was written is no part of what it means.
    bool operator==(const Statement& other) const {
        return field == other.field && subject == other.subject && value == other.value;
    }
};

struct Expectation {
    std::vector<Statement> statements;
    std::vector<Expression> that;

    bool empty() const { return statements.empty() && that.empty(); }
    bool operator==(const Expectation&) const = default;
};

// The whole state, as an expectation that it meets.
Expectation snapshot(const Game& game, const State& state);

// What is so in `state` and otherwise in `other`. The two games have the same map, players and units. A counter or a
// `once` that only `game` has makes no difference.
std::vector<Statement> differences(const Game& game, const State& state, const Game& other_game, const State& other);

}  // namespace dust
