#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dsl/source/source.hpp"

namespace dust {

// A YAML node with its place. Aliases point at their anchor's node, merges are done, and keys are distinct words.
struct Node {
    enum class Kind : std::uint8_t { Empty, Scalar, List, Mapping };

    struct Entry {
        const Node* key;
        const Node* value;
    };

    Kind kind = Kind::Empty;
    bool plain = true;  // not in quotes
    int height = 0;
    Place place;
    std::size_t weight = 1;  // nodes in all, once aliases are expanded
    const Source* source = nullptr;
    std::string text;
    std::vector<const Node*> items;
    std::vector<Entry> entries;

    bool is_empty() const { return kind == Kind::Empty; }
    bool is_scalar() const { return kind == Kind::Scalar; }
    bool is_list() const { return kind == Kind::List; }
    bool is_mapping() const { return kind == Kind::Mapping; }

    // Throws an InputError at this node.
    [[noreturn]] void fail(const Message& message) const { throw InputError(*source, place, message); }
    void warn(const Message& message) const { dust::warn(*source, place, message); }
};

struct Document {
    std::shared_ptr<const Source> source;
    std::deque<Node> nodes;
    const Node* root = nullptr;
    // `root` is null after an error in the syntax. After others, such as a duplicate key, it can be read for more.
    std::optional<InputError> error;
};

// Hands over each document that has anything in it, one at a time so that a long file needs little memory.
// After an error in the syntax there are no more.
void parse_yaml(const std::shared_ptr<const Source>& source, const std::function<void(Document&)>& take);

// The one document of a source. Throws if there are more or none, or if it has an error.
Document parse_single(const std::shared_ptr<const Source>& source);

}  // namespace dust
