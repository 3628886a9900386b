#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "words/message.hpp"

namespace dust {

// The reader's language. It is English unless somebody asks for another, and is never taken from the locale.
class Language {
public:
    Language();
    // Nothing if there is no .po file of that name.
    static std::optional<Language> called(std::string_view code);
    static const std::vector<std::string_view>& codes();

    std::string_view code() const;
    // The message in words. What the catalogue has not translated is said in English.
    // Throws std::logic_error for an ID or an argument that is missing, which is a fault of ours.
    std::string operator()(const Message& message) const;

    bool operator==(const Language&) const = default;

private:
    explicit Language(std::size_t index) : index_(index) {}

    std::size_t index_;
};

// The text that en.po has for an ID; empty if it has none.
std::string_view english_pattern(std::string_view id);
// The entries of en.po whose IDs are `group`, a dot and a word.
std::vector<Message> entries_in(std::string_view group);

}  // namespace dust
