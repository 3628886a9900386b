#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dsl/source/source.hpp"

// What keyboards and word processors do to YAML: a space left out, a curly quote, a long dash.
namespace dust {

// Why a word without quotes may not be the one that was meant, or nothing.
Message typing_hint(std::string_view word);

bool in_curly_quotes(std::string_view word);

// A slip of that kind on the line that starts at `line`.
std::optional<InputError> typing_slip(const Source& source, std::size_t line);

}  // namespace dust
