#include <algorithm>

#include "app/cli/asking.hpp"
#include "app/cli/command.hpp"
#include "app/cli/output.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/check.hpp"

namespace dust {
namespace {

void print_check(const CheckReport& report) {
    if (report.invalid > 0) {
        print_line(msg("run.bad-input", {{"errors", report.invalid}}), Style::Bad);
    }
    print_line(
        msg("check.valid", {{"scenarios", report.scenarios}, {"rulesets", report.rulesets}, {"maps", report.maps}}));
}

class CheckCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.arguments("PATH", request_.paths, msg("flag.paths")).required = true;
        declare_format(flags, format_);
        declare_rules(flags, request_.rules);
        declare_jobs(flags, request_.jobs);
    }

    Exit run() override {
        return ask_then(request_, [&](const Answer<CheckReport>& answer) {
            std::for_each(answer.report->errors.begin(), answer.report->errors.end(), print_diagnostic);
            format_ == Format::Json ? print_json(answer) : print_check(*answer.report);
        });
    }

private:
    CheckRequest request_;
    Format format_ = Format::Text;
};

const Registered<CheckCommand> kCheckCommand("check", msg("command.check"), "check scenarios --strict");

}  // namespace

}  // namespace dust
