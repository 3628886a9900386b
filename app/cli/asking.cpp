#include "app/cli/asking.hpp"

#include <fmt/format.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <mutex>

#include "app/cli/results.hpp"
#include "app/cli/signals.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

spdlog::level::level_enum log_level = spdlog::level::warn;
bool warnings_are_errors = false;

// One line that is rewritten as work goes on. Any thread may update it.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_at_ > 0) {
            print_aside("\r\x1B[K");
        }
    }

    void show(const Advance& advance) {
        constexpr double kInterval = 0.2;
        constexpr int kCells = 30;
        const std::lock_guard lock(mutex_);
        const double now = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (now < shown_at_ + kInterval) {
            return;
        }
        shown_at_ = now;
        const auto& [what, done, total] = advance;
        const std::string filled(total > 0 ? std::min(done, total) * kCells / total : 0, '#');
        const Message line =
            total > 0 ? msg("progress.share",
                            {{"bar", left_aligned(filled, kCells)}, {"done", done}, {"total", total}, {"what", what}})
                      : msg("progress.count", {{"done", done}, {"what", what}, {"seconds", Decimal{now, 0}}});
        // The cursor goes back to the start, so that a line of the log overwrites the bar.
        print_aside(say(line) + "\x1B[K\r");
    }

private:
    std::mutex mutex_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double shown_at_ = 0;
};

}  // namespace

void log_more() {
    log_level = log_level <= spdlog::level::info ? spdlog::level::debug : spdlog::level::info;
}

void log_less() {
    log_level = spdlog::level::err;
}

void set_strict(bool strict) {
    warnings_are_errors = strict;
}

Context terminal_context() {
    Context context{.files = guarded_disk(), .language = reader_language(), .strict = warnings_are_errors};
    if (log_level < spdlog::level::warn) {
        context.logger =
            std::make_shared<spdlog::logger>("dustcheck", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        context.logger->set_pattern(is_terminal(STDERR_FILENO) ? "%n: %l: %v\x1B[K" : "%n: %l: %v");
        context.logger->set_level(log_level);
    }
    if (log_level <= spdlog::level::warn && is_terminal(STDERR_FILENO)) {
        context.on_progress = [bar = std::make_shared<ProgressBar>()](const Advance& advance) { bar->show(advance); };
    }
    return context;
}

Exit show_reply(const Reply& reply) {
    if (log_level <= spdlog::level::warn || warnings_are_errors) {
        std::for_each(reply.warnings.begin(), reply.warnings.end(), print_diagnostic);
    }
    for (const LocatedFailure& obstacle : reply.obstacles) {
        print_aside(failure_text(obstacle));
    }
    std::for_each(reply.errors.begin(), reply.errors.end(), print_diagnostic);
    for (const Message& note : reply.notes) {
        print_aside(note.empty() ? "" : printable(say(note)) + '\n');
    }
    return reply.conclusion == Conclusion::Held     ? Exit::Held
           : reply.conclusion == Conclusion::Failed ? Exit::Failed
                                                    : Exit::BadInput;
}

}  // namespace dust
