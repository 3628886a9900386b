#include "dsl/read/document_kind.hpp"

#include <fmt/format.h>

#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr auto kKindKeys = word_list("scenario", "ruleset", "land");

std::optional<DocumentKind> stated_kind(const Node& root) {
    for (const DocumentKind kind : {DocumentKind::Scenario, DocumentKind::Ruleset, DocumentKind::Map}) {
        if (find_key(root, kKindKeys[index_of(kind)]) != nullptr) {
            return kind;
        }
    }
    return std::nullopt;
}

}  // namespace

DocumentKind kind_of_document(const Node& root) {
    if (const std::optional<DocumentKind> kind = stated_kind(root)) {
        return *kind;
    }
    check_version(root);
    for (const Node::Entry& entry : root.entries()) {
        if (nearest_word(entry.key->text(), kKindKeys).close) {
            entry.key->fail(complaint_about(*entry.key, msg("noun.key"), kKindKeys));
        }
    }
    if (!hint_for(root).empty()) {
        fail_wanting(root, msg("wanted.kind-key"));
    }
    root.fail(msg("read.no-kind"));
}

Document parse_as(const std::shared_ptr<const Source>& source, DocumentKind wanted) {
    Document document = parse_single(source);
    if (const std::optional<DocumentKind> kind = stated_kind(*document.root); kind && kind != wanted) {
        document.root->fail(wrong_kind(*kind, wanted));
    }
    return document;
}

}  // namespace dust
