#include "app/cli/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/cli/help.hpp"
#include "app/cli/output.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool is_flag(std::string_view argument) {
    return argument.size() > 1 && argument.starts_with('-');
}

bool asks_for_help(const std::vector<std::string>& arguments) {
    const auto end = std::find(arguments.begin(), arguments.end(), "--");
    return std::any_of(arguments.begin(), end, [](const std::string& one) { return one == "-h" || one == "--help"; });
}

// The first argument that is neither a flag nor the value of one that commands have in common.
std::vector<std::string>::iterator first_word(std::vector<std::string>& arguments) {
    constexpr auto kTakeValues =
        word_list("--rules", "--format", "--jobs", "-j", "--seed", "--shard", "--theme", "--lang");
    auto next = arguments.begin();
    while (next != arguments.end() && is_flag(*next) && *next != "--") {
        const bool takes_value = std::find(kTakeValues.begin(), kTakeValues.end(), *next) != kTakeValues.end();
        next += takes_value && next + 1 != arguments.end() ? 2 : 1;
    }
    return next;
}

// A script may pass these to every command. Where there is no chance and no parallel work, they change nothing.
Flags with_idle_flags(Flags flags) {
    static int jobs = 0;
    static std::uint64_t seed = 0;
    const auto lacks = [&](std::string_view name) {
        return std::none_of(flags.all().begin(), flags.all().end(),
                            [&](auto& flag) { return flag.names.ends_with(name); });
    };
    if (lacks("--jobs")) {
        declare_jobs(flags, jobs);
    }
    if (lacks("--seed")) {
        declare_seed(flags, seed);
    }
    return flags;
}

// Takes the command's one or two words out of the arguments. Null if they name no command, or only a group of them.
const CommandInfo* take_command(std::vector<std::string>& arguments, std::string& typed) {
    for (int words = 1; words <= 2; ++words) {
        const auto next = first_word(arguments);
        if (next == arguments.end()) {
            return nullptr;
        }
        typed += (typed.empty() ? "" : " ") + *next;
        arguments.erase(next);
        std::vector<std::string_view> names;
        bool group = false;
        for (const CommandInfo& command : all_commands()) {
            if (same_word(command.name, typed)) {
                return &command;
            }
            group = group || command.name.starts_with(folded(typed) + ' ');
            names.push_back(words == 1 ? command.name.substr(0, command.name.find(' ')) : command.name);
        }
        if (!group && words == 1 && typed.find_first_of("./") != std::string::npos) {
            throw UsageError{msg("usage.command-first", {{"file", typed}})};
        }
        if (!group) {
            names.erase(std::unique(names.begin(), names.end()), names.end());
            throw UsageError{unknown_word(msg("noun.command"), typed, names)};
        }
    }
    return nullptr;
}

void refuse_extras(const CommandInfo& info, const Flags& flags, const std::vector<std::string>& extras) {
    std::vector<std::string_view> names{"--help"};
    for (const Flag& flag : flags.all()) {
        if (!flag.is_argument()) {
            names.push_back(std::string_view(flag.names).substr(flag.names.rfind(',') + 1));
        }
    }
    const auto flag = std::find_if(extras.begin(), extras.end(), is_flag);
    if (flag != extras.end() && *flag != "--") {
        throw UsageError{unknown_word(msg("noun.flag"), flag->substr(0, flag->find('=')), names)};
    }
    if (!extras.empty() && extras.back() != "--") {
        throw UsageError{msg("usage.extra", {{"command", info.name}, {"argument", in_quotes(extras.back())}})};
    }
}

// The parser takes "[a,b]" for a list of two, though it is a path. So it gets one more byte, which no argument can
// hold.
std::string shielded(const std::string& argument) {
    return argument.starts_with('[') ? '\0' + argument : argument;
}

std::vector<std::string> unshielded(std::vector<std::string> arguments) {
    for (std::string& argument : arguments) {
        std::erase(argument, '\0');
    }
    return arguments;
}

