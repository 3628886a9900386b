#include <unistd.h>

#include <csignal>
#include <exception>
#include <new>

#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "app/cli/parser.hpp"
#include "dsl/workspace/workspace.hpp"

namespace dust {
namespace {

void stop_on_signal(int /*signal*/) {
    constexpr std::string_view kMessage = "\ndustcheck: error: interrupted\n";
    [[maybe_unused]] const auto ignored = ::write(STDERR_FILENO, kMessage.data(), kMessage.size());
    exit_between_writes(static_cast<int>(Exit::BadInput));
}

// The program ends with an exit code, never by a signal.
void handle_signals() {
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

Exit run_command(Command* command) {
    try {
        return command != nullptr ? command->run() : Exit::Held;
    } catch (const Stopped&) {
        return Exit::Failed;
    }
}

Exit run_command_line(std::vector<std::string> arguments) {
    try {
        const Exit exit = run_command(parse_command_line(std::move(arguments)).get());
        finish_output();
        return exit;
    } catch (const InputError& error) {
        print_error(error);
    } catch (const std::bad_alloc&) {
        print_aside("dustcheck: error: out of memory\n");
    } catch (const std::exception& error) {
        print_error(InputError("", error.what()));
    }
    return Exit::BadInput;
}

}  // namespace
}  // namespace dust

int main(int argc, char** argv) {
    dust::handle_signals();
    dust::start_logging();
    return static_cast<int>(dust::run_command_line({argv + 1, argv + argc}));
}
