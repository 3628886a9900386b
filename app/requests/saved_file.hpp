#pragma once

#include <optional>
#include <string>

#include "dsl/write/doc.hpp"
#include "words/diagnostic.hpp"

namespace dust {

// The scenario of a finding, and what became of its file.
struct SavedFile {
    std::string path{};  // empty unless it was written
    std::string yaml{};
    std::optional<Diagnostic> error{};  // that kept it from being written
};

// Sets `file`, `yaml` and `error`.
void add_to(Doc& doc, const SavedFile& saved);

}  // namespace dust
