#include "import/tidy.hpp"

#include <sstream>

#include "dsl/write/writers.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Breaks a line after commas that are inside its outermost brackets, and not in quotes.
std::string with_list_broken(const std::string& line) {
    constexpr int kWidth = 100;
    const std::string indent = '\n' + std::string(line.find_first_not_of(" -") + 2, ' ');
    std::string broken;
    std::size_t line_start = 0;
    int depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char byte = line[at];
        const std::string_view before = std::string_view(line).substr(0, at);
        const bool starts_value = before.find_first_not_of(" -") == std::string::npos || before.ends_with(": ") ||
                                  (depth > 0 && (before.ends_with('[') || before.ends_with(", ")));
        if (quote != 0) {
            const bool escapes =
                (byte == '\\' && quote == '"') || (byte == '\'' && quote == byte && line[at + 1] == byte);
            broken += escapes ? line.substr(at++, 2) : line.substr(at, 1);
            quote = !escapes && byte == quote ? '\0' : quote;
        } else if (depth == 1 && byte == ' ' && before.ends_with(',') &&
                   display_width(std::string_view(broken).substr(line_start)) > kWidth) {
            line_start = broken.size();
            broken += indent;
        } else {
            quote = starts_value && (byte == '"' || byte == '\'') ? byte : '\0';
            depth += byte == '[' && starts_value ? 1 : byte == ']' && depth > 0 ? -1 : 0;
            broken += byte;
        }
    }
    return broken;
}

}  // namespace

std::string tidy_yaml(const Map& map) {
    std::istringstream lines(to_yaml_file(write_map(map)));
    std::string text;
    for (std::string line; std::getline(lines, line);) {
        text += line.ends_with(':') && !line.starts_with(' ') ? "\n" : "";
        text += with_list_broken(line) + '\n';
    }
    return text;
}

}  // namespace dust
