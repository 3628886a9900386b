#include <fmt/format.h>

#include "app/cli/help.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/export.hpp"

namespace dust {
namespace {

std::string roff_text(std::string_view text) {
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char byte : text) {
        escaped += byte == '\\'   ? "\\e"
                   : byte == '-'  ? "\\-"
                   : byte == '\'' ? "\\(aq"
                   : byte == '`'  ? "\\(ga"
                                  : std::string(1, byte);
    }
    return escaped;
}

std::string roff_section(const Message& title, const Message& text = {}) {
    return ".SH " + roff_text(say(title)) + '\n' + (text.empty() ? "" : roff_text(say(text)) + '\n');
}

std::string roff_entry(std::string_view term, const Message& text, const std::string& value = {}) {
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff_text(term),
                       value.empty() ? "" : " \\fI" + roff_text(value) + "\\fR", roff_text(say(text)));
}

std::string roff_flags(const Flags& flags) {
    std::string entries;
    for (const Flag& flag : flags.all()) {
        entries += roff_entry(shown_names(flag), flag.help, shown_value(flag));
    }
    return entries;
}

std::string man_page() {
    std::string page = fmt::format(".TH DUSTCHECK 1 \"\" \"dustcheck {}\"\n.nh\n.ad l\n", DUSTCHECK_VERSION);
    page += roff_section(msg("man.name"), msg("man.purpose"));
    page += roff_section(msg("man.synopsis"));
    page += fmt::format(
        "\\fBdustcheck\\fR \\fI{0}\\fR {1}\n.br\n\\fBdustcheck\\fR [\\fI{0}\\fR] "
        "\\fB\\-\\-help\\fR\n.br\n\\fBdustcheck \\-\\-version\\fR\n",
        say(msg("placeholder.COMMAND")), say(msg("help.flags")));
    page += roff_section(msg("man.description"), msg("man.what-it-does"));
    page += roff_section(msg("man.commands"));
    for (const CommandInfo& info : all_commands()) {
        Flags flags;
        const std::unique_ptr<Command> command = info.make();
        command->declare(flags);
        page += fmt::format(".SS {}\n{}.\n{}.PP\n{}\n\\fBdustcheck {}\\fR\n", roff_text(usage_of(info, flags)),
                            roff_text(say(info.summary)), roff_flags(flags), say(msg("help.example")),
                            roff_text(info.example));
    }
    Flags common;
    declare_common_flags(common);
    return page + roff_section(msg("man.common-flags")) + roff_flags(common) + roff_section(msg("man.exit-status")) +
           roff_entry("0", msg("man.held")) + roff_entry("1", msg("man.failed")) +
           roff_entry("2", msg("man.bad-input")) + roff_section(msg("man.environment")) +
           roff_entry("NO_COLOR", msg("man.no-colour")) + roff_section(msg("man.files"), msg("man.below-prefix")) +
           roff_entry("share/doc/dustcheck/docs/", msg("man.docs")) +
           roff_entry("share/dustcheck/scenarios/", msg("man.scenarios"));
}

class ManualCommand : public Command {
public:
    void declare(Flags& flags) override { declare_out(flags, out_); }
    Exit run() override { return ask_and_print(SaveRequest{man_page(), out_}); }

private:
    std::string out_;
};

const Registered<ManualCommand> kManualCommand("manual", msg("command.manual"), "manual -o dustcheck.1");

}  // namespace

}  // namespace dust
