#pragma once

#include <cstdint>

#include "dsl/yaml/tree.hpp"

namespace dust {

enum class DocumentKind : std::uint8_t { Scenario, Ruleset, Map };

// Throws if it has the key of no kind.
DocumentKind kind_of_document(const Node& root);

// The one document of a file. Throws if it has the key of another kind.
Document parse_file_of(const std::string& path, DocumentKind wanted);

}  // namespace dust
