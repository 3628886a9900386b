#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/support/scenarios.hpp"

namespace dust {

// Three lines, so that what a test adds starts on line 4.
inline const std::string kSmallScenario =
    "scenario: test\n"
    "map: {land: [rome, alps, tunis], sea: [med], capitals: [rome, tunis], links: {rome: [alps], med: [rome, tunis]}}\n"
    "players: [red, blue]\n";

// Each as "line:column: message".
inline std::vector<std::string> errors_in(const std::string& bytes) {
    std::vector<std::string> errors;
    try {
        DocumentLoader().load_all(source_of(bytes));
    } catch (const InputError& all) {
        for (const Diagnostic& error : all.diagnostics()) {
            const Range& at = error.location.range;
            errors.push_back(std::to_string(at.line) + ':' + std::to_string(at.column) + ": " +
                             Language()(error.message));
        }
    }
    return errors;
}

struct Refusal {
    std::string bytes;
    std::string place;  // "line:column", or empty for anywhere
    std::string words;
};

// Each input has that error, and no other.
inline void expect_refusals(const std::vector<Refusal>& refusals) {
    for (const Refusal& refusal : refusals) {
        const std::vector<std::string> errors = errors_in(refusal.bytes);
        EXPECT_TRUE(errors.size() == 1 && (refusal.place.empty() || errors[0].starts_with(refusal.place + ": ")) &&
                    errors[0].find(refusal.words) != std::string::npos)
            << refusal.bytes.substr(0, 400) << "\nwanted " << refusal.place << ": " << refusal.words << "\nbut got "
            << testing::PrintToString(errors);
    }
}

}  // namespace dust
