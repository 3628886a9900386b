#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "dsl/source/problems.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

// A mapping with a fixed set of keys. Any other key is an error, which goes to `problems` so that reading can go on:
// a misspelt key then stands for the one that was meant.
class Fields {
public:
    enum class Level : std::uint8_t { Nested, Top };

    // At the top level, `version` is checked and keys that start with "x-" are ignored.
    Fields(Problems& problems, const Node& node, const Message& what, std::span<const std::string_view> keys,
           Level level = Level::Nested);
    Fields(Problems& problems, const Node& node, const Message& what, std::initializer_list<std::string_view> keys,
           Level level = Level::Nested)
        : Fields(problems, node, what, std::span(keys.begin(), keys.size()), level) {}

    const Node* find(std::string_view key) const;
    const Node& require(std::string_view key) const;
    // The entries of the mapping under `key`: none if the key is missing, or has nothing after it.
    std::span<const Node::Entry> entries(std::string_view key, const Message& what) const;
    // Refuses the key, if it is there.
    void forbid(std::string_view key, const Message& reason) const;

    // Each of these calls `read` with the value of a key, if it is there, and keeps its errors.
    template <class Read>
    void optional(std::string_view key, const Read& read) const {
        if (const Node* value = find(key)) {
            problems_.attempt([&] { read(*value); });
        }
    }
    template <class Read>
    void required(std::string_view key, const Read& read) const {
        problems_.attempt([&] { read(require(key)); });
    }
    // With each key and value of the mapping under `key`.
    template <class Read>
    void each_entry(std::string_view key, const Message& what, const Read& read) const {
        problems_.attempt([&] {
            problems_.attempt_each(entries(key, what),
                                   [&](const Node::Entry& entry) { read(*entry.key, *entry.value); });
        });
    }

private:
    struct UnknownKey {
        std::string_view meant;  // empty if no key is near
        const Node* value;
        InputError error;
    };

    void add_unknown_key(const Node::Entry& entry, std::vector<std::string_view> keys);

    Problems& problems_;
    const Node& node_;
    Message what_;
    std::vector<UnknownKey> unknown_keys_;
};

}  // namespace dust
