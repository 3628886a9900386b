#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dsl/source/source.hpp"

namespace dust {

// Puts `text` in the place of the bytes from `begin` up to `end` of a Source's text.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

// The bytes of the file that `source` was decoded from, with splices that do not overlap. All else keeps its bytes,
// and new text gets the file's encoding and line ends. Nothing if that encoding cannot hold it.
std::optional<std::string> spliced(const std::string& bytes, const Source& source, std::vector<Splice> splices);

}  // namespace dust
