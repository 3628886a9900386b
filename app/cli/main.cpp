#include "app/cli/parser.hpp"
#include "app/cli/signals.hpp"
#include "app/requests/answer.hpp"

namespace dust {
namespace {

Exit run_command_line(std::vector<std::string> arguments) {
    try {
        take_language(arguments);
        handle_signals();
        const std::unique_ptr<Command> command = parse_command_line(std::move(arguments));
        const Exit exit = command ? command->run() : Exit::Held;
        finish_output();
        return exit;
    } catch (const UsageError& error) {
        print_diagnostic({error.message});
    } catch (const std::bad_alloc&) {
        print_diagnostic({msg("request.out-of-memory")});
    } catch (const std::exception& fault) {
        print_diagnostic(internal_error(fault.what()));
    }
    return Exit::BadInput;
}

}  // namespace
}  // namespace dust

int main(int argc, char** argv) {
    return static_cast<int>(dust::run_command_line({argv + 1, argv + argc}));
}
