#include "app/cli/command.hpp"

#include <algorithm>

namespace dust {
namespace {

constexpr auto kManualOrder =
    word_list("serve", "run", "check", "legal", "readings", "fuzz", "explore", "diff", "mutate", "odds", "simulate",
              "draw map", "draw steps", "draw phases", "draw battle", "figures", "report", "rulebook", "aid", "import",
              "rules", "recipes", "explain", "export", "schema", "init", "completion", "manual");

std::vector<CommandInfo>& registry() {
    static std::vector<CommandInfo> commands;
    return commands;
}

}  // namespace

const std::vector<CommandInfo>& all_commands() {
    return registry();
}

void register_command(CommandInfo info) {
    const auto rank = [](const CommandInfo& command) {
        return std::pair(std::find(kManualOrder.begin(), kManualOrder.end(), command.name), command.name);
    };
    std::vector<CommandInfo>& commands = registry();
    const auto later = std::find_if(commands.begin(), commands.end(),
                                    [&](const CommandInfo& other) { return rank(other) > rank(info); });
    commands.insert(later, std::move(info));
}

}  // namespace dust
