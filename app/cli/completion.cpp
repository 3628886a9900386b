#include "app/cli/completion.hpp"

#include <fmt/format.h>

#include <map>

#include "app/cli/help.hpp"
#include "app/requests/rules.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// What may be typed at one point of a command line.
struct Completions {
    std::vector<Flag> flags;                                    // with its arguments
    std::vector<std::pair<std::string, std::string>> commands;  // the next words, with their summaries
};

// By the words typed so far: "", "draw", "draw map".
std::map<std::string, Completions> completions_by_command() {
    std::map<std::string, Completions> all;
    all[""].flags = {{"--version", "", msg("flag.version"), {}}};
    for (const CommandInfo& info : all_commands()) {
        const std::string name(info.name);
        const std::size_t space = name.find(' ');
        const std::string group = space == std::string::npos ? "" : name.substr(0, space);
        if (!all.contains(group)) {
            all[""].commands.emplace_back(group, say(msg("help.group", {{"group", group}})));
        }
        all[group].commands.emplace_back(name.substr(space + 1), say(info.summary));
        all[name].flags = flags_of(*info.make()).all();
    }
    for (auto& [name, completions] : all) {
        completions.flags.push_back({"-h,--help", "", msg("flag.help"), {}});
        for (Flag& flag : completions.flags) {
            for (const RuleInfo& rule : flag.names == "ID" ? catalogue() : std::span<const RuleInfo>{}) {
                flag.choices.emplace_back(rule.id);
            }
        }
    }
    return all;
}

bool takes_a_path(const Flag& flag) {
    constexpr auto kPathValues = word_list("FILE", "DIR", "PATH", "MAP", "R");
    return flag.choices.empty() && (flag.is_argument() || flag.value.starts_with("FILE") ||
                                    std::find(kPathValues.begin(), kPathValues.end(), flag.value) != kPathValues.end());
}

// With each of the `special` characters after a backslash.
std::string backslashed(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char byte : text) {
        escaped += special.find(byte) == std::string_view::npos ? std::string{byte} : std::string{'\\', byte};
    }
    return escaped;
}

std::string bash_script() {
    std::string cases;
    std::vector<std::string> known;
    for (const auto& [name, completions] : completions_by_command()) {
        known.push_back('"' + name + '"');
        std::vector<std::string> flags;
        std::vector<std::string> words;
        std::string values;
        bool paths = false;
        for (const auto& [command, summary] : completions.commands) {
            words.push_back(command);
        }
        for (const Flag& flag : completions.flags) {
            if (flag.is_argument()) {
                words.insert(words.end(), flag.choices.begin(), flag.choices.end());
                paths = paths || takes_a_path(flag);
                continue;
            }
            flags.push_back(spellings_of(flag).back());
            if (!flag.value.empty()) {
                values += fmt::format("        {}) flags= words='{}' paths={} ;;\n", joined(spellings_of(flag), "|"),
                                      joined(flag.choices, " "), takes_a_path(flag) ? "yes" : "");
            }
        }
        cases +=
            fmt::format("    \"{}\")\n      flags='{}' words='{}' paths={}\n      case $previous in\n{}      esac ;;\n",
                        name, joined(flags, " "), joined(words, " "), paths ? "yes" : "", values);
    }
    return fmt::format(R"(_dustcheck() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}} command= word flags words paths
  # bash makes three words of --flag=value.
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD-2]}}
  [[ $current == = ]] && current=
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case ${{command:+$command }}$word in {}) command=${{command:+$command }}$word ;; esac
  done
  case $command in
{}  esac
  if [[ $current == -* ]]; then
    words=$flags
  elif [[ $paths ]]; then
    compopt -o default 2>/dev/null
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -F _dustcheck dustcheck
)",
                       joined(known, "|"), cases);
}

std::string zsh_specs(const Flag& flag) {
    const std::string action = !flag.choices.empty() ? '(' + joined(flag.choices, " ") + ')'
                               : takes_a_path(flag)  ? "_files"
                                                     : " ";
    if (flag.is_argument()) {
        return fmt::format(" \\\n        \"{}:{}:{}\"", flag.repeats ? "*" : "", flag.names, action);
    }
    std::string specs;
    for (const std::string& spelling : spellings_of(flag)) {
        const std::string value = flag.value.empty() ? "" : fmt::format(":{}:{}", backslashed(flag.value, ":"), action);
        specs += fmt::format(" \\\n        \"{}{}{}[{}]{}\"", flag.repeats ? "*" : "", spelling,
                             value.empty()                ? ""
                             : spelling.starts_with("--") ? "="
                                                          : "+",
                             backslashed(say(flag.help), "[]\"$`\\"), value);
    }
    return specs;
}

std::string zsh_script() {
    std::string cases;
    for (const auto& [name, completions] : completions_by_command()) {
        cases += fmt::format("    \"{}\")\n      {}", name, completions.commands.empty() ? "_arguments -s" : "next=(");
        for (const auto& [command, summary] : completions.commands) {
            cases += fmt::format("\n        \"{}:{}\"", command, backslashed(summary, "\"$`\\"));
        }
        for (const Flag& flag : completions.commands.empty() ? completions.flags : std::vector<Flag>{}) {
            cases += zsh_specs(flag);
        }
        cases += completions.commands.empty() ? "\n      return ;;\n" : ") ;;\n";
    }
    return fmt::format(R"(#compdef dustcheck
local command=
local -a next
while true; do
  case $command in
{}    *) return 1 ;;
  esac
  (( CURRENT > 2 )) || break
  command=${{command:+$command }}$words[2]
  shift words
  (( CURRENT-- ))
done
_describe command next
)",
                       cases);
}

std::string fish_script() {
    std::string script = R"(function __dustcheck_at
    set -l typed (commandline -opc)
    set -e typed[1]
    set -l typed (string match -v -- '-*' $typed)
    # With --exactly, nothing may follow the words.
    if test "$argv[1]" = --exactly
        test "$typed" = "$argv[2]"
    else
        string match -q -- "$argv[1] *" "$typed "
    end
end
complete -c dustcheck -f
)";
    for (const auto& [name, completions] : completions_by_command()) {
        const std::string start = fmt::format("complete -c dustcheck -n '__dustcheck_at {}\"{}\"'",
                                              completions.commands.empty() ? "" : "--exactly ", name);
        for (const auto& [command, summary] : completions.commands) {
            script += fmt::format("{} -a {} -d '{}'\n", start, command, backslashed(summary, "'\\"));
        }
        for (const Flag& flag : completions.flags) {
            script += start;
            for (const std::string& spelling : flag.is_argument() ? std::vector<std::string>{} : spellings_of(flag)) {
                script += spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
            }
            script += flag.is_argument() || flag.value.empty() ? "" : " -r";
            script += takes_a_path(flag) ? " -F" : " -f";
            script += flag.choices.empty() ? "" : " -a '" + joined(flag.choices, " ") + '\'';
            script += flag.is_argument() ? "\n" : " -d '" + backslashed(say(flag.help), "'\\") + "'\n";
        }
    }
    return script;
}

}  // namespace

std::string completion_script(Shell shell) {
    return shell == Shell::Bash ? bash_script() : shell == Shell::Zsh ? zsh_script() : fish_script();
}

}  // namespace dust
