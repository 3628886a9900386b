#include "dsl/lua/folding.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/tokens.hpp"
#include "dsl/lua/tree.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool is_blank_byte(char byte) {
    return std::isspace(static_cast<unsigned char>(byte)) != 0;
}

// Past any anchor, tag, opening quote, or heading of a block.
std::size_t start_of_scalar(std::string_view text, std::size_t at) {
    while (at < text.size() && (text[at] == '&' || text[at] == '!')) {
        at = text.find_first_not_of(" \n", text.find_first_of(" \n", at));
    }
    return at < text.size() && (text[at] == '>' || text[at] == '|') ? text.find('\n', at) : at;
}

// The offset in the file of each byte of the code but its blanks. It stops short where an escape hides the way.
std::vector<std::size_t> offsets_in_file(const Expression& expression) {
    constexpr int kMostSkipped = 8;  // quotes and backslashes
    const std::string_view text = expression.origin->source->text;
    std::vector<std::size_t> offsets;
    std::size_t at = start_of_scalar(text, expression.origin->place.offset);
    for (const char byte : expression.code) {
        if (is_blank_byte(byte)) {
            offsets.push_back(at);
            continue;
        }
        for (int skipped = 0; at < text.size() && text[at] != byte && skipped < kMostSkipped; ++at) {
            skipped += is_blank_byte(text[at]) ? 0 : 1;
        }
        if (at >= text.size() || text[at] != byte) {
            break;
        }
        offsets.push_back(at++);
    }
    return offsets;
}

// Empty if it cannot be traced.
std::string_view as_written(const Expression& expression, const std::vector<std::size_t>& offsets,
                            std::string_view part) {
    const std::size_t first = part.data() - expression.code.data();
    if (part.empty() || first + part.size() > offsets.size()) {
        return {};
    }
    return std::string_view(expression.origin->source->text)
        .substr(offsets[first], offsets[first + part.size() - 1] + 1 - offsets[first]);
}

// Prose can parse too, as "points" does, but it has words of its own or compares nothing.
bool reads_as_a_condition(std::string_view code) {
    const std::optional<Tree> tree = parse_expression(code);
    const auto is_prose = [](const Term& term) { return term.is_global() && find_global(term.word) == nullptr; };
    const auto is_code = [](const Term& term) {
        return term.is_equality() || term.is_ordering() || term.form == Form::Call || term.form == Form::False;
    };
    return tree && std::none_of(tree->terms.begin(), tree->terms.end(), is_prose) &&
           std::any_of(tree->terms.begin(), tree->terms.end(), is_code);
}

}  // namespace

Place place_of_part(const Expression& expression, std::string_view part) {
    const std::string_view text = expression.origin->source->text;
    const Place whole = expression.origin->place;
    const std::string_view written = as_written(expression, offsets_in_file(expression), part);
    if (written.empty()) {
        return whole;
    }
    const auto lines = static_cast<int>(std::count(text.data() + whole.offset, written.data(), '\n'));
    return {whole.line + lines, static_cast<int>(written.data() - text.data()), static_cast<int>(written.size())};
}

std::string_view folded_comment(const Expression& expression) {
    const std::vector<std::size_t> offsets = offsets_in_file(expression);
    for (const Token& token : tokenize(expression.code)) {
        const std::string_view comment = token.kind == Token::Kind::Comment ? trimmed(token.text) : "";
        for (std::string_view rest = as_written(expression, offsets, comment);
             rest.find('\n') != std::string_view::npos;) {
            rest = trimmed(rest.substr(rest.find('\n') + 1));
            if (!rest.starts_with("--")) {
                return comment;
            }
        }
    }
    return {};
}

Message folded_comment_in_words() {
    return msg("lint.folded-comment");
}

std::string_view comment_with_code(std::string_view code) {
    const std::vector<Token> tokens = tokenize(code);
    if (tokens.empty() || tokens.back().kind != Token::Kind::Comment) {
        return {};
    }
    // The prose may have a lone quote in it, so it cannot be read as tokens.
    const std::string_view comment = tokens.back().text;
    for (const std::string_view joint : {"and ", "or "}) {
        for (std::size_t at = comment.find(joint); at != std::string_view::npos; at = comment.find(joint, at + 1)) {
            if (std::isalnum(static_cast<unsigned char>(comment[at - 1])) == 0 &&
                reads_as_a_condition(comment.substr(at + joint.size()))) {
                return comment;
            }
        }
    }
    return {};
}

}  // namespace dust
