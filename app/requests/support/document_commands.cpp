#include "app/requests/support/document_commands.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "viz/pages/prose.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::vector<DocumentComment> latex_comments(const std::string& text) {
    std::vector<DocumentComment> comments;
    std::istringstream lines(text);
    std::string awaited;  // the end of a listing
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        std::size_t mark = 0;
        for (; mark < line.size() && line[mark] != '%'; mark += line[mark] == '\\' ? 2 : 1) {
        }
        if (!awaited.empty()) {
            awaited = line.find(awaited) == std::string::npos ? awaited : "";
            continue;
        }
        for (const std::string listing : {"{verbatim}", "{Verbatim}", "{lstlisting}", "{minted}"}) {
            if (line.find("\\begin" + listing) < mark) {
                awaited = "\\end" + listing;
            }
        }
        if (const std::size_t start = line.find_first_not_of('%', mark); start != std::string::npos) {
            comments.push_back({number, line.substr(start)});
        }
    }
    return comments;
}

// Returns false if a quote is left open.
bool split_words(std::string_view text, std::vector<std::string>& words) {
    char quote = 0;
    bool in_word = false;
    for (const char byte : text) {
        if (quote == 0 && (byte == ' ' || byte == '\t' || byte == '\n')) {
            in_word = false;
            continue;
        }
        words.resize(words.size() + (in_word ? 0 : 1));
        in_word = true;
        if (byte == quote || (quote == 0 && (byte == '"' || byte == '\''))) {
            quote = quote == 0 ? byte : '\0';
        } else {
            words.back() += byte;
        }
    }
    return quote == 0;
}

}  // namespace

std::vector<DocumentCommand> commands_in(const Source& document) {
    const std::string extension = folded(std::filesystem::path(document.name).extension().string());
    const bool is_latex = extension == ".tex" || extension == ".ltx" || extension == ".latex";
    std::vector<DocumentCommand> commands;
    std::size_t offset = 0;
    int line = 1;
    for (const DocumentComment& comment : is_latex ? latex_comments(document.text) : markdown_comments(document.text)) {
        std::vector<std::string> words;
        const bool closed = split_words(comment.text, words);
        if (words.size() < 2 || words[0] != "dustcheck" ||
            (words[1] != "draw" && std::find(words.begin(), words.end(), "-o") == words.end())) {
            continue;
        }
        for (; line < comment.line; ++line) {
            offset = document.text.find('\n', offset) + 1;
        }
        const Place place = place_at(document, std::min(document.text.find("dustcheck", offset), document.text.size()));
        if (!closed) {
            throw InputError(document, place, msg("figures.open-quote"));
        }
        if (words[1] != "draw") {
            throw InputError(document, place, msg("figures.only-draw", {{"word", in_quotes(words[1])}}));
        }
        std::erase(words, "\\");  // as a long command is continued in a shell
        commands.push_back({locate(document, place), {words.begin() + 1, words.end()}});
    }
    return commands;
}

}  // namespace dust
