#pragma once

#include "words/message.hpp"

namespace dust {

enum class Tone : std::uint8_t { Plain, Good, Bad, Heading };

template <>
inline constexpr auto kWords<Tone> = word_list("plain", "good", "bad", "heading");

// A line of what a report comes to in words, the same in every front end.
struct ReportLine {
    Message text;
    Tone tone = Tone::Plain;
    std::optional<int> depth{};  // of a paragraph, below its heading
};

using ReportLines = std::vector<ReportLine>;

}  // namespace dust
