#pragma once

#include <deque>

#include "app/requests/selection.hpp"
#include "app/requests/support/session.hpp"
#include "dsl/edit/path_edit.hpp"

// For the requests that edit a file, whose documents may be broken or have no name.
namespace dust {

std::deque<Document> documents_in(const std::shared_ptr<const Source>& source);

// Throws InputError if there is no such document, or if its YAML is broken.
const Document& document_at(const std::deque<Document>& documents, const DocumentSelection& selection);

// Throws InputError if the edit cannot be made.
std::string text_after(const Document& document, const PathEdit& edit);

}  // namespace dust
