#pragma once

#include <gmock/gmock.h>

#include <ostream>
#include <string>

#include "dustcheck/dustcheck.hpp"

// Matchers for GoogleTest. Link GTest::gmock beside dustcheck::dustcheck.
namespace dustcheck {

// EXPECT_THAT(game.judge("attack: {from: alps, to: rome}"), IsRefusedUnder("attack.capital-lock"));
// Other rules may refuse it too, as with `illegal` in a scenario.
MATCHER_P(IsRefusedUnder, rule, std::string(negation ? "is not" : "is") + " refused under " + std::string(rule)) {
    return arg.refused_under(rule);
}

// EXPECT_THAT(game.play("end: turn"), IsAllowed());
MATCHER(IsAllowed, negation ? "is refused" : "is allowed") {
    return arg.allowed();
}

// EXPECT_THAT(dustcheck::run("scenarios"), testing::Each(Passes()));
MATCHER(Passes, negation ? "does not pass" : "passes") {
    return arg.passed();
}

// GoogleTest prints these when a match fails.
inline void PrintTo(const Ruling& ruling, std::ostream* out) {
    *out << (ruling.allowed() ? "allowed: " : "refused: ") << ruling.explanation;
}

inline void PrintTo(const Result& result, std::ostream* out) {
    *out << '"' << result.name << "\" " << (result.passed() ? "passed" : "did not pass: " + result.message);
}

}  // namespace dustcheck
