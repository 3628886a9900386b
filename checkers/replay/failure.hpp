#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checkers/invariants/checker.hpp"
#include "dsl/source/source.hpp"

namespace dust {

enum class FailureKind : std::uint8_t { Refused, Accepted, WrongRule, Expectation, Invariant, Undeclared, Undecided };

template <>
inline constexpr auto kWords<FailureKind> = word_list("refused", "accepted", "wrong-rule", "expectation", "invariant",
                                                      "undeclared", "undecided");

// A rule or invariant, its sentence, and how it bears on the case.
struct Ruling {
    std::string id;
    Message sentence;
    std::vector<Message> particulars{};
    std::vector<std::string> depends_on{};  // the keys of the guesses that a refusal rests on

    // "id: sentence"
    Message heading() const;
};

struct Mismatch {
    std::string what;      // "board.rome", or the expression of a `that`
    std::string expected;  // these two, as a file would have them
    Message actual;
    Place place;
};

// Why a scenario stopped. It holds only messages, so it outlives the scenario.
struct Failure {
    FailureKind kind{};
    int step = 0;
    Place place{};
    Message action{};               // the step in words, or what is undeclared
    std::vector<Ruling> rulings{};  // the rules that refused it, or the invariant broken
    std::vector<Ruling> wanted{};   // those in `illegal` that did not refuse it
    std::vector<Mismatch> mismatches{};

    // The IDs that the failure is about.
    std::vector<std::string> rules() const;
    // "step 3 is refused"
    Message headline() const;
    // The rulings that it is about: those that refused the step, or else those that should have.
    const std::vector<Ruling>& cited() const { return kind == FailureKind::Accepted ? wanted : rulings; }
    // The action, those rulings and the mismatches, a line each. Particulars are indented.
    std::vector<std::string> details(const Language& language) const;
    // All of it on one line.
    Message message() const;
};

// One for each rule among the violations.
std::vector<Ruling> rulings_of(const Game& game, const std::vector<Remark>& violations);

Ruling ruling_of(const Breach& breach);

// "id: sentence", and the particulars indented below it.
void append_lines(const Ruling& ruling, const Language& language, std::vector<std::string>& lines);

}  // namespace dust
