#include "dsl/yaml/mapping.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "words/text.hpp"

namespace dust {
namespace {

// Entries with distinct keys. Most mappings are so small that a search beats building an index.
class Entries {
public:
    explicit Entries(std::span<Node::Entry> room) : room_(room) {
        constexpr std::size_t kMostSearched = 12;
        index_.resize(room.size() > kMostSearched ? std::bit_ceil(room.size() + room.size() / 2) : 0);
    }

    // Adds the entry unless its key is there already, in which case that earlier key is returned.
    const Node* add(const Node::Entry& entry) {
        const std::string_view key = entry.key->text();
        if (index_.empty()) {
            for (const Node::Entry& earlier : added()) {
                if (same_word(earlier.key->text(), key)) {
                    return earlier.key;
                }
            }
        } else {
            std::size_t slot = std::hash<std::string>()(folded(key)) % index_.size();
            for (; index_[slot] != 0; slot = (slot + 1) % index_.size()) {
                if (const Node* earlier = room_[index_[slot] - 1].key; same_word(earlier->text(), key)) {
                    return earlier;
                }
            }
            index_[slot] = count_ + 1;
        }
        room_[count_++] = entry;
        return nullptr;
    }

    void merge(const Node& from) {
        if (!from.is_mapping()) {
            from.fail(msg("yaml.merge"));
        }
        for (const Node::Entry& entry : from.entries()) {
            add(entry);
        }
    }

    std::span<const Node::Entry> added() const { return room_.first(count_); }

private:
    std::span<Node::Entry> room_;
    std::uint32_t count_ = 0;
    std::vector<std::uint32_t> index_;  // a hash table of positions, counted from 1
};

bool is_merge_key(const Node& key) {
    return key.is_plain() && key.text() == "<<";
}

std::size_t most_entries(std::span<const Node* const> children) {
    std::size_t most = children.size() / 2;
    for (std::size_t i = 0; i + 1 < children.size(); i += 2) {
        if (is_merge_key(*children[i])) {
            for (const Node* from : children[i + 1]->items_or_itself()) {
                most += from->entries().size();
            }
        }
    }
    return most;
}

}  // namespace

std::span<const Node::Entry> make_entries(std::span<const Node* const> children, NodeStore& store, Problems& problems) {
    Entries entries(store.make<Node::Entry>(most_entries(children)));
    Node::Entry merge{};
    const auto refuse = [&](const Node& key, const Message& message) {
        problems.add({*key.source, key.place, message});
    };
    for (std::size_t i = 0; i + 1 < children.size(); i += 2) {
        const Node::Entry entry{children[i], children[i + 1]};
        if (!entry.key->is_scalar()) {
            refuse(*entry.key, entry.key->is_empty() ? msg("yaml.no-key") : msg("yaml.compound-key"));
            continue;
        }
        if (const Node* earlier = is_merge_key(*entry.key) ? std::exchange(merge, entry).key : entries.add(entry)) {
            refuse(*entry.key, with_hint(msg("yaml.duplicate-key",
                                             {{"key", in_quotes(entry.key->text())}, {"line", earlier->place.line}}),
                                         same_word(entry.key->text(), "scenario") ? msg("hint.separator") : Message{}));
        }
    }
    if (merge.key != nullptr) {
        problems.attempt_each(merge.value->items_or_itself(), [&](const Node* from) { entries.merge(*from); });
    }
    return entries.added();
}

}  // namespace dust
