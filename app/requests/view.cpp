#include "app/requests/view.hpp"

#include "app/requests/support/documents.hpp"
#include "app/requests/support/views.hpp"
#include "dsl/read/document_kind.hpp"
#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Doc heading_of_document(const Document& document) {
    Doc doc = Doc::mapping({{"kind", Doc()}, {"name", ""}, {"line", 1}});
    if (document.root == nullptr) {
        return doc;
    }
    doc["line"] = document.root->place.line;
    for (const auto& [key, kind] : {std::pair("land", DocumentKind::Map), std::pair("ruleset", DocumentKind::Ruleset),
                                    std::pair("scenario", DocumentKind::Scenario)}) {
        if (const Node* value = find_key(*document.root, key)) {
            doc["kind"] = word(kind);
            doc["name"] = value->text();
        }
    }
    return doc;
}

// What forms show and change. The rest may be long, or repeat an anchor without bound.
Doc stated_in(const Node& root, bool is_valid) {
    Doc doc = Doc::mapping();
    for (const auto& [key, value] : root.entries()) {
        const std::string name = folded(key->text());
        if (value->is_scalar() || (is_valid && name != "steps" && !name.starts_with("x-"))) {
            doc[name] = doc_of(*value);
        }
    }
    return doc;
}

}  // namespace

Answer<Doc> ask(const ViewRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const std::deque<Document> documents = documents_in(session.workspace().read(request.document.path));
        const std::size_t chosen = std::min(request.document.index, documents.size() - 1);
        Doc view = Doc::mapping(
            {{"documents", Doc::list()}, {"index", documents.empty() ? 0 : chosen}, {"stated", Doc::mapping()}});
        DocumentLoader loader = session.loader({});
        std::vector<Diagnostic>& errors = session.reply().errors;
        for (std::size_t index = 0; index < documents.size() && std::ssize(errors) < kMaxErrors; ++index) {
            view["documents"].add(heading_of_document(documents[index]));
            const LoadedDocument loaded = loader.read(documents[index]);
            const auto* bad = std::get_if<BadDocument>(&loaded);
            if (bad != nullptr) {
                errors.insert(errors.end(), bad->error.diagnostics().begin(), bad->error.diagnostics().end());
            }
            if (index != chosen || documents[index].root == nullptr) {
                continue;
            }
            view["stated"] = stated_in(*documents[index].root, bad == nullptr);
            if (const auto* scenario = std::get_if<Scenario>(&loaded)) {
                view["table"] = table_view(*scenario);
                view["board"] = board_view(*scenario->map, request.known_board);
                view["play"] = play_view(*scenario, request.step, errors);
            } else if (const auto* rules = std::get_if<SharedRules>(&loaded)) {
                view["ruleset"] = ruleset_view(**rules);
            } else if (const auto* map = std::get_if<std::shared_ptr<const Map>>(&loaded)) {
                view["plan"] = plan_view(**map);
            }
        }
        session.reply().conclusion = errors.empty() ? Conclusion::Held : Conclusion::BadInput;
        return view;
    });
}

}  // namespace dust
