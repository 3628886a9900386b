#include "dsl/edit/path_edit.hpp"
#include "dsl/yaml/encoding.hpp"

namespace {

// Tries each edit at each path below `node`, and just past each of its ends.
void try_edits(const dust::Document& document, const dust::Node& node, const std::vector<std::string>& path,
               int& left) {
    using dust::PathEdit;
    std::vector<std::pair<std::string, const dust::Node*>> children{{"new", nullptr},
                                                                    {std::to_string(node.items().size()), nullptr}};
    for (const dust::Node* item : node.items()) {
        children.emplace_back(std::to_string(children.size() - 2), item);
    }
    for (const auto& [key, value] : node.entries()) {
        children.emplace_back(key->text(), value);
    }
    for (const auto& [key, child] : children) {
        if (--left < 0) {
            return;
        }
        PathEdit edit{{}, path, dust::Doc::list_of(std::vector<std::string>{"a", "b: c"})};
        edit.path.push_back(key);
        for (const PathEdit::Kind kind :
             {PathEdit::Kind::Set, PathEdit::Kind::Insert, PathEdit::Kind::Remove, PathEdit::Kind::Rename}) {
            edit.kind = kind;
            edited_text(document, edit);
        }
        if (child != nullptr) {
            try_edits(document, *child, edit.path, left);
        }
    }
}

}  // namespace

// An edit of any document gives a text, a refusal or an error, and never a fault.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        parse_yaml(dust::decode({"f.yaml", std::string(data, data + size)}), [](const dust::Document& document) {
            if (int left = 60; document.root != nullptr && !document.error) {
                try_edits(document, *document.root, {}, left);
            }
        });
    } catch (const dust::InputError&) {  // NOLINT(bugprone-empty-catch)
    }
    return 0;
}
