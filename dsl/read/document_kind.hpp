#pragma once

#include <cstdint>

#include "dsl/yaml/tree.hpp"

namespace dust {

enum class DocumentKind : std::uint8_t { Scenario, Ruleset, Map };

template <>
inline constexpr auto kWords<DocumentKind> = word_list("scenario", "ruleset", "map");
template <>
inline constexpr std::string_view kWordGroup<DocumentKind> = "document";

inline Message wrong_kind(DocumentKind kind, DocumentKind wanted) {
    return msg("read.wrong-kind", {{"kind", kind}, {"wanted", wanted}});
}

// Throws if it has the key of no kind.
DocumentKind kind_of_document(const Node& root);

// The one document of a file. Throws if it has the key of another kind.
Document parse_as(const std::shared_ptr<const Source>& source, DocumentKind wanted);

}  // namespace dust
