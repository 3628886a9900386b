#include "app/cli/completion.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/export.hpp"

namespace dust {
namespace {

class CompletionCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.choice("SHELL", shell_, msg("flag.shell")).required = true;
        declare_out(flags, out_);
    }

    Exit run() override { return ask_and_print(SaveRequest{completion_script(shell_), out_}); }

private:
    Shell shell_{};
    std::string out_;
};

const Registered<CompletionCommand> kCompletionCommand("completion", msg("command.completion"), "completion bash");

}  // namespace

}  // namespace dust
