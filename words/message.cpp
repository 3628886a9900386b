#include "words/message.hpp"

namespace dust {

// Written out, because Clang 14 crashes on a defaulted comparison that leads back to itself.
bool Message::Entry::operator==(const Entry& other) const {
    return group == other.group && word == other.word && arguments == other.arguments;
}

bool Message::List::operator==(const List& other) const {
    return joiner == other.joiner && items == other.items;
}

Message msg(std::string_view id, std::initializer_list<Argument> arguments) {
    return msg(id, std::vector(arguments));
}

Message msg(std::string_view id, std::vector<Argument> arguments) {
    return {Message::Entry{id, {}, std::move(arguments)}};
}

std::string Message::id() const {
    if (const auto* entry = std::get_if<Entry>(&content)) {
        return std::string(entry->group).append(entry->word.empty() ? "" : ".").append(entry->word);
    }
    const auto* list = std::get_if<List>(&content);
    return list == nullptr ? "" : list->items.front().id();
}

Message verbatim(std::string_view text) {
    return text.empty() ? Message{} : Message{std::string(text)};
}

Message translated(std::string_view text, const Translations& translations) {
    return translations.empty() || text.empty() ? verbatim(text)
                                                : Message{Message::Translated{std::string(text), translations}};
}

Message msg_for(std::string_view group, std::string_view word, std::vector<Argument> arguments) {
    return {Message::Entry{group, word, std::move(arguments)}};
}

Message msg_for(std::string_view group, std::string_view word) {
    return msg_for(group, word, {});
}

Message list_of(Message::Joiner joiner, std::vector<Message> items) {
    std::erase_if(items, [](const Message& item) { return item.empty(); });
    if (items.size() < 2) {
        return items.empty() ? Message{} : std::move(items.front());
    }
    return {Message::List{joiner, std::move(items)}};
}

Message with_hint(Message message, Message hint) {
    return list_of(Message::Joiner::Semicolon, {std::move(message), std::move(hint)});
}

}  // namespace dust
