#include "dsl/values/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {

Fields::Fields(Problems& problems, const Node& node, const Message& what, std::span<const std::string_view> keys,
               Level level)
    : problems_(problems), node_(node), what_(what) {
    if (!node.is_mapping()) {
        fail_wanting(node, msg("wanted.with-keys", {{"what", what}, {"example", keys.front()}}));
    }
    if (level == Level::Top) {
        check_version(node);
    }
    for (const Node::Entry& entry : node.entries()) {
        const std::string_view key = entry.key->text();
        if (std::any_of(keys.begin(), keys.end(), [&](auto known) { return same_word(key, known); }) ||
            (level == Level::Top && (same_word(key.substr(0, 2), "x-") || same_word(key, "version")))) {
            continue;
        }
        std::vector<std::string_view> valid(keys.begin(), keys.end());
        if (level == Level::Top) {
            valid.emplace_back("version");
        }
        add_unknown_key(entry, std::move(valid));
    }
}

void Fields::add_unknown_key(const Node::Entry& entry, std::vector<std::string_view> keys) {
    const Node& key = *entry.key;
    Message message = complaint_about(key, msg("noun.key"), keys);
    const std::size_t dot = key.text().find('.');
    const std::string_view section = key.text().substr(0, dot);
    if (dot != std::string::npos && std::find(keys.begin(), keys.end(), folded(section)) != keys.end()) {
        // The rules name a parameter as `combat.capital_lock`, which is a natural thing to type.
        message = msg("read.dotted-key", {{"key", in_quotes(key.text())},
                                          {"section", section},
                                          {"name", shortened(key.text().substr(dot + 1), 40)}});
    } else if (entry.value->is_empty() &&
               (key.text().find(' ') != std::string::npos || !nearest_word(key.text(), keys).close) &&
               node_.source->text[node_.place.offset] == '{' && hint_for(key).empty()) {
        message = msg("read.comma-in-braces", {{"key", in_quotes(key.text())}});
    }
    const Suggestion nearest = nearest_word(key.text(), keys);
    const bool misspelt = nearest.close && dot == std::string::npos && !entry.value->is_empty();
    unknown_keys_.push_back({misspelt ? nearest.word : "", entry.value, {*key.source, key.place, message}});
    problems_.add(unknown_keys_.back().error);
}

const Node* Fields::find(std::string_view key) const {
    if (const Node* value = find_key(node_, key)) {
        return value;
    }
    const auto unknown = std::find_if(unknown_keys_.begin(), unknown_keys_.end(),
                                      [&](const UnknownKey& one) { return one.meant == key; });
    return unknown == unknown_keys_.end() || key.empty() ? nullptr : unknown->value;
}

const Node& Fields::require(std::string_view key) const {
    if (const Node* value = find(key)) {
        return *value;
    }
    for (const UnknownKey& unknown : unknown_keys_) {
        if (unknown.meant.empty()) {
            throw InputError(unknown.error);  // it is likely the missing key, and one mistake gets one message
        }
    }
    node_.fail(msg("read.missing-key", {{"what", what_}, {"key", key}}));
}

std::span<const Node::Entry> Fields::entries(std::string_view key, const Message& what) const {
    const Node* value = find(key);
    return value == nullptr || value->is_empty() ? std::span<const Node::Entry>{} : read_mapping(*value, what);
}

void Fields::forbid(std::string_view key, const Message& reason) const {
    for (const Node::Entry& entry : node_.entries()) {
        if (same_word(entry.key->text(), key)) {
            problems_.add({*entry.key->source, entry.key->place, reason});
        }
    }
}

}  // namespace dust
