#pragma once

#include "app/cli/asking.hpp"
#include "app/requests/battle_selection.hpp"
#include "app/requests/drawing.hpp"
#include "app/requests/run.hpp"

// The flags that several commands have, each setting a part of a request.
namespace dust {

// --format text|json
void declare_format(Flags& flags, Format& format);
// --jobs, which is set here to its default of all cores.
void declare_jobs(Flags& flags, int& jobs);
void declare_shard(Flags& flags, Shard& shard);
void declare_seed(Flags& flags, std::uint64_t& seed);
void declare_rules(Flags& flags, std::string& rules);
// -o, for a command that otherwise prints a document.
void declare_out(Flags& flags, std::string& out);

// FILE, --name and --step
void declare_moment(Flags& flags, MomentSelection& moment, bool required, Message help);
// --name and --step
void declare_step(Flags& flags, MomentSelection& moment, Message help);
// PATH, --filter and --tag
void declare_suite(Flags& flags, SuiteSelection& suite, bool required, Message help);
// --map and --players
void declare_table(Flags& flags, TableSelection& table);
// --attack, --defend, --kind, --capital and --centre
void declare_battle(Flags& flags, BattleSelection& battle,
                    std::span<const std::string_view> kinds = declared_attack_words());

void declare_theme(Flags& flags, Theme& theme);
void declare_width(Flags& flags, int& pixels);
// -o and --width
void declare_target(Flags& flags, FigureTarget& target);
// --focus and --radius
void declare_focus(Flags& flags, FocusSelection& focus, Message help = msg("flag.focus"));

// The parts of "a, b,c", trimmed.
std::vector<std::string_view> comma_separated(std::string_view text);

}  // namespace dust
