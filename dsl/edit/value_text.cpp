#include "dsl/edit/value_text.hpp"

#include <algorithm>
#include <array>

#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string json_on_one_line(const Doc& value) {
    if (!is_collection(value)) {
        return to_json(value);
    }
    const bool list = value.kind() == Doc::Kind::List;
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        parts.push_back((list ? "" : to_json(value.keys()[i]) + ": ") + json_on_one_line(value.items()[i]));
    }
    return (list ? '[' : '{') + joined(parts) + (list ? ']' : '}');
}

}  // namespace

bool is_collection(const Doc& value) {
    return value.kind() == Doc::Kind::List || value.kind() == Doc::Kind::Mapping;
}

std::string value_text(Doc value, bool as_json) {
    if (as_json) {
        return json_on_one_line(value);
    }
    if (is_collection(value)) {
        return to_yaml(std::move(value).on_one_line());
    }
    // Inside brackets a comma would end plain text, so it is quoted as it would have to be there.
    const std::string list = to_yaml(Doc::list_of(std::array{std::move(value)}));
    return list.substr(1, list.size() - 2);
}

bool says(const Node& node, const Doc& value) {
    const std::string_view digits = trimmed(node.text());
    if (digits.empty() || is_collection(value)) {
        return false;
    }
    const std::string_view number = digits.substr(std::min(digits.find_first_not_of("+0"), digits.size() - 1));
    return is_word(node, value.text()) || (value.kind() == Doc::Kind::Literal && number == value.text());
}

}  // namespace dust
