#include "dsl/yaml/mapping.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

#include "words/text.hpp"

namespace dust {
namespace {

// Entries with distinct keys. Most mappings are so small that a search beats building an index.
class Entries {
public:
    explicit Entries(std::size_t expected) { entries_.reserve(expected); }

    // Adds the entry unless its key is there already, in which case that earlier key is returned.
    const Node* add(const Node::Entry& entry) {
        constexpr std::size_t kMostSearched = 12;
        for (std::size_t i = 0; i < std::min(entries_.size(), kMostSearched); ++i) {
            if (same_word(entries_[i].key->text, entry.key->text)) {
                return entries_[i].key;
            }
        }
        if (entries_.size() >= kMostSearched) {
            if (const auto [found, is_new] = index_.emplace(folded(entry.key->text), entry.key); !is_new) {
                return found->second;
            }
        }
        entries_.push_back(entry);
        return nullptr;
    }

    void merge(const Node& from) {
        if (!from.is_mapping()) {
            from.fail(msg("yaml.merge"));
        }
        for (const Node::Entry& entry : from.entries) {
            add(entry);
        }
    }

    std::vector<Node::Entry> release() { return std::move(entries_); }

private:
    std::vector<Node::Entry> entries_;
    std::unordered_map<std::string, const Node*> index_;
};

}  // namespace

std::vector<Node::Entry> make_entries(std::span<const Node* const> children, Problems& problems) {
    Entries entries(children.size() / 2);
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
        const bool merges = entry.key->plain && entry.key->text == "<<";
        if (const Node* earlier = merges ? std::exchange(merge, entry).key : entries.add(entry)) {
            refuse(*entry.key, with_hint(msg("yaml.duplicate-key",
                                             {{"key", in_quotes(entry.key->text)}, {"line", earlier->place.line}}),
                                         same_word(entry.key->text, "scenario") ? msg("hint.separator") : Message{}));
        }
    }
    if (merge.key != nullptr) {
        problems.attempt_each(merge.value->is_list() ? merge.value->items : std::vector{merge.value},
                              [&](const Node* from) { entries.merge(*from); });
    }
    return entries.release();
}

}  // namespace dust
