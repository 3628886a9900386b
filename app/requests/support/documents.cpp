#include "app/requests/support/documents.hpp"

namespace dust {

std::deque<Document> documents_in(const std::shared_ptr<const Source>& source) {
    std::deque<Document> documents;
    parse_yaml(source, [&](Document& document) { documents.push_back(std::move(document)); });
    return documents;
}

const Document& document_at(const std::deque<Document>& documents, const DocumentSelection& selection) {
    if (selection.index >= documents.size()) {
        throw InputError(selection.path, msg("edit.no-document"));
    }
    const Document& document = documents[selection.index];
    if (document.error) {
        throw InputError(*document.error);
    }
    return document;
}

std::string text_after(const Document& document, const PathEdit& edit) {
    std::optional<std::string> text = edited_text(document, edit);
    if (!text) {
        refuse_request(msg("edit.only-by-hand"));
    }
    return std::move(*text);
}

}  // namespace dust
