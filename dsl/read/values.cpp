#include "dsl/read/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "dsl/limits.hpp"
#include "dsl/text.hpp"

namespace dust {
namespace {

template <class Number>
std::errc parse(std::string_view text, Number& number) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return end == text.data() + text.size() ? error : std::errc::invalid_argument;
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) {
        digits.insert(at, ",");
    }
    return digits;
}

// `tank:2` is one word to YAML, and so an unknown key or name.
std::string spacing_hint(const Node& node) {
    return node.plain && node.text.find(':') != std::string::npos ? "; a colon needs a space after it" : "";
}

}  // namespace

void fail_wanting(const Node& node, std::string_view what) {
    const std::string found = node.is_empty()     ? "nothing"
                              : node.is_list()    ? "a list"
                              : node.is_mapping() ? "a mapping"
                                                  : in_quotes(node.text) + spacing_hint(node);
    node.fail(fmt::format("expected {}, but found {}", what, found));
}

const std::string& read_text(const Node& node, std::string_view what) {
    if (!node.is_scalar() || trimmed(node.text).empty()) {
        fail_wanting(node, what);
    }
    return node.text;
}

std::string read_note(const Node& node) {
    if (!node.is_scalar() && !node.is_empty()) {
        fail_wanting(node, "text (in quotes, if it has a colon or a bracket)");
    }
    return std::string(trimmed(node.text));
}

std::int64_t read_number(const Node& node, std::int64_t least, std::int64_t most) {
    std::int64_t number = 0;
    const std::errc error = parse(node.text, number);
    const bool huge = error == std::errc::result_out_of_range && !node.text.starts_with('-');
    if (huge || (error == std::errc{} && number > most)) {
        node.fail(fmt::format("{} is past the limit of {}", shortened(node.text, 40), with_commas(most)));
    }
    if (error != std::errc{} || number < least) {
        fail_wanting(node, fmt::format("a whole number from {} up", least));
    }
    return number;
}

std::uint64_t read_seed(const Node& node) {
    std::uint64_t seed = 0;
    if (parse(node.text, seed) != std::errc{}) {
        fail_wanting(node, "a seed: a whole number from 0 up, of at most 19 digits");
    }
    return seed;
}

double read_decimal(const Node& node) {
    constexpr double kLargest = 1e12;
    double number = 0;
    if (parse(node.text, number) != std::errc{} || !(std::abs(number) <= kLargest)) {
        fail_wanting(node, "a number such as 2 or -0.5");
    }
    return number;
}

bool read_switch(const Node& node) {
    const bool on = is_word(node, "true") || is_word(node, "yes") || is_word(node, "on");
    if (!on && !is_word(node, "false") && !is_word(node, "no") && !is_word(node, "off")) {
        fail_wanting(node, "true or false");
    }
    return on;
}

