#include "dsl/edit/value_editor.hpp"

#include <algorithm>

#include "dsl/edit/value_text.hpp"
#include "dsl/values/values.hpp"
#include "dsl/yaml/syntax.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {

ValueEditor::ValueEditor(const Document& document) : text_(document.source->text) {
    const Node& root = *document.root;
    json_ = is_flow(root) && !root.entries().empty() && text_[root.entries().front().key->place.offset] == '"';
    index(*document.root, nullptr, false);
}

void ValueEditor::index(const Node& node, const Node* parent, bool anchored) {
    const std::string_view start = text_.substr(std::min<std::size_t>(node.place.offset, text_.size()), 1);
    anchored = anchored || start == "&" || start == "!";
    if (anchored) {
        frozen_.insert(&node);
    }
    if (!parents_.emplace(&node, parent).second) {
        return;
    }
    values_[node.place.offset] = &node;
    for (const Node* item : node.items()) {
        index(*item, &node, anchored);
    }
    for (const Node::Entry& entry : node.entries()) {
        index(*entry.value, &node, anchored);
    }
}

const Node* ValueEditor::value_at(Place place) const {
    const auto found = values_.find(place.offset);
    return found == values_.end() ? nullptr : found->second;
}

bool ValueEditor::is_flow(const Node& node) const {
    return text_[node.place.offset] == '[' || text_[node.place.offset] == '{';
}

std::size_t ValueEditor::column_at(std::size_t offset) const {
    return offset - (text_.substr(0, offset).rfind('\n') + 1);
}

std::optional<std::size_t> ValueEditor::end_of_scalar(const Node& node) const {
    const std::size_t begin = node.place.offset;
    const char quote = text_[begin];
    if (quote != '"' && quote != '\'') {
        return text_.substr(begin).starts_with(node.text()) ? std::optional(begin + node.text().size()) : std::nullopt;
    }
    const std::size_t close = closing_quote(text_, begin);
    return close == std::string::npos ? std::nullopt : std::optional(close + 1);
}

std::optional<std::size_t> ValueEditor::end_of(const Node& node, std::vector<Splice>* words) const {
    if (frozen_.contains(&node) || node.is_empty()) {
        return std::nullopt;
    }
    if (node.is_scalar()) {
        const std::optional<std::size_t> end = end_of_scalar(node);
        if (end && words != nullptr) {
            words->push_back({static_cast<std::size_t>(node.place.offset), *end, ""});
        }
        return end;
    }
    std::vector<const Node*> children(node.items().begin(), node.items().end());
    for (const Node::Entry& entry : node.entries()) {
        children.insert(children.end(), {entry.key, entry.value});
    }
    std::size_t end = node.place.offset + (is_flow(node) ? 1 : 0);
    for (const Node* child : children) {
        const std::optional<std::size_t> child_end = end_of(*child, words);
        if (!child_end || *child_end < end) {
            return std::nullopt;
        }
        end = *child_end;
    }
    while (is_flow(node) && (end = next_mark(end)) < text_.size() && text_[end] == ',') {
        ++end;
    }
    if (is_flow(node) && (end >= text_.size() || (text_[end] != ']' && text_[end] != '}'))) {
        return std::nullopt;
    }
    return is_flow(node) ? end + 1 : end;
}

bool ValueEditor::replace_scalar(const Node& node, const Doc& value) {
    const std::size_t begin = node.place.offset;
    const std::optional<std::size_t> end = end_of(node);
    const char quote = text_[begin];
    const bool keeps_quotes = (quote == '"' || quote == '\'') && !is_collection(value) && !value.text().empty() &&
                              value.text().find_first_of("\"'\\") == std::string::npos &&
                              printable(value.text()) == value.text();
    if (end) {
        splices_.push_back({begin, *end, keeps_quotes ? quote + value.text() + quote : value_text(value, json_)});
    }
    return end.has_value();
}

