#include "app/cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <optional>

#include "app/cli/command.hpp"

namespace dust {
namespace {

// The number of files being written, and a bit for a signal that has come. One word, so that neither is missed.
std::atomic<unsigned> activity = 0;
constexpr unsigned kSignalled = 1U << 31;

// Made beforehand, since a handler may not allocate.
const char* farewell = "";
std::size_t farewell_size = 0;

[[noreturn]] void exit_interrupted() {
    [[maybe_unused]] const auto ignored = ::write(STDERR_FILENO, farewell, farewell_size);
    _exit(static_cast<int>(Exit::BadInput));
}

void stop_on_signal(int /*signal*/) {
    if (activity.fetch_or(kSignalled) == 0) {
        exit_interrupted();
    }
}

class WriteGuard {
public:
    WriteGuard() {
        for (unsigned seen = 0; !activity.compare_exchange_weak(seen, seen + 1);) {
            while ((seen & kSignalled) != 0) {
                pause();  // another thread is ending the program
            }
        }
    }
    WriteGuard(const WriteGuard&) = delete;
    WriteGuard& operator=(const WriteGuard&) = delete;
    ~WriteGuard() {
        if (--activity == kSignalled) {
            exit_interrupted();
        }
    }
};

class GuardedDisk : public DiskFiles {
    void write(const std::string& path, std::string_view bytes) override {
        // A pipe has no draft to leave behind, and may block for ever.
        std::optional<WriteGuard> guard;
        if (kind_of(path) != Kind::Other) {
            guard.emplace();
        }
        DiskFiles::write(path, bytes);
    }
};

}  // namespace

void handle_signals() {
    static const std::string text = '\n' + report({msg("request.interrupted")}, reader_language());
    farewell = text.data();
    farewell_size = text.size();
    // A closed pipe and a limit on file size then show as a failed write.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal : {SIGINT, SIGTERM, SIGXCPU}) {
        std::signal(signal, stop_on_signal);
    }
    if (std::signal(SIGHUP, stop_on_signal) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);  // under nohup
    }
}

std::shared_ptr<Files> guarded_disk() {
    return std::make_shared<GuardedDisk>();
}

}  // namespace dust
