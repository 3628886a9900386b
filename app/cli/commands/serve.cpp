#include "app/cli/asking.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/cli/signals.hpp"
#include "app/web/server/server.hpp"

namespace dust {
namespace {

class ServeCommand : public Command {
public:
    void declare(Flags& flags) override {
        constexpr int kLastPort = 65535;
        flags.argument("DIR", folder_, msg("flag.serve-folder"));
        flags.number("--port", port_, 0, kLastPort, msg("flag.port", {{"usual", std::to_string(Server::kUsualPort)}}));
        declare_jobs(flags, jobs_);
    }

    Exit run() override {
        if (workbench_page().empty()) {
            throw UsageError{msg("serve.not-built")};
        }
        try {
            Server server(folder_, {guarded_disk(), reader_language()}, std::string(workbench_page()), jobs_);
            // The browser keeps unsaved work by the port, so the usual one comes first.
            if (!server.bind(port_.value_or(Server::kUsualPort)) && (port_ || !server.bind(0))) {
                throw UsageError{msg("serve.port-taken", {{"port", std::to_string(port_.value_or(0))}})};
            }
            print_line(msg("serve.open", {{"folder", folder_}}));
            print_line(server.address() +
                       (reader_language() == Language() ? "" : "&lang=" + std::string(reader_language().code())));
            print_line(msg("serve.stop"), Style::Faint);
            finish_output();
            server.run();
        } catch (const InputError& error) {
            return show_reply({Conclusion::BadInput, error.diagnostics()});
        }
        return Exit::Held;
    }

private:
    std::string folder_ = ".";
    std::optional<int> port_;
    int jobs_ = 1;
};

const Registered<ServeCommand> kServe("serve", msg("command.serve"), "serve my-variant");

}  // namespace
}  // namespace dust
