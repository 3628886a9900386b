#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dsl/source/source.hpp"

// The slips in YAML syntax that yaml-cpp misses, or reports in words that only a programmer would follow.
namespace dust {

// What was going on when the parser gave up. The cause of an error is often well before its place.
struct SyntaxClues {
    std::vector<Place> open_brackets;
    std::optional<Place> long_quote;  // the latest quoted text, if it ran over several lines
    std::size_t long_quote_end = 0;
    std::size_t document_start = 0;
};

// Where the quote at `open` is closed, or npos.
std::size_t closing_quote(std::string_view text, std::size_t open);

// Of the scalar at `place`, with its quotes. For one that is folded over lines, it is the rest of its first.
int written_length(const Source& source, Place place, std::string_view value);

bool is_double_quoted(const Source& source, Place scalar);

// These two throw InputError. The second also warns of a quote that takes in a key at the level of its `owner`.
void check_indentation(const Source& source, Place node);
void check_quotes(const Source& source, Place scalar, Place owner, SyntaxClues& clues);

InputError explain_syntax_error(const Source& source, std::size_t offset, const std::string& complaint,
                                const SyntaxClues& clues);

// The spelling of null that is written at `place`, if one is.
std::string_view null_word_at(const Source& source, Place place);

// Where an empty list item is, given the place of the token after it.
Place place_of_last_dash(const Source& source, Place next);

}  // namespace dust
