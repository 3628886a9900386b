#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "app/cli/flags.hpp"

namespace dust {

enum class Exit : std::uint8_t { Held, Failed, BadInput };

class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Flags& flags) = 0;
    // Throws UsageError for flags that do not go together.
    virtual Exit run() = 0;
};

struct CommandInfo {
    std::string_view name;  // "run", or "draw map"
    Message summary;
    std::string_view example;  // what follows "dustcheck "
    std::function<std::unique_ptr<Command>()> make{};
};

// In the order of the manual.
const std::vector<CommandInfo>& all_commands();

void register_command(CommandInfo info);

// A command's file defines one of these, which adds it to the program.
template <class Implementation>
struct Registered {
    Registered(std::string_view name, const Message& summary, std::string_view example) {
        register_command({name, summary, example, [] { return std::make_unique<Implementation>(); }});
    }
};

}  // namespace dust
