#include "app/cli/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "words/system_error.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Language& chosen_language() {
    static Language language;
    return language;
}

bool is_set(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0';
}

[[noreturn]] void fail_to_print() {
    throw UsageError{msg("output.cannot-print", {{"reason", system_reason(errno)}})};
}

std::string padding(std::string_view text, int width) {
    std::string spaces(std::max(0, width - display_width(text)), ' ');
    return spaces;
}

}  // namespace

const Language& reader_language() {
    return chosen_language();
}

void set_reader_language(Language language) {
    chosen_language() = language;
}

std::string say(const Message& message) {
    return reader_language()(message);
}

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        fail_to_print();
    }
}

void print_aside(std::string_view text) {
    std::fflush(stdout);  // keeps the two in order where they go to one place
    std::fwrite(text.data(), 1, text.size(), stderr);
}

std::string styled(Style style, std::string_view text) {
    static const bool colour = is_terminal(STDOUT_FILENO) && !is_set("NO_COLOR");
    constexpr std::array kCodes{"", "32", "1;31", "1", "2"};
    return colour && style != Style::Plain
               ? fmt::format("\x1B[{}m{}\x1B[0m", kCodes[static_cast<int>(style)], printable(text))
               : printable(text);
}

void print_line(std::string_view text, Style style) {
    print(styled(style, text) + '\n');
}

void print_line(const Message& message, Style style) {
    print_line(say(message), style);
}

void print_diagnostic(const Diagnostic& diagnostic) {
    // A bad map or ruleset is an error of each scenario that names it, and once is enough to read it.
    static std::set<std::string> printed;
    if (const auto [text, is_new] = printed.insert(report(diagnostic, reader_language())); is_new) {
        print_aside(*text);
    }
}

std::string left_aligned(std::string_view text, int width) {
    return std::string(text) + padding(text, width);
}

std::string right_aligned(std::string_view text, int width) {
    return padding(text, width).append(text);
}

void finish_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        fail_to_print();
    }
}

}  // namespace dust
