#pragma once

#include <span>
#include <string_view>

#include "dsl/write/doc.hpp"
#include "words/message.hpp"

// The pieces that the JSON Schema is put together from.
namespace dust::schema {

using Properties = std::initializer_list<std::pair<std::string_view, Doc>>;

// One of the definitions below.
Doc ref(std::string_view name);
// With the text that an editor shows for it.

Doc described(const Message& description, Doc schema);
Doc typed(std::string_view type);
Doc whole_number(int least, int most);
Doc words(std::span<const std::string_view> choices);
Doc word_or(std::string_view word, Doc other);
Doc any_of(std::initializer_list<Doc> choices);
Doc list_of(Doc item);
// A list, or a lone item.
Doc one_or_more(const Doc& item);
// A mapping with keys of the user's choosing.
Doc by_name(Doc value);
// A mapping with these keys and no other.
Doc record(Properties properties, std::span<const std::string_view> required = {});
// Allows `version` and the keys that start with "x-".
Doc as_document(Doc record);

void define_state(Doc& definitions);
void define_scenario(Doc& definitions);
void define_ruleset(Doc& definitions);

}  // namespace dust::schema
