#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace dust {

struct Filling {
    std::string text;
    std::int64_t number = 0;
};

// Fills in the placeholders of one of our own sentences. What is filled in is never expanded again.
//   {key}              the text
//   {key:move}         the number and a noun: "1 move", "2 moves"
//   {key:die/dice}     the same with an irregular plural
//   {key:zero|one|two} the choice with that number, or the last; choices may hold placeholders
std::string fill_pattern(std::string_view pattern, const std::function<Filling(std::string_view key)>& look_up);

// "1 move", "2 moves". An irregular noun is written "die/dice".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace dust
