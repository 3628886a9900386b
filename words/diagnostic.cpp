#include "words/diagnostic.hpp"

#include <fmt/format.h>

#include "words/text.hpp"

namespace dust {

std::string Diagnostic::code() const {
    if (const auto* entry = std::get_if<Message::Entry>(&message.content)) {
        for (const Argument& argument : entry->arguments) {
            if (argument.name == "cause") {
                return argument.value.id();
            }
        }
    }
    return message.id();
}

std::string located(const Location& location, std::string_view text) {
    const Range& range = location.range;
    const std::string where = range.line > 0          ? fmt::format("{}:{}:{}", location.file, range.line, range.column)
                              : location.file.empty() ? "dustcheck"
                                                      : location.file;
    return fmt::format("{}: {}\n{}", printable(where), printable(text), location.excerpt);
}

std::string report(const Diagnostic& diagnostic, const Language& language) {
    return located(diagnostic.location, language(keyword(diagnostic.severity)) + ": " + language(diagnostic.message));
}

}  // namespace dust
