#pragma once

#include <memory>
#include <string>

#include "dsl/source/source.hpp"

namespace dust {

// A file as editors really save it (UTF-8, UTF-16, UTF-32 or Windows-1252; any line ends; no-break spaces for
// plain ones) with its text made plain. Throws InputError for bytes that are not text.
std::shared_ptr<const Source> decode(Source source);

// Reads each byte that is not part of a UTF-8 character as Latin-1.
std::string repaired_utf8(std::string_view text);

}  // namespace dust
