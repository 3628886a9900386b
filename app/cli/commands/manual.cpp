#include <fmt/format.h>

#include "app/cli/help.hpp"
#include "app/cli/printing.hpp"

namespace dust {
namespace {

constexpr std::string_view kManualOpening = R"(.SH NAME
dustcheck \- verify the rules of the wargame Dust
.SH SYNOPSIS
.B dustcheck
.I COMMAND
.RI [ flags ]
.br
.B dustcheck
.RI [ COMMAND ]
.B \-\-help
.br
.B dustcheck \-\-version
.SH DESCRIPTION
.B dustcheck
replays scenarios of Dust under the standard rules or house rules, searches games for broken rules,
computes the odds of battles, and draws maps and diagrams.
Scenarios, maps and rulesets are YAML files;
.B dustcheck init
writes one of each to start from.
Results go to standard output, and errors, warnings and progress to standard error.
.SH COMMANDS
)";

constexpr std::string_view kManualClosing = R"(.SH EXIT STATUS
.TP
.B 0
All held.
.TP
.B 1
A check failed.
.TP
.B 2
The input or the usage was bad, the output could not be written, or the run was interrupted.
.SH ENVIRONMENT
.TP
.B NO_COLOR
When it is set, the terminal gets no colour.
.SH FILES
These are below the folder of the installation, such as
.IR /usr .
.TP
.I share/doc/dustcheck/docs/
The file formats, the rules and the guides.
.TP
.I share/dustcheck/scenarios/
The examples, and a scenario for each rule.
)";

std::string roff_text(std::string_view text) {
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char byte : text) {
        escaped += byte == '\\' ? "\\e" : byte == '-' ? "\\-" : byte == '\'' ? "\\(aq" : std::string(1, byte);
    }
    return escaped;
}

std::string roff_entry(const Flag& flag) {
    const std::string value = flag.is_argument() || flag.value.empty() ? "" : " \\fI" + roff_text(flag.value) + "\\fR";
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff_text(shown_names(flag)), value, roff_text(flag.help));
}

class ManualCommand : public PrintingCommand {
    std::string text() const override {
        std::string page = ".TH DUSTCHECK 1 \"\" \"dustcheck " DUSTCHECK_VERSION "\" \"User Commands\"\n.nh\n.ad l\n";
        page += kManualOpening;
        for (const CommandInfo& info : all_commands()) {
            Flags flags;
            const std::unique_ptr<Command> command = info.make();
            command->declare(flags);
            page += fmt::format(".SS {}\n{}.\n", roff_text(usage_of(info, flags)), roff_text(info.summary));
            for (const Flag& flag : flags.all()) {
                page += roff_entry(flag);
            }
            page += fmt::format(".PP\nExample:\n\\fBdustcheck {}\\fR\n", roff_text(info.example));
        }
        page += ".SH FLAGS OF EVERY COMMAND\n";
        Flags common;
        declare_common_flags(common);
        for (const Flag& flag : common.all()) {
            page += roff_entry(flag);
        }
        return page += kManualClosing;
    }
};

const Registered<ManualCommand> kManualCommand("manual", "Print the man page", "manual -o dustcheck.1");

}  // namespace
}  // namespace dust
