#include "words/parse_number.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <vector>

namespace dust {
namespace {

TEST(ParseNumber, ReadsDecimals) {
    const std::vector<std::pair<std::string_view, double>> cases{
        {"2", 2}, {"-0.5", -0.5}, {".1", 0.1}, {"7.", 7}, {"1.25E+2", 125}, {"0e999", 0}, {"-Inf", -HUGE_VAL}};
    for (const auto& [text, value] : cases) {
        double number = 42;
        EXPECT_EQ(parse_number(text, number), std::errc{}) << text;
        EXPECT_EQ(number, value) << text;
    }
}

TEST(ParseNumber, RefusesWhatStrtodAloneWouldTake) {
    double number = 0;
    for (const std::string_view text : {"", ".", "-", "+1", " 1", "1 ", "1,5", "0x10", "1e", "1e+", "infinite"}) {
        EXPECT_EQ(parse_number(text, number), std::errc::invalid_argument) << text;
    }
    for (const std::string_view text : {"1e309", "1e-400", "1e99999999999999999999"}) {
        EXPECT_EQ(parse_number(text, number), std::errc::result_out_of_range) << text;
    }
}

#ifdef __cpp_lib_to_chars
TEST(ParseNumber, AgreesWithFromChars) {
    const std::vector<std::string> pieces{"",  "0", "17", "308", "-",   "+",   ".",     "e",
                                          "E", " ", "x",  "inf", "NaN", "(a)", "inity", "e-400"};
    for (std::size_t choice = 0; choice < std::size_t{1} << 16; ++choice) {
        std::string text;
        for (std::size_t rest = choice; rest > 0; rest /= pieces.size()) {
            text += pieces[rest % pieces.size()];
        }
        double ours = 42;
        double theirs = 42;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), theirs);
        ASSERT_EQ(parse_number(text, ours), end == text.data() + text.size() ? error : std::errc::invalid_argument)
            << text;
        ASSERT_TRUE(ours == theirs || (std::isnan(ours) && std::isnan(theirs))) << text;
    }
}
#endif

}  // namespace
}  // namespace dust