// The parser would take both `--update=` and `--update false` for a switch that is on.
void refuse_loose_switches(const Flags& flags, const std::vector<std::string>& arguments) {
    const auto end = std::find(arguments.begin(), arguments.end(), "--");
    for (const Flag& flag : flags.all()) {
        const std::string name = spellings_of(flag).back();
        for (auto next = arguments.begin(); next != end && flag.value.empty(); ++next) {
            if (*next == name + '=' || (*next == name && next + 1 != end && same_word(next[1], "false"))) {
                throw UsageError{msg("usage.switch", {{"flag", name}})};
            }
        }
    }
}

void parse_flags(const CommandInfo& info, const Flags& flags, std::vector<std::string> arguments) {
    refuse_loose_switches(flags, arguments);
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    std::vector<CLI::Option*> options;
    for (const Flag& flag : flags.all()) {
        CLI::Option* option = flag.value.empty() ? app.add_flag(flag.names) : app.add_option(flag.names);
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        if (flag.is_argument() && flag.repeats) {
            option->expected(0, -1)->allow_extra_args();
        }
        options.push_back(option);
    }
    try {
        std::transform(arguments.begin(), arguments.end(), arguments.begin(), shielded);
        std::reverse(arguments.begin(), arguments.end());
        app.parse(arguments);
    } catch (const CLI::Error& error) {
        const std::string complaint = error.what();  // "--jobs: 1 required TEXT missing"
        throw UsageError{complaint.ends_with("missing")
                             ? msg("usage.needs-value", {{"flag", complaint.substr(0, complaint.find(':'))}})
                             : msg("usage.other", {{"english", complaint}})};
    }
    refuse_extras(info, flags, unshielded(app.remaining()));
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Flag& flag = flags.all()[i];
        if (flag.required && options[i]->empty()) {
            throw UsageError{
                msg("usage.needs", {{"command", info.name}, {"flag", shown_names(flag)}, {"example", info.example}})};
        }
        if (!flag.repeats && !flag.value.empty() && options[i]->results().size() > 1) {
            throw UsageError{msg("usage.twice", {{"flag", spellings_of(flag).back()}})};
        }
        for (const std::string& value : unshielded(options[i]->results())) {
            flag.set(value);
        }
    }
}

}  // namespace

void take_language(const std::vector<std::string>& arguments) {
    const std::string flag = "--lang";
    for (auto next = arguments.begin(); next != arguments.end() && *next != "--"; ++next) {
        if (next->starts_with(flag + '=') || (*next == flag && next + 1 != arguments.end())) {
            const std::string code = *next == flag ? next[1] : next->substr(flag.size() + 1);
            set_reader_language(
                *Language::called(Language::codes()[Flags::parse_choice(flag, code, Language::codes())]));
            return;
        }
    }
}

std::unique_ptr<Command> parse_command_line(std::vector<std::string> arguments) {
    if (!arguments.empty() && (arguments.front() == "--version" || arguments.front() == "-V")) {
        print("dustcheck " DUSTCHECK_VERSION "\n");
        return nullptr;
    }
    if (const auto first = first_word(arguments); first != arguments.end() && *first == "help") {
        *first = "--help";
    }
    std::string typed;
    const CommandInfo* info = take_command(arguments, typed);
    if (asks_for_help(arguments)) {
        print(info == nullptr ? overview(typed) : help_for(*info));
        return nullptr;
    }
    if (info == nullptr) {
        if (!arguments.empty() && typed.empty() && !arguments.front().starts_with("--lang")) {
            throw UsageError{unknown_word(msg("noun.flag"), arguments.front(), word_list("--help", "--version"))};
        }
        print_aside(overview(typed));
        throw UsageError{msg("usage.no-command")};
    }
    std::unique_ptr<Command> command = info->make();
    parse_flags(*info, with_idle_flags(flags_of(*command)), std::move(arguments));
    return command;
}

}  // namespace dust
