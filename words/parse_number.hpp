#pragma once

#include <charconv>
#include <concepts>
#include <string_view>
#include <system_error>

// Numbers as std::from_chars reads them, in any locale. Text left over is an invalid_argument, though `number` is then
// set to the number that the text starts with.
namespace dust {

template <std::integral Whole>
std::errc parse_number(std::string_view text, Whole& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return end == text.data() + text.size() ? error : std::errc::invalid_argument;
}

// libc++ has no from_chars for this before its version 20.
std::errc parse_number(std::string_view text, double& number);

}  // namespace dust
