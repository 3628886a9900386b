#include "dsl/values/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "dsl/source/limits.hpp"
#include "dsl/source/problems.hpp"
#include "dsl/yaml/typing.hpp"
#include "words/parse_number.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

template <class Number>
std::errc parse_numeral(std::string_view text, Number& number) {
    const std::string narrowed = is_ascii(text) ? "" : folded(text);
    text = trimmed(narrowed.empty() ? text : narrowed);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    return parse_number(text, number);
}

}  // namespace

Message hint_for(const Node& node) {
    if (node.is_mapping() && !node.entries().empty()) {
        return node.entries().front().key->is_scalar() ? hint_for(*node.entries().front().key) : Message{};
    }
    return node.is_plain() ? typing_hint(node.text()) : Message{};
}

Message complaint_about(const Node& node, const Message& noun, std::span<const std::string_view> candidates) {
    return unknown_word(noun, node.text(), candidates, hint_for(node));
}

void fail_wanting(const Node& node, const Message& what) {
    const Message found = node.is_empty()     ? msg("found.nothing")
                          : node.is_list()    ? msg("found.list")
                          : node.is_mapping() ? msg("found.mapping")
                                              : verbatim(in_quotes(node.text()));
    node.fail(with_hint(msg("read.expected", {{"wanted", what}, {"found", found}}), hint_for(node)));
}

std::string_view read_text(const Node& node, const Message& what) {
    if (!node.is_scalar() || trimmed(node.text()).empty()) {
        fail_wanting(node, what);
    }
    return node.text();
}

std::string read_note(const Node& node) {
    if (!node.is_scalar() && !node.is_empty()) {
        fail_wanting(node, msg("wanted.text"));
    }
    // "Attack #1" is "Attack" and a comment. A comment that is meant seldom starts with a digit.
    const std::string_view rest =
        std::string_view(node.source->text)
            .substr(std::min(node.place.offset + node.text().size(), node.source->text.size()));
    if (node.is_scalar() && node.is_plain() && rest.size() > 2 && rest.starts_with(" #") &&
        std::isdigit(static_cast<unsigned char>(rest[2])) != 0) {
        node.warn(msg("slip.hash"));
    }
    return std::string(trimmed(node.text()));
}

void read_translated(const Node& node, std::string& text, Translations& translations) {
    translations.clear();
    text = node.is_mapping() ? "" : read_note(node);
    read_each(node.entries(), [&](const Node::Entry& entry) {
        const std::string code = folded(trimmed(entry.key->text()));
        const std::string_view language = std::string_view(code).substr(0, code.find_first_of("-_"));
        if (entry.value->is_empty()) {
            entry.key->fail(msg("read.text-in-braces", {{"key", in_quotes(entry.key->text())}}));
        }
        if (language.size() < 2 || language.size() > 3 ||
            !std::all_of(language.begin(), language.end(), [](char c) { return c >= 'a' && c <= 'z'; })) {
            fail_wanting(*entry.key, msg("wanted.language"));
        }
        translations.emplace_back(code, read_note(*entry.value));
        if (text.empty() || (code == "en" && !translations.back().second.empty())) {
            text = translations.back().second;
        }
    });
}

std::int64_t read_number(const Node& node, std::int64_t least, std::int64_t most) {
    std::int64_t number = 0;
    const std::errc error = parse_numeral(node.text(), number);
    const bool huge = error == std::errc::result_out_of_range && !node.text().starts_with('-');
    if (huge || (error == std::errc{} && number > most)) {
        node.fail(msg("limit.number", {{"number", shortened(node.text(), 40)}, {"limit", Grouped{most}}}));
    }
    if (error != std::errc{} || number < least) {
        fail_wanting(node, msg("wanted.number", {{"least", least}}));
    }
    return number;
}

std::uint64_t read_seed(const Node& node) {
    std::uint64_t seed = 0;
    if (parse_numeral(node.text(), seed) != std::errc{}) {
        fail_wanting(node, msg("wanted.seed"));
    }
    return seed;
}

double read_decimal(const Node& node) {
    constexpr double kLargest = 1e12;
    double number = 0;
    if (parse_numeral(node.text(), number) != std::errc{} || !(std::abs(number) <= kLargest)) {
        fail_wanting(node, msg("wanted.decimal"));
    }
    return number;
}

