#include <csignal>
#include <exception>
#include <new>

#include "cli/inputs.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"

namespace dust {
namespace {

Exit run_command_line(std::vector<std::string> arguments) {
    try {
        const std::unique_ptr<Command> command = parse_command_line(std::move(arguments));
        const Exit exit = command ? command->run() : Exit::Held;
        finish_output();
        return exit;
    } catch (const Stopped&) {
        return Exit::Failed;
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
    std::signal(SIGPIPE, SIG_IGN);
    dust::start_logging();
    return static_cast<int>(dust::run_command_line({argv + 1, argv + argc}));
}
