#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dsl/yaml/tree.hpp"
#include "engine/card.hpp"
#include "engine/keywords.hpp"
#include "engine/translations.hpp"

// Nodes as plain values. Each reader throws an InputError that says what it wanted: `what` is a noun phrase.
namespace dust {

[[noreturn]] void fail_wanting(const Node& node, const Message& what);

// A slip of typing that would explain the node's text, or nothing.
Message hint_for(const Node& node);
// That the node's word is none of `candidates`, with that slip or else the nearest of them.
Message complaint_about(const Node& node, const Message& noun, std::span<const std::string_view> candidates);

std::string_view read_text(const Node& node, const Message& what);
// Free text, which may be left empty.
std::string read_note(const Node& node);
// The same, or a mapping of such texts by language.
void read_translated(const Node& node, std::string& text, Translations& translations);
std::int64_t read_number(const Node& node, std::int64_t least, std::int64_t most);
inline int read_count(const Node& node, int least = 0) {
    return static_cast<int>(read_number(node, least, kMaxCount));
}
std::uint64_t read_seed(const Node& node);
double read_decimal(const Node& node);
bool read_switch(const Node& node);
Card read_card(const Node& node);
std::vector<Card> read_cards(const Node& node);

bool is_word(const Node& node, std::string_view word);
// The position of the node's word among `choices`. If it is not there, the first gives their number.
std::size_t position_among(const Node& node, std::span<const std::string_view> choices);
int read_choice(const Node& node, std::span<const std::string_view> choices, const Message& noun);

template <class Enum>
Enum read_keyword(const Node& node) {
    return static_cast<Enum>(read_choice(node, kWords<Enum>, msg_for("noun", kWordGroup<Enum>)));
}

// The items of a list. A lone word counts as a list of one, and a key with nothing after it as an empty list.
std::vector<const Node*> read_list(const Node& node, const Message& what);
std::span<const Node::Entry> read_mapping(const Node& node, const Message& what);

// One or more of `choices`, as the value of `key`.
std::vector<int> read_choices(const Node& node, std::span<const std::string_view> choices, std::string_view key);

template <class Enum>
std::bitset<kWords<Enum>.size()> read_keyword_set(const Node& node, std::string_view key) {
    std::bitset<kWords<Enum>.size()> set;
    for (const int choice : read_choices(node, kWords<Enum>, key)) {
        set.set(choice);
    }
    return set;
}

// The value of a key in a mapping, or null.
const Node* find_key(const Node& mapping, std::string_view key);

// Refuses a document in a later format, before anything in it can be misread.
void check_version(const Node& root);

}  // namespace dust
