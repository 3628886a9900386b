#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "words/diagnostic.hpp"
#include "words/language.hpp"

// The terminal: results on standard output, and all else on standard error.
namespace dust {

// A mistake on the command line, or output that the terminal did not take.
struct UsageError {
    Message message;
};

// Of all that is printed. It is English until --lang says otherwise.
const Language& reader_language();
void set_reader_language(Language language);
std::string say(const Message& message);

// These write text as it is. Users' text goes through `print_line`, or through `printable` first.
void print(std::string_view text);
void print_aside(std::string_view text);

enum class Style : std::uint8_t { Plain, Good, Bad, Strong, Faint };

// Printable, and in colour if standard output is a terminal that wants it.
std::string styled(Style style, std::string_view text);
// One line, with nothing in it that a terminal would obey.
void print_line(std::string_view text = {}, Style style = Style::Plain);
void print_line(const Message& message, Style style = Style::Plain);

// On standard error, unless the same has been printed before.
void print_diagnostic(const Diagnostic& diagnostic);

// With spaces after it or before it, to fill so many cells.
std::string left_aligned(std::string_view text, int width);
std::string right_aligned(std::string_view text, int width);

bool is_terminal(int descriptor);

// Throws UsageError if standard output did not take all that was printed.
void finish_output();

}  // namespace dust
