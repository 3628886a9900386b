#include "app/cli/output.hpp"

#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <set>

#include "dsl/source/warnings.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool is_set(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0';
}

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

[[noreturn]] void fail_to_print() {
    throw InputError("", "cannot write to standard output: " + std::generic_category().message(errno));
}

// Threads find warnings in any order, so they wait for the next output, and are then printed sorted and once each.
class WarningQueue {
public:
    void add(Warning warning) {
        const std::lock_guard lock(mutex_);
        if (!printed_.contains(warning)) {
            waiting_.insert(std::move(warning));
        }
    }

    void print() {
        const std::lock_guard lock(mutex_);
        for (const Warning& warning : waiting_) {
            print_aside(warning.report);
        }
        printed_.merge(waiting_);
    }

private:
    std::mutex mutex_;
    std::set<Warning> waiting_;
    std::set<Warning> printed_;
};

WarningQueue warning_queue;

}  // namespace

void print(std::string_view text) {
    warning_queue.print();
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

std::string wrapped(std::string_view text, int indent) {
    constexpr int kWidth = 100;
    const std::string plain = printable(text);
    std::string lines;
    int column = 0;
    for (std::size_t start = 0; start < plain.size();) {
        const std::size_t end = std::min(plain.find(' ', plain.find_first_not_of(' ', start)), plain.size());
        std::string_view piece = std::string_view(plain).substr(start, end - start);
        if (column > indent && column + display_width(piece) > kWidth) {
            lines += '\n' + std::string(indent, ' ');
            column = indent;
            piece = trimmed(piece);
        }
        lines += piece;
        column += display_width(piece);
        start = end;
    }
    return lines + '\n';
}

void print_json(const Doc& doc) {
    print(to_json(doc) + '\n');
}

void print_error(const InputError& error) {
    warning_queue.print();
    // A bad map or ruleset is an error of each scenario that names it, and once is enough to read it.
    static std::set<std::string> printed;
    if (const auto [report, is_new] = printed.insert(error.report()); is_new) {
        print_aside(*report);
    }
}

void finish_output() {
    warning_queue.print();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        fail_to_print();
    }
}

void start_logging() {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("dustcheck"));
    spdlog::set_pattern("dustcheck: %l: %v");
    spdlog::set_level(spdlog::level::warn);
    listen_for_warnings([](Warning warning) { warning_queue.add(std::move(warning)); });
}

void log_more() {
    spdlog::set_level(spdlog::should_log(spdlog::level::info) ? spdlog::level::debug : spdlog::level::info);
}

void log_less() {
    spdlog::set_level(spdlog::level::err);
    listen_for_warnings({});
}

ProgressBar::ProgressBar(std::string noun) : noun_(std::move(noun)) {}

ProgressBar::~ProgressBar() {
    if (shown_at_ > 0) {
        print_aside("\r\x1B[K");
    }
}

Progress ProgressBar::callback() {
    if (!is_terminal(STDERR_FILENO) || !spdlog::should_log(spdlog::level::warn)) {
        return {};
    }
    return [this](std::int64_t done, std::int64_t total) { show(done, total); };
}

void ProgressBar::show(std::int64_t done, std::int64_t total) {
    constexpr double kInterval = 0.2;
    constexpr int kCells = 30;
    const std::lock_guard lock(mutex_);
    if (clock_.seconds() < shown_at_ + kInterval) {
        return;
    }
    shown_at_ = clock_.seconds();
    const std::string filled(total > 0 ? std::min(done, total) * kCells / total : 0, '#');
    print_aside(total > 0 ? fmt::format("\r[{:<{}}] {} of {} {}\x1B[K", filled, kCells, done, total, noun_)
                          : fmt::format("\r{} {} in {:.0f} s\x1B[K", done, noun_, shown_at_));
}

}  // namespace dust
