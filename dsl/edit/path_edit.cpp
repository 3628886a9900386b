#include "dsl/edit/path_edit.hpp"

#include <algorithm>

#include "dsl/edit/value_editor.hpp"
#include "dsl/edit/value_text.hpp"
#include "dsl/values/values.hpp"
#include "words/parse_number.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::optional<std::size_t> index_in(const std::string& key) {
    std::size_t index = 0;
    return parse_number(key, index) == std::errc() ? std::optional(index) : std::nullopt;
}

Doc below_keys(std::span<const std::string> keys, const Doc& value) {
    return keys.empty() ? value : Doc::mapping({{keys.front(), below_keys(keys.subspan(1), value)}});
}

// What has a line for each item is edited line by line, and what is in brackets by a ValueEditor.
class PathEditor {
public:
    PathEditor(const Document& document, std::span<const std::string> path)
        : text_(document.source->text), values_(document), path_(path), nodes_{document.root} {
        for (const std::string& key : path) {
            const Node& parent = *nodes_.back();
            const std::size_t index = index_in(key).value_or(SIZE_MAX);
            const Node* child = index < parent.items().size() ? parent.items()[index] : find_key(parent, key);
            if (child == nullptr) {
                break;
            }
            nodes_.push_back(child);
        }
    }

    bool set(const Doc& value) {
        const std::size_t depth = nodes_.size() - 1;
        const Node& node = *nodes_.back();
        const Doc rest = below_keys(path_.subspan(depth), value);
        if (is_vacant(node) && depth > 0 && is_entry_in_block(depth) && is_collection(rest) && !rest.is_one_line()) {
            return rewrite_entry(depth, rest);
        }
        if (depth == path_.size()) {
            const bool of_words = node.is_list() && value.kind() == Doc::Kind::List &&
                                  std::none_of(value.items().begin(), value.items().end(), is_collection);
            return (of_words ? values_.set_items(node, value, true) : values_.replace(node, value)) ||
                   (depth > 0 && is_entry_in_block(depth) && rewrite_entry(depth, value));
        }
        if (node.is_mapping() && is_block(depth)) {
            add_entry(depth, rest);
            return true;
        }
        return (node.is_mapping() || node.is_empty()) && values_.set_entries(node, rest);
    }

    bool insert(std::size_t index, const Doc& items) {
        const Node& list = *nodes_.back();
        if (nodes_.size() <= path_.size() || is_vacant(list)) {
            return set(items);
        }
        if (!list.is_list() || index > list.items().size()) {
            return false;
        }
        if (!is_block(path_.size())) {
            return replace_items(list, index, 0, items);
        }
        const std::size_t dash = dash_of(*list.items()[index == 0 ? 0 : index - 1]);
        const std::string lines = indented(to_yaml(items), column_at(dash));
        const std::string margin(column_at(dash), ' ');
        const std::size_t at = index == 0 ? dash : end_of_lines(dash);
        splices_.push_back({at, at, index == 0 ? lines + '\n' + margin : '\n' + margin + lines});
        return true;
    }

    bool remove(std::size_t count) { return nodes_.size() <= path_.size() || remove_at(path_.size(), count); }

    bool rename(const Doc& name) {
        const Node* key = nodes_.size() > path_.size() ? key_of(*nodes_[path_.size() - 1], *nodes_.back()) : nullptr;
        return key != nullptr && values_.rename(*key, name);
    }

    bool is_shared() const {
        return std::any_of(nodes_.begin(), nodes_.end(), [&](const Node* node) { return first_of(*node) == '&'; });
    }

    std::string result() {
        splices_.insert(splices_.end(), values_.splices().begin(), values_.splices().end());
        std::stable_sort(splices_.begin(), splices_.end(), [](const Splice& one, const Splice& other) {
            return std::pair(one.begin, one.end) < std::pair(other.begin, other.end);
        });
        std::string text;
        std::size_t copied = 0;
        for (const Splice& splice : splices_) {
            text.append(text_, copied, splice.begin - copied).append(splice.text);
            copied = splice.end;
        }
        return text.append(text_, copied);
    }

private:
    static bool is_vacant(const Node& node) {
        return !node.is_scalar() && node.items().empty() && node.entries().empty();
    }

