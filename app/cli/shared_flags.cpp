#include "app/cli/shared_flags.hpp"

#include "app/requests/several_rulesets.hpp"
#include "words/parse_number.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void declare_army(Flags& flags, Side side, BattleSelection& battle, Message help) {
    const std::string flag(kArmyFlags[side]);
    flags.custom(flag, "UNITS", std::move(help), [&army = battle.armies[side], flag](const std::string& text) {
        for (const std::string_view part : comma_separated(text)) {
            const std::size_t equals = part.rfind('=');
            if (equals == std::string_view::npos) {
                throw UsageError{msg("usage.army", {{"flag", flag}, {"part", in_quotes(part)}})};
            }
            const std::string unit(trimmed(part.substr(0, equals)));
            army.emplace_back(unit,
                              Flags::whole_number(msg("usage.count-in", {{"unit", in_quotes(unit)}, {"flag", flag}}),
                                                  part.substr(equals + 1), 0, kMaxCount));
        }
    });
}

}  // namespace

void declare_format(Flags& flags, Format& format) {
    flags.choice("--format", format, msg("flag.format"), 2);
}

void declare_jobs(Flags& flags, int& jobs) {
    constexpr int kMostJobs = 1024;
    jobs = all_cores();
    flags.number("-j,--jobs", jobs, 1, kMostJobs, msg("flag.jobs"));
}

void declare_shard(Flags& flags, Shard& shard) {
    flags.custom("--shard", "I/N", msg("flag.shard"), [&](const std::string& text) {
        constexpr int kMostShards = 1'000'000;
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) {
            throw UsageError{msg("usage.shard", {{"text", in_quotes(text)}})};
        }
        const auto part = [](std::string_view letter) { return msg("usage.shard-part", {{"letter", letter}}); };
        shard.count = static_cast<int>(Flags::whole_number(part("N"), text.substr(slash + 1), 1, kMostShards));
        shard.index = static_cast<int>(Flags::whole_number(part("I"), text.substr(0, slash), 1, shard.count)) - 1;
    });
}

void declare_seed(Flags& flags, std::uint64_t& seed) {
    flags.custom("--seed", "S", msg("flag.seed", {{"seed", seed}}), [&](const std::string& text) {
        if (parse_number(text, seed) != std::errc{}) {
            throw UsageError{msg("usage.seed", {{"text", in_quotes(text)}})};
        }
    });
}

void declare_rules(Flags& flags, std::string& rules) {
    const auto add = [&rules](const std::string& name) {
        if (name.empty()) {
            throw UsageError{msg("usage.empty", {{"flag", "--rules"}})};
        }
        add_ruleset_name(rules, name);
    };
    flags.custom("--rules", "R", msg("flag.rules"), add).repeats = true;
}

void declare_out(Flags& flags, std::string& out) {
    flags.text("-o,--out", "FILE", out, msg("flag.out"));
}

void declare_moment(Flags& flags, MomentSelection& moment, bool required, Message help) {
    flags.argument("FILE", moment.path, std::move(help)).required = required;
    declare_step(flags, moment, msg("flag.step"));
}

void declare_step(Flags& flags, MomentSelection& moment, Message help) {
    flags.text("--name", "TEXT", moment.name, msg("flag.name"));
    flags.custom("--step", "N|ID", std::move(help), [&moment](const std::string& text) {
        if (text.find_first_not_of("+-.0123456789 ") == std::string::npos) {
            moment.step =
                static_cast<int>(Flags::whole_number(verbatim("--step"), text, 0, MomentSelection::kLastStep));
        } else {
            moment.step_id = trimmed(text);
        }
    });
}

void declare_suite(Flags& flags, SuiteSelection& suite, bool required, Message help) {
    flags.arguments("PATH", suite.paths, std::move(help)).required = required;
    flags.text("--filter", "TEXT", suite.filter, msg("flag.filter"));
    flags.texts("--tag", "T", suite.tags, msg("flag.tag"));
}

void declare_table(Flags& flags, TableSelection& table) {
    flags.text("--map", "MAP", table.map, msg("flag.map"));
    const Message help = msg("flag.players", {{"usual", TableSelection::kUsualPlayers}});
    flags.custom("--players", "N|NAMES", help, [&table](const std::string& text) {
        const std::vector<std::string_view> parts = comma_separated(text);
        int count = 0;
        if (parts.size() > 1) {
            table.names.assign(parts.begin(), parts.end());
        } else if (parse_number(parts[0], count) == std::errc{} && count >= kMinPlayers && count <= kMaxPlayers) {
            table.players = count;
        } else {
            throw UsageError{
                msg("usage.players", {{"least", kMinPlayers}, {"most", kMaxPlayers}, {"text", in_quotes(text)}})};
        }
    });
}

void declare_battle(Flags& flags, BattleSelection& battle, std::span<const std::string_view> kinds) {
    declare_army(flags, Side::Attacker, battle, msg("flag.attack"));
    declare_army(flags, Side::Defender, battle, msg("flag.defend"));
    flags.one_of("--kind", kinds, msg("flag.kind"), [&](int index) { battle.kind = static_cast<AttackKind>(index); });
    flags.toggle("--capital", battle.capital, msg("flag.capital"));
    flags.toggle("--centre", battle.centre, msg("flag.centre"));
}

void declare_theme(Flags& flags, Theme& theme) {
    flags.choice("--theme", theme, msg("flag.theme"));
}

void declare_width(Flags& flags, int& pixels) {
    flags.number("--width", pixels, 16, 20'000, msg("flag.width"));
}

void declare_target(Flags& flags, FigureTarget& target) {
    flags.text("-o,--out", "FILE", target.path, msg("flag.figure-out"));
    declare_width(flags, target.pixels);
}

void declare_focus(Flags& flags, FocusSelection& focus, Message help) {
    flags.text("--focus", "AREA", focus.area, std::move(help));
    flags.number("--radius", focus.radius, 0, kMaxAreas, msg("flag.radius"));
}

std::vector<std::string_view> comma_separated(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(',', start);
        parts.push_back(trimmed(text.substr(start, end - start)));
    }
    return parts;
}

}  // namespace dust
