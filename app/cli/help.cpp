#include "app/cli/help.hpp"

#include <fmt/format.h>

#include "app/cli/output.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {

void declare_common_flags(Flags& flags) {
    flags.custom("-v,--verbose", "", "Log more; twice for all", [](const std::string&) { log_more(); });
    flags.custom("-q,--quiet", "", "Show no warnings and no progress", [](const std::string&) { log_less(); });
}

Flags flags_of(Command& command) {
    Flags flags;
    command.declare(flags);
    declare_common_flags(flags);
    return flags;
}

std::vector<std::string> spellings_of(const Flag& flag) {
    std::vector<std::string> spellings(1);
    for (const char byte : flag.names) {
        byte == ',' ? spellings.emplace_back() : spellings.back() += byte;
    }
    return spellings;
}

std::string shown_names(const Flag& flag) {
    return joined(spellings_of(flag), ", ");
}

std::string usage_of(const CommandInfo& info, const Flags& flags) {
    std::string usage = fmt::format("dustcheck {}", info.name);
    for (const Flag& flag : flags.all()) {
        const std::string shown = flag.is_argument() ? flag.names + (flag.repeats ? "..." : "")
                                                     : flag.names.substr(0, flag.names.find(',')) + ' ' + flag.value;
        if (flag.required || flag.is_argument()) {
            usage += flag.required ? ' ' + shown : " [" + shown + ']';
        }
    }
    return usage + " [flags]";
}

std::string overview(const std::string& group) {
    std::string text = "dustcheck verifies the rules of the wargame Dust.\n\nUsage: dustcheck COMMAND [flags]\n\n";
    for (const CommandInfo& command : all_commands()) {
        if (command.name.starts_with(folded(group))) {
            text += fmt::format("  {:<13}{}\n", command.name, command.summary);
        }
    }
    return text +
           "\n'dustcheck COMMAND --help' has its flags and an example; 'dustcheck --version' the version.\n"
           "Exit codes: 0 all held, 1 a check failed, 2 bad input or usage.\n";
}

std::string help_for(const CommandInfo& info) {
    constexpr std::size_t kColumn = 26;
    const std::unique_ptr<Command> command = info.make();
    const Flags flags = flags_of(*command);
    std::string text = fmt::format("{}\n\nUsage: {}\n\n", info.summary, usage_of(info, flags));
    for (const Flag& flag : flags.all()) {
        const std::string shown = flag.is_argument() ? flag.names : shown_names(flag) + ' ' + flag.value;
        const std::string gap = shown.size() < kColumn ? "" : '\n' + std::string(kColumn + 2, ' ');
        text += fmt::format("  {:<{}}{}{}\n", shown, kColumn, gap, flag.help);
    }
    return text + fmt::format("\nExample:\n  dustcheck {}\n", info.example);
}

}  // namespace dust
