#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "dsl/source/source.hpp"
#include "dsl/yaml/node_store.hpp"

namespace dust {

// A YAML node with its place. Aliases point at their anchor's node, merges are done, and keys are distinct words.
// A file may have 5 million, so it takes 32 bytes and owns nothing: its contents are in the source or the document.
class Node {
public:
    struct Entry {
        const Node* key;
        const Node* value;
    };

    const Source* source = nullptr;
    Place place;

    bool is_empty() const { return kind_ == Kind::Empty; }
    bool is_scalar() const { return kind_ == Kind::Plain || kind_ == Kind::Quoted; }
    bool is_list() const { return kind_ == Kind::List; }
    bool is_mapping() const { return kind_ == Kind::Mapping; }
    // Not in quotes.
    bool is_plain() const { return kind_ != Kind::Quoted; }

    // Each is empty for a node of another kind.
    std::string_view text() const { return is_scalar() ? std::string_view(contents<char>().data(), size_) : ""; }
    std::span<const Node* const> items() const {
        return is_list() ? contents<const Node*>() : std::span<const Node* const>();
    }
    std::span<const Entry> entries() const { return is_mapping() ? contents<Entry>() : std::span<const Entry>(); }
    std::vector<const Node*> items_or_itself() const {
        return is_list() ? std::vector<const Node*>(items().begin(), items().end()) : std::vector<const Node*>{this};
    }

    void set_empty() { set(Kind::Empty, nullptr, 0); }
    void set_text(std::string_view text, bool plain) {
        set(plain ? Kind::Plain : Kind::Quoted, text.data(), text.size());
    }
    void set_text(std::string_view text) { set_text(text, is_plain()); }
    void set_items(std::span<const Node* const> items) { set(Kind::List, items.data(), items.size()); }
    void set_entries(std::span<const Entry> entries) { set(Kind::Mapping, entries.data(), entries.size()); }

    // Throws an InputError at this node.
    [[noreturn]] void fail(const Message& message) const { throw InputError(*source, place, message); }
    void warn(const Message& message) const { dust::warn(*source, place, message); }

private:
    enum class Kind : std::uint8_t { Empty, Plain, Quoted, List, Mapping };
    static constexpr int kSizeBits = 29;

    template <class T>
    std::span<const T> contents() const {
        return {static_cast<const T*>(contents_), std::size_t{size_}};
    }
    void set(Kind kind, const void* contents, std::size_t size) {
        kind_ = kind;
        size_ = size & ((1U << kSizeBits) - 1);
        contents_ = contents;
    }

    Kind kind_ : 3 = Kind::Empty;
    std::uint32_t size_ : kSizeBits = 0;
    const void* contents_ = nullptr;
};

struct Document {
    std::shared_ptr<const Source> source;
    NodeStore store;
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
