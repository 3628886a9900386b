#include <fmt/format.h>

#include "app/cli/battle_flags.hpp"
#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/odds_text.hpp"
#include "app/cli/output.hpp"
#include "dsl/write/writers.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

Doc odds_outcomes_doc(const Odds& odds) {
    Doc doc = Doc::mapping();
    for (const Outcome ending : kBattleEndings) {
        doc[ending_word(ending)] = odds[ending];
    }
    return doc;
}

Doc odds_losses_doc(const Odds& odds) {
    return Doc::mapping({{"attacker", odds.expected_loss.attacker}, {"defender", odds.expected_loss.defender}});
}

class OddsCommand : public Command {
public:
    void declare(Flags& flags) override {
        file_.declare(flags, false, "A scenario with a battle open, in place of --attack and --defend");
        battle_.declare(flags);
        flags.choice("--policy", policy_,
                     "How casualties are chosen (default: costliest); 'optimal' has the attacker maximise, and the "
                     "defender minimise, the chance of a capture");
        flags.text("--table", "UNIT", table_,
                   "Print the grid of N of this unit against M; 'A,B' has A attack B, and --attack and --defend add "
                   "units to every battle");
        flags.number("--size", size_, 1, kLargestTable, "The most units on a side of --table (default: 10)");
        rules_.declare(flags);
        declare_format(flags, format_);
        declare_jobs(flags, jobs_);
    }

    Exit run() override {
        if (size_ && table_.empty()) {
            throw InputError("", "--size is the size of --table, which is not given");
        }
        if (!file_.path().empty()) {
            solve_file();
        } else if (file_.step()) {
            throw InputError("", "--step chooses a state of FILE, which is not given");
        } else if (!table_.empty()) {
            solve_table();
        } else if (battle_.has_units()) {
            const StagedBattle staged = stage(rules_.rules(), battle_.matchup(*rules_.rules()));
            solve(staged.game, staged.state);
            mention_places(staged.elsewhere);
        } else {
            throw InputError("", "name a battle: --attack tank=3 --defend tank=2, or --table tank, or a FILE");
        }
        return Exit::Held;
    }

private:
    static constexpr int kUsualTable = 10;
    static constexpr int kLargestTable = 60;

    void solve_file() {
        if (battle_.given() || !table_.empty()) {
            throw InputError("",
                             "FILE has its own battle, so it goes with none of --attack, --defend, --kind, "
                             "--capital, --centre and --table");
        }
        const Opened opened = file_.open(rules_.loader());
        const Trace& trace = opened.trace;
        if (!trace.state.battle) {
            const std::vector<Frame> frames = replay(opened.scenario, {.keep_frames = true}).frames;
            const auto open = std::find_if(frames.begin(), frames.end(),
                                           [](const Frame& frame) { return frame.after.battle.has_value(); });
            throw InputError(
                file_.path(),
                fmt::format("no battle is open after step {}; {}", trace.steps,
                            open == frames.end() ? "it needs a scenario that ends with an 'attack'"
                                                 : fmt::format("one is with --step {}", open - frames.begin())));
        }
        solve(trace.game, trace.state);
    }

    void solve(const Game& game, const State& state) const {
        const Stopwatch clock;
        const Odds odds = battle_odds(game, state, policy_);
        const double seconds = clock.seconds();
        if (format_ == Format::Text) {
            print_battle(game, state, policy_);
            print_odds(game, odds);
            return;
        }
        Doc survivors = Doc::mapping();
        for (const Side side : kSides) {
            Doc& list = survivors[word(side)] = Doc::list();
            for (const Survivors& some : odds.survivors[side]) {
                list.add(Doc::mapping({{"units", write_units(game.rules(), some.units)}, {"p", some.p}}));
            }
        }
        print_json(Doc::mapping({{"kind", word(state.battle->kind)},
                                 {"policy", word(policy_)},
                                 {"outcomes", odds_outcomes_doc(odds)},
                                 {"expected_loss", odds_losses_doc(odds)},
                                 {"survivors", std::move(survivors)},
                                 {"seconds", seconds}}));
    }

