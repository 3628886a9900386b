#include "dsl/read/document_kind.hpp"

#include <fmt/format.h>

#include "dsl/values/values.hpp"
#include "dsl/workspace/files.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr auto kKindKeys = word_list("scenario", "ruleset", "land");
constexpr auto kKindNames = word_list("scenario", "ruleset", "map");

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
    for (const Node::Entry& entry : root.entries) {
        if (nearest_word(entry.key->text, kKindKeys).close) {
            entry.key->fail(complaint_about(*entry.key, "key", kKindKeys));
        }
    }
    if (!hint_for(root).empty()) {
        fail_wanting(root, "the key 'scenario', 'ruleset' or 'land'");
    }
    root.fail("this is not a scenario, a ruleset or a map: it needs the key 'scenario', 'ruleset' or 'land'");
}

Document parse_file_of(const std::string& path, DocumentKind wanted) {
    Document document = parse_single(read_source(path));
    if (const std::optional<DocumentKind> kind = stated_kind(*document.root); kind && kind != wanted) {
        document.root->fail(fmt::format("this is a {}, where a {} is needed", kKindNames[index_of(*kind)],
                                        kKindNames[index_of(wanted)]));
    }
    return document;
}

}  // namespace dust
