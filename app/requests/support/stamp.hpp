#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The bytes of a figure differ with the machine's fonts, and those of a PDF with the date. So a figure in a document
// carries a stamp, which says what it was drawn from, and shows whether it has been changed since.
namespace dust {

// It takes no notice of the carriage returns that a checkout on Windows adds.
std::uint64_t fingerprint_of(std::string_view bytes);

std::string stamped(std::string figure, std::uint64_t source);
bool has_stamp(std::string figure, std::uint64_t source);

}  // namespace dust
