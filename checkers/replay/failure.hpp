#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checkers/invariants/checker.hpp"
#include "dsl/source/source.hpp"

namespace dust {

enum class FailureKind : std::uint8_t { Refused, Accepted, WrongRule, Expectation, Invariant, Undeclared };

template <>
inline constexpr auto kWords<FailureKind> = word_list("refused", "accepted", "wrong-rule", "expectation", "invariant",
                                                      "undeclared");

// A rule or invariant, its sentence, and how it bears on the case.
struct Ruling {
    std::string id;
    std::string sentence;
    std::vector<std::string> particulars{};
};

struct Mismatch {
    std::string what;  // "board.rome", or the expression of a `that`
    std::string expected;
    std::string actual;
    Place place;
};

// Why a scenario stopped. It is all text, so it outlives the scenario.
struct Failure {
    FailureKind kind{};
    int step = 0;
    Place place{};
    std::string action{};           // the step in words, or what is undeclared
    std::vector<Ruling> rulings{};  // the rules that refused it, or the invariant broken
    std::vector<Ruling> wanted{};   // those in `illegal` that did not refuse it
    std::vector<Mismatch> mismatches{};

    // The IDs that the failure is about.
    std::vector<std::string> rules() const;
    // "step 3 is refused"
    std::string headline() const;
    // The ruling in full, a line each. Particulars are indented.
    std::vector<std::string> details() const;
    // All of it on one line.
    std::string message() const;
};

// One for each rule among the violations.
std::vector<Ruling> rulings_of(const Game& game, const std::vector<Remark>& violations);

Ruling ruling_of(const Breach& breach);

// "id: sentence", and the particulars indented below it.
void append_lines(const Ruling& ruling, std::vector<std::string>& lines);

}  // namespace dust