bool read_switch(const Node& node) {
    const bool on = is_word(node, "true") || is_word(node, "yes") || is_word(node, "on");
    if (!on && !is_word(node, "false") && !is_word(node, "no") && !is_word(node, "off")) {
        fail_wanting(node, msg("wanted.switch"));
    }
    return on;
}

Card read_card(const Node& node) {
    const std::string narrowed = folded(node.text());
    std::string_view rest = trimmed(narrowed);
    Card card;
    for (; rest.ends_with('*'); rest.remove_suffix(1)) {
        ++card.stars;
    }
    for (int* value : {&card.combat, &card.movement, &card.production}) {
        const std::size_t end = value == &card.production ? rest.size() : rest.find('/');
        if (end == std::string_view::npos || parse_numeral(rest.substr(0, end), *value) != std::errc{} || *value < 0) {
            fail_wanting(node, msg("wanted.card"));
        }
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (std::max({card.combat, card.movement, card.production, card.stars}) > kMaxCount) {
        node.fail(msg("limit.card-value", {{"card", in_quotes(node.text())}, {"limit", Grouped{kMaxCount}}}));
    }
    return card;
}

std::vector<Card> read_cards(const Node& node) {
    if (node.is_empty()) {
        fail_wanting(node, msg("wanted.cards"));
    }
    const std::vector<const Node*> items = read_list(node, msg("wanted.cards"));
    if (items.size() > kMaxCards) {
        items[kMaxCards]->fail(too_many_cards());
    }
    std::vector<Card> cards;
    read_each(items, [&](const Node* item) { cards.push_back(read_card(*item)); });
    return cards;
}

bool is_word(const Node& node, std::string_view word) {
    return node.is_scalar() && same_word(trimmed(node.text()), word);
}

std::size_t position_among(const Node& node, std::span<const std::string_view> choices) {
    const std::string_view text = trimmed(node.text());
    return std::find_if(choices.begin(), choices.end(), [&](auto choice) { return same_word(text, choice); }) -
           choices.begin();
}

int read_choice(const Node& node, std::span<const std::string_view> choices, const Message& noun) {
    const std::size_t position = position_among(node, choices);
    if (position == choices.size()) {
        read_text(node, msg("wanted.word", {{"example", choices.front()}}));
        node.fail(complaint_about(node, noun, choices));
    }
    return static_cast<int>(position);
}

std::vector<const Node*> read_list(const Node& node, const Message& what) {
    if (node.is_mapping() || (node.is_plain() && node.text().find(',') != std::string::npos)) {
        fail_wanting(node, msg("wanted.in-brackets", {{"list", what}}));
    }
    if (node.is_plain() && is_word(node, "null")) {
        node.fail(msg("read.null"));
    }
    return node.is_empty() ? std::vector<const Node*>() : node.items_or_itself();
}

std::span<const Node::Entry> read_mapping(const Node& node, const Message& what) {
    if (!node.is_mapping()) {
        fail_wanting(node, what);
    }
    return node.entries();
}

std::vector<int> read_choices(const Node& node, std::span<const std::string_view> choices, std::string_view key) {
    const Message wanted = msg("wanted.one-or-more", {{"choices", comma_list(choices)}});
    std::vector<int> chosen;
    read_each(read_list(node, wanted), [&](const Node* item) {
        chosen.push_back(read_choice(*item, choices, msg("noun.option", {{"key", key}})));
    });
    if (chosen.empty()) {
        fail_wanting(node, wanted);
    }
    return chosen;
}

const Node* find_key(const Node& mapping, std::string_view key) {
    for (const Node::Entry& entry : mapping.entries()) {
        if (same_word(entry.key->text(), key)) {
            return entry.value;
        }
    }
    return nullptr;
}

void check_version(const Node& root) {
    const Node* version = find_key(root, "version");
    double number = 0;
    if (version != nullptr && (parse_numeral(version->text(), number) != std::errc{} || number != kFormatVersion)) {
        if (!(number > kFormatVersion)) {
            fail_wanting(*version, msg("wanted.version", {{"version", kFormatVersion}}));
        }
        version->fail(
            msg("read.later-version", {{"version", shortened(version->text(), 40)}, {"known", kFormatVersion}}));
    }
}

}  // namespace dust