    static std::string indented(std::string_view lines, std::size_t column) {
        std::string text;
        for (const char character : lines) {
            text.append(1, character).append(character == '\n' ? column : 0, ' ');
        }
        return text;
    }

    char first_of(const Node& node) const { return text_[std::min<std::size_t>(node.place.offset, text_.size())]; }
    std::size_t line_start(std::size_t offset) const { return offset == 0 ? 0 : text_.rfind('\n', offset - 1) + 1; }
    std::size_t column_at(std::size_t offset) const { return offset - line_start(offset); }
    std::size_t line_end(std::size_t offset) const { return std::min(text_.find('\n', offset), text_.size()); }

    // A comment between the dash and the item may have a dash too.
    std::size_t dash_of(const Node& item) const {
        std::size_t dash = text_.rfind('-', item.place.offset - (item.is_empty() ? 0 : 1));
        while (dash != std::string::npos && text_.find('#', line_start(dash)) < dash) {
            dash = text_.rfind('-', dash - 1);
        }
        return dash;
    }

    bool is_block(std::size_t depth) const {
        return std::none_of(nodes_.begin(), nodes_.begin() + std::ptrdiff_t(depth) + 1,
                            [&](const Node* node) { return first_of(*node) == '[' || first_of(*node) == '{'; });
    }

    bool is_entry_in_block(std::size_t depth) const { return nodes_[depth - 1]->is_mapping() && is_block(depth - 1); }

    static const Node* key_of(const Node& mapping, const Node& value) {
        const auto entries = mapping.entries();
        const auto found =
            std::find_if(entries.begin(), entries.end(), [&](const Node::Entry& one) { return one.value == &value; });
        return found == entries.end() ? nullptr : found->key;
    }

    static std::size_t key_offset(const Node& mapping, const Node& value) {
        return key_of(mapping, value)->place.offset;
    }

    // The end of the last line that belongs to the key or the dash at `start`.
    std::size_t end_of_lines(std::size_t start) const {
        const std::size_t column = column_at(start);
        std::size_t end = line_end(start);
        for (std::size_t next = end; (next = text_.find_first_not_of(" \t\n", next)) != std::string::npos;
             next = line_end(next)) {
            const bool level_item = text_[start] != '-' && text_[next] == '-' && column_at(next) == column &&
                                    text_.compare(next, 3, "---") != 0;
            if (column_at(next) > column || level_item || text_[next] == ']' || text_[next] == '}') {
                end = line_end(next);
            } else if (text_[next] != '#') {
                break;
            }
        }
        return end;
    }

    bool rewrite_entry(std::size_t depth, const Doc& value) {
        const std::size_t key = key_offset(*nodes_[depth - 1], *nodes_[depth]);
        std::string lines = indented(to_yaml(Doc::mapping({{path_[depth - 1], value}})), column_at(key));
        std::size_t end = end_of_lines(key);
        if (const std::size_t hash = text_.find(" #", key); is_vacant(*nodes_[depth])) {
            end = line_end(key);
            lines.insert(std::min(lines.find('\n'), lines.size()), hash < end ? text_.substr(hash, end - hash) : "");
        }
        splices_.push_back({key, end, lines});
        return true;
    }

    // A scenario reads best with its steps, and what comes of them, last.
    void add_entry(std::size_t depth, const Doc& entry) {
        const Node& mapping = *nodes_[depth];
        std::size_t last = mapping.place.offset;
        for (const Node::Entry& stated : mapping.entries()) {
            if (depth == 0 && path_.front() != "expect" &&
                (is_word(*stated.key, "steps") || is_word(*stated.key, "expect"))) {
                break;
            }
            last = std::max<std::size_t>(last, stated.key->place.offset);
        }
        const std::size_t at = end_of_lines(last);
        splices_.push_back({at, at, indented('\n' + to_yaml(entry), column_at(last))});
    }

