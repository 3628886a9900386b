#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "words/language.hpp"

namespace dust {

// Data on its way out, as YAML or as JSON. Mappings keep their order.
class Doc {
public:
    enum class Kind : std::uint8_t { Null, Text, Literal, List, Mapping };

    Doc() = default;
    Doc(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
    Doc(std::string_view text) : Doc(std::string(text)) {}
    Doc(const char* text) : Doc(std::string(text)) {}
    Doc(bool value) : kind_(Kind::Literal), text_(value ? "true" : "false") {}
    Doc(double value);
    // It becomes text when the Doc is written, in the language of that.
    Doc(Message message) : kind_(Kind::Text), message_(std::make_shared<const Message>(std::move(message))) {}
    template <std::integral Number>
    Doc(Number value) : kind_(Kind::Literal), text_(std::to_string(value)) {}

    static Doc list() { return Doc(Kind::List); }
    template <class Items>
    static Doc list_of(const Items& items) {
        Doc doc = list().on_one_line();
        for (const auto& item : items) {
            doc.add(item);
        }
        return doc;
    }
    static Doc mapping(std::initializer_list<std::pair<std::string_view, Doc>> entries = {});

    // In YAML, a list or mapping with brackets instead of a line for each item.
    Doc on_one_line() && {
        one_line_ = true;
        return std::move(*this);
    }

    void add(Doc item) { items_.push_back(std::move(item)); }
    // The value of a key, added if need be. Whatever this was, it is a mapping afterwards.
    Doc& operator[](std::string_view key);
    // Sets a key, unless the value is a list or mapping with nothing in it.
    void set_unless_empty(std::string_view key, Doc value);

    Kind kind() const { return kind_; }
    bool is_one_line() const { return one_line_; }
    const std::string& text() const { return text_; }
    std::string text_in(const Language& language) const { return message_ ? language(*message_) : text_; }
    const std::vector<std::string>& keys() const { return keys_; }
    // Of a list, or the values of a mapping.
    const std::vector<Doc>& items() const { return items_; }

private:
    explicit Doc(Kind kind) : kind_(kind) {}

    Kind kind_ = Kind::Null;
    bool one_line_ = false;
    std::string text_;
    std::shared_ptr<const Message> message_;
    std::vector<std::string> keys_;
    std::vector<Doc> items_;
};

// Neither ends with a newline.
std::string to_yaml(const Doc& doc, const Language& language = {});
std::string to_json(const Doc& doc, const Language& language = {});

}  // namespace dust
