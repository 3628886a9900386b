#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "engine/keywords.hpp"
#include "engine/translations.hpp"

// What we have to say, as data. A Language turns it into a sentence.
namespace dust {

// Numbers that a language writes in its own way: "1,234", "0.25" or "+0.25", and "12.5%".
struct Grouped {
    std::int64_t number = 0;

    bool operator==(const Grouped&) const = default;
};
struct Decimal {
    double number = 0;
    int places = 1;
    bool with_sign = false;

    bool operator==(const Decimal&) const = default;
};
// A chance that is neither 0 nor 1 never looks as if it were.
struct Percent {
    double chance = 0;
    int places = 1;

    bool operator==(const Percent&) const = default;
};

// One of several chances that add up to 1. Rounding can make it look certain when it is not, or the reverse.
inline double settled_chance(double chance, bool certain) {
    constexpr double kAlmost = 1 - 0x1p-53;
    return certain ? 1 : chance < kAlmost ? chance : kAlmost;
}

struct Argument;

struct Message {
    // An entry of the catalogues. Its ID is `group`, then a dot and `word` if there is one. Both are static text.
    struct Entry {
        std::string_view group;
        std::string_view word;
        std::vector<Argument> arguments;

        bool operator==(const Entry& other) const;
    };
    enum class Joiner : std::uint8_t { Comma, And, Or, Semicolon, Space };
    struct List {
        Joiner joiner{};
        std::vector<Message> items;

        bool operator==(const List& other) const;
    };
    struct Translated {
        std::string text;
        Translations translations;

        bool operator==(const Translated&) const = default;
    };
    using Content = std::variant<std::monostate, std::string, bool, std::int64_t, Grouped, Decimal, Percent, Entry,
                                 List, Translated>;

    Content content;  // with an initialiser, Clang would need Argument to be complete here
    bool capitalised = false;

    bool empty() const { return std::holds_alternative<std::monostate>(content); }
    // Of the entry, or of the first in a list: the code of a diagnostic. Empty for text and numbers.
    std::string id() const;

    bool operator==(const Message&) const = default;
};

// Users' text and names, which no language changes. No text is no message.
Message verbatim(std::string_view text);
// The same, where the user may have given it in several languages. `text` is for readers of any other.
Message translated(std::string_view text, const Translations& translations);
// The entry for one of a group of words, such as "phase" and "combat".
Message msg_for(std::string_view group, std::string_view word, std::vector<Argument> arguments);
Message msg_for(std::string_view group, std::string_view word);

// The entry for a keyword of the game.
template <class Enum>
Message keyword(Enum value) {
    static_assert(!kWordGroup<Enum>.empty());
    return msg_for(kWordGroup<Enum>, word(value));
}

struct Argument {
    template <class Value>
    [[gnu::noinline]] Argument(std::string_view key, Value given) : name(key) {
        if constexpr (std::same_as<Value, Message>) {
            value = std::move(given);
        } else if constexpr (std::is_enum_v<Value>) {
            value = keyword(given);
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            value = verbatim(given);
        } else if constexpr (std::integral<Value> && !std::same_as<Value, bool>) {
            value.content = static_cast<std::int64_t>(given);
        } else {
            value.content = given;
        }
    }

    std::string_view name;  // static text
    Message value;

    bool operator==(const Argument&) const = default;
};

// A test holds each ID and its arguments against en.po, so write both out at the call.
// Being cold, it keeps what a check says when it fails out of the way of the check.
[[gnu::cold]] Message msg(std::string_view id, std::initializer_list<Argument> arguments = {});
[[gnu::cold]] Message msg(std::string_view id, std::vector<Argument> arguments);

// With a capital letter, for the start of a sentence.
inline Message capitalised(Message message) {
    message.capitalised = true;
    return message;
}

// Empty items are left out.
Message list_of(Message::Joiner joiner, std::vector<Message> items);

// The items are messages, or else text.
template <class Items>
Message list_of(Message::Joiner joiner, const Items& items) {
    std::vector<Message> messages;
    messages.reserve(std::size(items));
    for (const auto& item : items) {
        messages.push_back(Argument("", item).value);
    }
    return list_of(joiner, std::move(messages));
}

// "a, b, c", "a, b and c" and "a, b or c".
template <class Items = std::vector<Message>>
Message comma_list(const Items& items) {
    return list_of(Message::Joiner::Comma, items);
}
template <class Items = std::vector<Message>>
Message and_list(const Items& items) {
    return list_of(Message::Joiner::And, items);
}
template <class Items = std::vector<Message>>
Message or_list(const Items& items) {
    return list_of(Message::Joiner::Or, items);
}

// "message; hint", or the message alone if there is no hint.
Message with_hint(Message message, Message hint);

}  // namespace dust
