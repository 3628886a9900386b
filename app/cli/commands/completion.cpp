#include "app/cli/completion.hpp"

#include "app/cli/printing.hpp"

namespace dust {
namespace {

class CompletionCommand : public PrintingCommand {
    void declare(Flags& flags) override {
        flags.choice("SHELL", shell_, "bash, zsh or fish").required = true;
        PrintingCommand::declare(flags);
    }

    std::string text() const override { return completion_script(shell_); }

    Shell shell_{};
};

const Registered<CompletionCommand> kCompletionCommand("completion", "Print a shell's completion script",
                                                       "completion bash");

}  // namespace
}  // namespace dust
