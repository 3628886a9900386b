#include "words/parse_number.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace dust {
namespace {

bool take_one_of(std::string_view& text, std::string_view characters) {
    const bool found = !text.empty() && characters.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

// 0, with nothing taken, if the text starts with no exponent.
std::int64_t take_exponent(std::string_view& text) {
    constexpr std::int64_t kPastAnyDouble = 1'000'000'000'000;
    std::string_view rest = text;
    if (!take_one_of(rest, "eE")) {
        return 0;
    }
    const bool negative = rest.starts_with('-');
    take_one_of(rest, "+-");
    std::int64_t exponent = 0;
    for (const char digit : take_digits(rest)) {
        exponent = std::min(exponent * 10 + (digit - '0'), kPastAnyDouble);
        text = rest;
    }
    return negative ? -exponent : exponent;
}

std::errc parse_infinity_or_nan(const std::string& text, double& number) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    number = end == text.c_str() ? number : value;
    return end == text.c_str() + text.size() ? std::errc{} : std::errc::invalid_argument;
}

}  // namespace

std::errc parse_number(std::string_view text, double& number) {
    std::string_view rest = text;
    const bool negative = take_one_of(rest, "-");
    if (take_one_of(rest, "iInN")) {
        return parse_infinity_or_nan(std::string(text), number);
    }
    std::string digits(take_digits(rest));
    const std::string_view fraction = take_one_of(rest, ".") ? take_digits(rest) : "";
    digits += fraction;
    if (digits.empty()) {
        return std::errc::invalid_argument;
    }
    // Only the decimal point depends on the locale, so strtod is given 1.25 as 125e-2.
    const std::string pointless = digits + 'e' + std::to_string(take_exponent(rest) - std::ssize(fraction));
    const double size = std::strtod(pointless.c_str(), nullptr);
    const bool fits = std::isfinite(size) && (size != 0 || digits.find_first_not_of('0') == std::string::npos);
    if (fits) {
        number = negative ? -size : size;
    }
    if (!rest.empty()) {
        return std::errc::invalid_argument;
    }
    return fits ? std::errc{} : std::errc::result_out_of_range;
}

}  // namespace dust
