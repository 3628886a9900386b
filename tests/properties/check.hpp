#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <sstream>

namespace dust {

// RapidCheck's own listener announces a random seed, which is not the one in use.
struct SilentListener : rc::detail::TestListener {
    void onTestCaseFinished(const rc::detail::CaseDescription& /*tried*/) override {}
    void onShrinkTried(const rc::detail::CaseDescription& /*tried*/, bool /*accepted*/) override {}
    void onTestFinished(const rc::detail::TestMetadata& /*test*/, const rc::detail::TestResult& /*result*/) override {}
};

// Tries the same cases on every run, unless RC_PARAMS is set: RC_PARAMS="seed=1 max_success=100000".
template <class T, class Property>
rc::detail::TestResult try_property(int cases, const rc::Gen<T>& generator, const Property& property) {
    const rc::detail::TestParams fixed{.seed = 2007, .maxSuccess = cases};
    const bool chosen = std::getenv("RC_PARAMS") != nullptr;
    SilentListener silent;
    return rc::detail::checkTestable([&] { property(*generator); }, rc::detail::TestMetadata{},
                                     chosen ? rc::detail::configuration().testParams : fixed, silent,
                                     std::unordered_map<std::string, rc::detail::Reproduce>{});
}

template <class T, class Property>
void check_property(int cases, const rc::Gen<T>& generator, const Property& property) {
    const rc::detail::TestResult result = try_property(cases, generator, property);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace dust