    bool replace_items(const Node& list, std::size_t index, std::size_t count, const Doc& fresh) {
        Doc all = Doc::list();
        for (std::size_t i = 0; i <= list.items().size(); ++i) {
            for (const Doc& item : i == index ? fresh.items() : std::vector<Doc>()) {
                all.add(item);
            }
            if (i < list.items().size() && (i < index || i >= index + count)) {
                all.add(doc_of(*list.items()[i]));
            }
        }
        // Where the other items stay as they are, so do their lines and comments.
        const bool of_words = std::none_of(all.items().begin(), all.items().end(), is_collection);
        return of_words || index + count == list.items().size() ? values_.set_items(list, all, count == 0 || !of_words)
                                                                : values_.replace(list, all);
    }

    bool remove_at(std::size_t depth, std::size_t count) {
        const Node& parent = *nodes_[depth - 1];
        const std::size_t index = parent.is_list() ? index_in(path_[depth - 1]).value_or(0) : 0;
        count = parent.is_list() ? std::min(count, parent.items().size() - index) : 1;
        if (count == parent.items().size() + parent.entries().size()) {
            return depth > 1 && remove_at(depth - 1, 1);
        }
        const std::size_t first = parent.is_list() ? dash_of(*nodes_[depth]) : key_offset(parent, *nodes_[depth]);
        if (is_block(depth - 1) && text_.find_first_not_of(' ', line_start(first)) == first) {
            const std::size_t last = parent.is_list() ? dash_of(*parent.items()[index + count - 1]) : first;
            splices_.push_back({line_start(first), std::min(end_of_lines(last) + 1, text_.size()), ""});
            return true;
        }
        if (parent.is_list()) {
            return replace_items(parent, index, count, Doc::list());
        }
        Doc others = Doc::mapping();
        for (const auto& [key, value] : parent.entries()) {
            if (value != nodes_[depth]) {
                others[key->text()] = doc_of(*value);
            }
        }
        return values_.replace(parent, others);
    }

    const std::string& text_;
    ValueEditor values_;
    std::span<const std::string> path_;
    std::vector<const Node*> nodes_;  // from the root, as far along the path as the document goes
    std::vector<Splice> splices_;
};

}  // namespace

std::optional<std::string> edited_text(const Document& document, const PathEdit& edit) {
    const bool inserts = edit.kind == PathEdit::Kind::Insert;
    if (document.root == nullptr || edit.path.empty() || edit.count < 1 || (inserts && !index_in(edit.path.back()))) {
        return std::nullopt;
    }
    PathEditor editor(document, std::span(edit.path).first(edit.path.size() - (inserts ? 1 : 0)));
    const bool made = !editor.is_shared() && (inserts ? editor.insert(*index_in(edit.path.back()), edit.value)
                                              : edit.kind == PathEdit::Kind::Set    ? editor.set(edit.value)
                                              : edit.kind == PathEdit::Kind::Rename ? editor.rename(edit.value)
                                                                                    : editor.remove(edit.count));
    return made ? std::optional(editor.result()) : std::nullopt;
}

Doc doc_of(const Node& node) {
    if (node.is_scalar()) {
        const std::string_view text = node.text();
        double number = 0;
        if (node.is_plain() && parse_number(text, number) == std::errc() && Doc(number).text() == text) {
            return number;
        }
        return node.is_plain() && (text == "true" || text == "false") ? Doc(text == "true") : Doc(text);
    }
    Doc doc = node.is_list() ? Doc::list() : node.is_mapping() ? Doc::mapping() : Doc();
    for (const Node* item : node.items()) {
        doc.add(doc_of(*item));
    }
    for (const auto& [key, value] : node.entries()) {
        doc[key->text()] = doc_of(*value);
    }
    return doc;
}

}  // namespace dust
