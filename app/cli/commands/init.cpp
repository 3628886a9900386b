#include "app/requests/init.hpp"
#include "app/cli/shared_flags.hpp"

namespace dust {
namespace {

class InitCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("DIR", request_.folder, msg("flag.init-folder")).required = true;
        declare_format(flags, format_);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [&folder = request_.folder](const Written& written) {
            for (const std::string& path : written.files) {
                print_line(msg("output.wrote", {{"file", path}}));
            }
            print_line(
                msg("init.next", {{"folder", folder.find(' ') == std::string::npos ? folder : '"' + folder + '"'}}));
        });
    }

private:
    InitRequest request_;
    Format format_ = Format::Text;
};

const Registered<InitCommand> kInitCommand("init", msg("command.init"), "init my-variant");

}  // namespace

}  // namespace dust
