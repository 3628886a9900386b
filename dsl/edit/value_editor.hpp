#pragma once

#include <unordered_map>
#include <unordered_set>

#include "dsl/edit/splice.hpp"
#include "dsl/write/doc.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

// Changes values of one YAML document by the least change to its text. It never touches a value that is anchored, or
// is inside one, since aliases elsewhere would change with it. JSON stays JSON. Each edit returns whether it could be
// made.
class ValueEditor {
public:
    explicit ValueEditor(const Document& document);

    // The value that is written at `place`, or null.
    const Node* value_at(Place place) const;
    const Node* parent_of(const Node& value) const { return parents_.at(&value); }

    // Whatever it was. Comments inside it are kept.
    bool replace(const Node& node, const Doc& value);
    bool rename(const Node& key, const Doc& name) { return key.is_scalar() && replace_scalar(key, name); }

    // Sets these keys of a mapping, and adds those that it lacks.
    bool set_entries(const Node& mapping, const Doc& entries);
    // Item by item. Unless it is `ordered`, the items that stay are not moved. One that moves takes its comments along.
    bool set_items(const Node& list, const Doc& items, bool ordered);

    const std::vector<Splice>& splices() const { return splices_; }

private:
    void index(const Node& node, const Node* parent, bool anchored);
    bool is_flow(const Node& node) const;
    std::size_t column_at(std::size_t offset) const;
    // Nothing for text over several lines, and for anything that holds an alias.
    std::optional<std::size_t> end_of(const Node& node, std::vector<Splice>* words = nullptr) const;
    std::optional<std::size_t> end_of_scalar(const Node& node) const;
    bool replace_scalar(const Node& node, const Doc& value);
    // `start` is the key of `last`, or in a list `last` itself.
    bool append_after(const Node& collection, const Node& start, const Node& last,
                      const std::vector<std::string>& texts);

    // Whether only indentation or a dash comes before it.
    bool starts_line(std::size_t offset) const;
    // The first byte from there on that is neither space nor comment.
    std::size_t next_mark(std::size_t offset) const;
    // The place of the comment after a value, if only `punctuation` is between it and that or the end of the line.
    std::optional<Splice> comment_after(std::size_t end, std::string_view punctuation) const;
    Splice comments_above(std::size_t offset) const;
    bool move_item(const Node& item, const Node& place, bool with_lines_above);
    bool remove_item(const Node& list, std::size_t index, bool any_stays_after);

    std::string_view text_;
    bool json_ = false;
    std::unordered_map<int, const Node*> values_;
    std::unordered_map<const Node*, const Node*> parents_;
    std::unordered_set<const Node*> frozen_;
    std::unordered_set<const Node*> replaced_;
    std::vector<Splice> splices_;
};

}  // namespace dust
