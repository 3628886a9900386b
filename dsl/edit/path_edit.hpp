#pragma once

#include "dsl/write/doc.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

// A change to a document, at the end of a path of keys and of indices from 0.
struct PathEdit {
    enum class Kind : std::uint8_t { Set, Insert, Remove, Rename };
    Kind kind{};
    std::vector<std::string> path;
    Doc value{};    // to be set, with any keys that lead to it; the list of items to be inserted; or the new key
    int count = 1;  // of the items to be removed
};

// The text of the whole source, with all else as it was, comments included. Nothing if the edit cannot be made, as in a
// value that has an anchor.
std::optional<std::string> edited_text(const Document& document, const PathEdit& edit);

// What a node states, with plain numbers as numbers.
Doc doc_of(const Node& node);

}  // namespace dust
