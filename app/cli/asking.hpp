#pragma once

#include "app/cli/command.hpp"
#include "app/requests/answer.hpp"

// Putting a request, and showing its answer.
namespace dust {

enum class Format : std::uint8_t { Text, Json, Junit };
template <>
inline constexpr auto kWords<Format> = word_list("text", "json", "junit");

// -v and -q
void log_more();
void log_less();

// --strict
void set_strict(bool strict);

// It shows progress on a terminal, and wipes that when the last copy of it goes.
Context terminal_context();

// Prints all but the report, on standard error.
Exit show_reply(const Reply& reply);

// `show` prints the report, if there is one.
template <class Request, class Show>
Exit ask_then(const Request& request, const Show& show) {
    const auto answer = ask(request, terminal_context());
    const Exit exit = show_reply(answer);
    if (answer.report) {
        show(answer);
    }
    return exit;
}

template <class Report>
void print_json(const Answer<Report>& answer) {
    print(to_json(answer_doc(answer), reader_language()) + '\n');
}

template <class Request, class PrintText>
Exit ask_and_print(const Request& request, Format format, const PrintText& print_text) {
    return ask_then(
        request, [&](const auto& answer) { format == Format::Json ? print_json(answer) : print_text(*answer.report); });
}

// For a request whose report is its own text.
template <class Request>
Exit ask_and_print(const Request& request) {
    return ask_then(request, [](const Answer<std::string>& answer) { print(*answer.report); });
}

}  // namespace dust
