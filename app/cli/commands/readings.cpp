#include "app/requests/readings.hpp"
#include "app/cli/results.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class ReadingsCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("FILE", request_.path, msg("flag.scenario")).required = true;
        flags.text("--name", "TEXT", request_.name, msg("flag.name"));
        declare_rules(flags, request_.rules);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [](const ReadingsReport& report) { print_lines(lines_of(report)); });
    }

private:
    ReadingsRequest request_;
    Format format_ = Format::Text;
};

const Registered<ReadingsCommand> kReadings("readings", msg("command.readings"),
                                            "readings scenarios/examples/ceasefire.yaml");

}  // namespace

}  // namespace dust
