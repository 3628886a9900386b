#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "checkers/parallel.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/source/source.hpp"
#include "dsl/write/doc.hpp"

// The terminal: results on standard output, and all else on standard error.
namespace dust {

// These write text as it is. Users' text goes through `print_line`, or through `printable` first.
void print(std::string_view text);
void print_aside(std::string_view text);

enum class Style : std::uint8_t { Plain, Good, Bad, Strong, Faint };

// Printable, and in colour if standard output is a terminal that wants it.
std::string styled(Style style, std::string_view text);

// One line, with nothing in it that a terminal would obey.
void print_line(std::string_view text = {}, Style style = Style::Plain);

// A paragraph broken into lines, each after the first indented by `indent`.
std::string wrapped(std::string_view text, int indent);

void print_json(const Doc& doc);
void print_error(const InputError& error);

// Throws InputError if standard output did not take all that was printed.
void finish_output();

void start_logging();
void log_more();
void log_less();

// One line that is rewritten as work goes on, on a terminal only, and wiped at the end. Any thread may update it.
class ProgressBar {
public:
    explicit ProgressBar(std::string noun);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    // Empty if there is no terminal to show it on.
    Progress callback();

private:
    void show(std::int64_t done, std::int64_t total);

    std::string noun_;
    std::mutex mutex_;
    Stopwatch clock_;
    double shown_at_ = 0;
};

}  // namespace dust