bool ValueEditor::replace(const Node& node, const Doc& value) {
    if (frozen_.contains(&node)) {
        return false;
    }
    if (replaced_.contains(&node) || says(node, value)) {
        return true;
    }
    const std::size_t begin = node.place.offset;
    if (node.is_empty()) {
        // Its place is that of its key.
        const std::size_t colon = text_.find(':', begin) + 1;
        const bool tilde = text_.substr(colon).starts_with(" ~");
        splices_.push_back({colon, colon + (tilde ? 2 : 0), ' ' + value_text(value, json_)});
        return true;
    }
    if (node.is_scalar()) {
        return replace_scalar(node, value);
    }
    std::vector<Splice> words;
    const std::optional<std::size_t> end = end_of(node, &words);
    if (!end) {
        return false;
    }
    // A list may stand level with its key, and nothing else may.
    const std::string indent(column_at(begin), ' ');
    std::string text = (text_[begin] == '-' ? "  " : "") + value_text(value, json_);
    words.push_back({*end, *end, ""});
    std::size_t gap = begin;
    for (const Splice& word : words) {
        for (std::size_t hash = text_.find('#', gap); hash < word.begin;
             hash = text_.find('#', text_.find('\n', hash))) {
            text += (text.ends_with(' ') ? "" : " ") + std::string(text_.substr(hash, text_.find('\n', hash) - hash));
            text += '\n' + indent + ' ';
        }
        gap = word.end;
    }
    if (text.ends_with(' ')) {
        // What follows on the last line, be it a comment, needs a line of its own.
        text.resize(text.rfind('\n') + (text_.substr(*end).starts_with('\n') ? 0 : indent.size() + 1));
    }
    splices_.push_back({begin, *end, text});
    replaced_.insert(&node);
    return true;
}

bool ValueEditor::append_after(const Node& collection, const Node& start, const Node& last,
                               const std::vector<std::string>& texts) {
    const std::optional<std::size_t> end = end_of(last);
    if (texts.empty() || !end) {
        return texts.empty();
    }
    if (!is_flow(collection)) {
        const std::string lead =
            '\n' + std::string(column_at(collection.place.offset), ' ') + (collection.is_list() ? "- " : "");
        const std::size_t at = std::min(text_.find('\n', *end), text_.size());
        splices_.push_back({at, at, lead + joined(texts, lead)});
        return true;
    }
    const std::size_t begin = start.place.offset;
    const std::optional<Splice> comment = comment_after(*end, " \t,");
    if (!comment) {
        splices_.push_back({*end, *end, ", " + joined(texts)});
        return true;
    }
    // The last item ends its line, and keeps any comment there to itself.
    const std::size_t line = begin - column_at(begin);
    const std::string lead = '\n' + (starts_line(begin) ? std::string(text_.substr(line, begin - line))
                                                        : std::string(column_at(begin), ' '));
    if (next_mark(*end) >= comment->end) {
        splices_.push_back({*end, *end, ","});
    }
    splices_.push_back({comment->end, comment->end, lead + joined(texts, ',' + lead)});
    return true;
}

bool ValueEditor::set_entries(const Node& mapping, const Doc& entries) {
    if (!mapping.is_mapping() || mapping.entries().empty()) {
        return replace(mapping, entries);
    }
    const std::size_t before = splices_.size();
    bool possible = !frozen_.contains(&mapping);
    std::vector<std::string> added;
    for (std::size_t i = 0; i < entries.keys().size(); ++i) {
        const Doc& value = entries.items()[i];
        if (const Node* stated = find_key(mapping, entries.keys()[i])) {
            possible = possible && (says(*stated, value) || replace(*stated, value));
        } else {
            added.push_back(value_text(entries.keys()[i], json_) + ": " + value_text(value, json_));
        }
    }
    const auto last = std::find_if(mapping.entries().rbegin(), mapping.entries().rend(),
                                   [&](const Node::Entry& entry) { return !frozen_.contains(entry.value); });
    possible = possible && (last == mapping.entries().rend() ? added.empty()
                                                             : append_after(mapping, *last->key, *last->value, added));
    splices_.resize(possible ? splices_.size() : before);
    return possible;
}

}  // namespace dust