Card read_card(const Node& node) {
    std::string_view rest = trimmed(node.text);
    Card card;
    for (; rest.ends_with('*'); rest.remove_suffix(1)) {
        ++card.stars;
    }
    for (int* value : {&card.combat, &card.movement, &card.production}) {
        const std::size_t end = value == &card.production ? rest.size() : rest.find('/');
        if (end == std::string_view::npos || parse(rest.substr(0, end), *value) != std::errc{} || *value < 0) {
            fail_wanting(node, "a card as combat/movement/production and its stars, such as 3/2/2*");
        }
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (std::max({card.combat, card.movement, card.production, card.stars}) > kMaxCount) {
        node.fail(fmt::format("a value of the card {} is past the limit of {}", in_quotes(node.text),
                              with_commas(kMaxCount)));
    }
    return card;
}

std::vector<Card> read_cards(const Node& node) {
    if (node.is_empty()) {
        fail_wanting(node, "a list of cards");
    }
    const std::vector<const Node*> items = read_list(node, "a list of cards");
    if (items.size() > kMaxCards) {
        items[kMaxCards]->fail(fmt::format("the list passes the limit of {} cards", with_commas(kMaxCards)));
    }
    std::vector<Card> cards(items.size());
    std::transform(items.begin(), items.end(), cards.begin(), [](const Node* item) { return read_card(*item); });
    return cards;
}

bool is_word(const Node& node, std::string_view word) {
    return node.is_scalar() && same_word(trimmed(node.text), word);
}

int read_choice(const Node& node, std::span<const std::string_view> choices, std::string_view noun) {
    const auto found = std::find_if(choices.begin(), choices.end(), [&](auto choice) { return is_word(node, choice); });
    if (found == choices.end()) {
        const std::string& text = read_text(node, fmt::format("a word such as '{}'", choices.front()));
        node.fail(spacing_hint(node).empty()
                      ? unknown_word(noun, text, choices)
                      : fmt::format("unknown {} {}{}", noun, in_quotes(text), spacing_hint(node)));
    }
    return static_cast<int>(found - choices.begin());
}

std::vector<const Node*> read_list(const Node& node, std::string_view what) {
    if (node.is_mapping() || (node.plain && node.text.find(',') != std::string::npos)) {
        fail_wanting(node, fmt::format("{} in square brackets", what));
    }
    return node.is_scalar() ? std::vector{&node} : node.items;
}

const std::vector<Node::Entry>& read_mapping(const Node& node, std::string_view what) {
    if (!node.is_mapping()) {
        fail_wanting(node, what);
    }
    return node.entries;
}

const Node* find_key(const Node& mapping, std::string_view key) {
    for (const Node::Entry& entry : mapping.entries) {
        if (same_word(entry.key->text, key)) {
            return entry.value;
        }
    }
    return nullptr;
}

Fields::Fields(const Node& node, std::string_view what, std::span<const std::string_view> keys, Level level)
    : node_(node), what_(what) {
    if (!node.is_mapping()) {
        fail_wanting(node, fmt::format("{}, with keys such as '{}'", what, keys.front()));
    }
    if (level == Level::Top) {
        check_version(node);
    }
    for (const Node::Entry& entry : node.entries) {
        const std::string_view key = entry.key->text;
        const bool aside = level == Level::Top && (same_word(key.substr(0, 2), "x-") || same_word(key, "version"));
        if (aside || std::any_of(keys.begin(), keys.end(), [&](auto known) { return same_word(key, known); })) {
            continue;
        }
        if (entry.value->is_empty() && key.find(' ') != std::string_view::npos) {
            entry.key->fail(
                fmt::format("unknown key {}; inside braces, text with a comma must be in quotes", in_quotes(key)));
        }
        std::vector<std::string_view> valid(keys.begin(), keys.end());
        if (level == Level::Top) {
            valid.emplace_back("version");
        }
        entry.key->fail(spacing_hint(*entry.key).empty() ? unknown_word("key", key, valid)
                                                         : "unknown key " + in_quotes(key) + spacing_hint(*entry.key));
    }
}

const Node& Fields::require(std::string_view key) const {
    const Node* value = find(key);
    if (value == nullptr) {
        node_.fail(fmt::format("{} needs the key '{}'", what_, key));
    }
    return *value;
}

std::span<const Node::Entry> Fields::entries(std::string_view key, std::string_view what) const {
    const Node* value = find(key);
    return value == nullptr || value->is_empty() ? std::span<const Node::Entry>{} : read_mapping(*value, what);
}

void Fields::forbid(std::string_view key, std::string_view reason) const {
    for (const Node::Entry& entry : node_.entries) {
        if (same_word(entry.key->text, key)) {
            entry.key->fail(fmt::format("'{}' {}", key, reason));
        }
    }
}

void check_version(const Node& root) {
    const Node* version = find_key(root, "version");
    double number = 0;
    if (version != nullptr && (parse(version->text, number) != std::errc{} || number != kFormatVersion)) {
        if (!(number > kFormatVersion)) {
            fail_wanting(*version, fmt::format("the format version, which is {}", kFormatVersion));
        }
        version->fail(
            fmt::format("this is format version {}, and this dustcheck reads only version {}; use a later release",
                        shortened(version->text, 40), kFormatVersion));
    }
}

}  // namespace dust
