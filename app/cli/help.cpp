#include "app/cli/help.hpp"

#include <fmt/format.h>

#include "app/cli/asking.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// "TEXT" is translated, and "N" or "svg|png" is not.
std::string placeholder_text(const std::string& name) {
    const std::string id = "placeholder." + name;
    return english_pattern(id).empty() ? name : say(msg(id));
}

}  // namespace

void declare_common_flags(Flags& flags) {
    // The language has been taken before the others are parsed, so that their errors are in it.
    flags.one_of("--lang", Language::codes(), msg("flag.lang"), [](int) {});
    flags.toggle("-v,--verbose", msg("flag.verbose"), [](bool on) {
        if (on) {
            log_more();
        }
    });
    flags.toggle("-q,--quiet", msg("flag.quiet"), [](bool on) {
        if (on) {
            log_less();
        }
    });
    flags.toggle("--strict", msg("flag.strict"), set_strict);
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
    return flag.is_argument() ? placeholder_text(flag.names) : joined(spellings_of(flag), ", ");
}

std::string shown_value(const Flag& flag) {
    return flag.is_argument() ? "" : placeholder_text(flag.value);
}

std::string usage_of(const CommandInfo& info, const Flags& flags) {
    std::string usage = fmt::format("dustcheck {}", info.name);
    for (const Flag& flag : flags.all()) {
        const std::string shown = flag.is_argument() ? shown_names(flag) + (flag.repeats ? "..." : "")
                                                     : spellings_of(flag).front() + ' ' + shown_value(flag);
        if (flag.required || flag.is_argument()) {
            usage += flag.required ? ' ' + shown : " [" + shown + ']';
        }
    }
    return usage + ' ' + say(msg("help.flags"));
}

std::string overview(const std::string& group) {
    std::string commands;
    for (const CommandInfo& command : all_commands()) {
        if (command.name.starts_with(folded(group))) {
            commands += fmt::format("  {:<13}{}\n", command.name, say(command.summary));
        }
    }
    return say(msg("help.overview", {{"commands", commands}}));
}

std::string help_for(const CommandInfo& info) {
    constexpr int kColumn = 26;
    const std::unique_ptr<Command> command = info.make();
    const Flags flags = flags_of(*command);
    std::string text =
        fmt::format("{}\n\n{}\n\n", say(info.summary), say(msg("help.usage", {{"usage", usage_of(info, flags)}})));
    for (const Flag& flag : flags.all()) {
        const std::string shown = shown_names(flag) + (flag.is_argument() ? "" : ' ' + shown_value(flag));
        const std::string gap = display_width(shown) < kColumn ? "" : '\n' + std::string(kColumn + 2, ' ');
        text += fmt::format("  {}{}{}\n", left_aligned(shown, kColumn), gap, say(flag.help));
    }
    return text + fmt::format("\n{}\n  dustcheck {}\n", say(msg("help.example")), info.example);
}

}  // namespace dust