    void mention_places(const std::vector<std::string>& elsewhere) const {
        if (format_ == Format::Text && !elsewhere.empty()) {
            print_line();
            print_line(
                fmt::format("The house rules name {}. This battle is fought elsewhere; for one on your map, "
                            "give a scenario as FILE.",
                            listed(elsewhere, "and")));
        }
    }

    void solve_table() {
        const SharedRules& rules = rules_.rules();
        const std::vector<std::string_view> names = comma_separated(table_);
        if (names.size() > kSides.size()) {
            throw InputError("", "--table takes one unit, or the attacker's and the defender's: tank,mech");
        }
        const BySide<UnitId> units{unit_named(*rules, "--table", names.front()),
                                   unit_named(*rules, "--table", names.back())};
        const Matchup base = battle_.partial_matchup(*rules);
        const int size = size_.value_or(kUsualTable);
        const auto matchup_at = [&](std::int64_t cell) {
            Matchup matchup = base;
            matchup.units.attacker[units.attacker] += static_cast<int>(cell / size) + 1;
            matchup.units.defender[units.defender] += static_cast<int>(cell % size) + 1;
            return matchup;
        };
        const Stopwatch clock;
        const std::vector<Odds> cells = solve_cells(rules, size * size, matchup_at);
        if (format_ == Format::Text) {
            print_table(*rules, base, units, size, cells);
            mention_places(stage(rules, matchup_at(0)).elsewhere);
            return;
        }
        Doc table = Doc::list();
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            table.add(Doc::mapping({{"attack", write_units(*rules, matchup_at(cell).units.attacker)},
                                    {"defend", write_units(*rules, matchup_at(cell).units.defender)},
                                    {"outcomes", odds_outcomes_doc(cells[cell])},
                                    {"expected_loss", odds_losses_doc(cells[cell])}}));
        }
        print_json(Doc::mapping({{"table", std::move(table)}, {"seconds", clock.seconds()}}));
    }

    template <class MatchupAt>
    std::vector<Odds> solve_cells(const SharedRules& rules, int count, MatchupAt matchup_at) const {
        ProgressBar bar("battles");
        const Progress progress = bar.callback();
        std::vector<Odds> cells(count);
        // The largest come first, so that a refusal is quick.
        in_parallel(count, jobs_, [&](int /*worker*/, std::int64_t item) {
            cells[count - 1 - item] = battle_odds(rules, matchup_at(count - 1 - item), policy_);
            if (progress) {
                progress(item + 1, count);
            }
            return true;
        });
        return cells;
    }

    static void print_table(const Ruleset& rules, const Matchup& base, BySide<UnitId> units, int size,
                            const std::vector<Odds>& cells) {
        const auto army = [&](Side side, char count) {
            return fmt::format("{} {}{}", count, rules.units[units[side]].name,
                               base.units[side].empty() ? "" : " and " + units_text(rules, base.units[side]));
        };
        print_line(fmt::format("The chance that {} (down) {} {} (across)", army(Side::Attacker, 'N'),
                               is_strike(base.kind) ? "destroy" : "capture an area from", army(Side::Defender, 'M')),
                   Style::Strong);
        std::string line = "   ";
        for (int defenders = 1; defenders <= size; ++defenders) {
            line += fmt::format("{:>7}", defenders);
        }
        print_line(line, Style::Faint);
        for (int row = 0; row < size; ++row) {
            line = fmt::format("{:>3}", row + 1);
            for (int column = 0; column < size; ++column) {
                const Odds& odds = cells[row * size + column];
                const Survivors& fewest = odds.survivors.defender.back();
                const double emptied = fewest.units.empty() ? fewest.p : 0;
                line += fmt::format("{:>7}", percent(is_strike(base.kind) ? emptied : odds[Outcome::Captured]));
            }
            print_line(line);
        }
    }

    FileFlags file_;
    BattleFlags battle_;
    RulesFlag rules_;
    Policy policy_ = Policy::Costliest;
    std::string table_;
    std::optional<int> size_;
    Format format_ = Format::Text;
    int jobs_ = 1;
};

const Registered<OddsCommand> kOdds("odds", "The exact chances of one battle",
                                    "odds --attack tank=3,mech=1 --defend tank=2");

}  // namespace
}  // namespace dust
