#include "checkers/fuzz/fuzz.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

class FuzzCommand : public Command {
public:
    void declare(Flags& flags) override {
        file_.declare(flags, false, "A scenario to play on from (default: start at the deal)");
        table_.declare(flags);
        flags.number("--games", games_, 1, kEndless,
                     fmt::format("Games to play (default: {}, or as many as --time allows)", options_.games));
        flags.number("--max-rounds", options_.max_rounds, 0, kMaxCount,
                     fmt::format("Rounds to play of each game (default: {})", options_.max_rounds));
        flags.seconds("--time", options_.seconds, "Start no game after this long");
        declare_seed(flags, options_.seed);
        flags.texts("--holds", "EXPR", holds_, "One more invariant, checked for each player in every state");
        flags.text("-o,--out", "FILE", out_, "Where to write a counterexample (default: counterexample.yaml)");
        flags.text("--record", "DIR", record_, "Write each game there, as a passing scenario");
        flags.toggle("--coverage", coverage_, "Print how often each rule was applied and refused");
        rules_.declare(flags);
        declare_format(flags, format_);
        declare_jobs(flags, options_.jobs);
        declare_shard(flags, options_.shard);
    }

    Exit run() override {
        const GameCase start = starting_case();
        check_output(out_, {file_.path(), rules_.name()});
        options_.games = games_.value_or(options_.seconds > 0 ? kEndless : options_.games);
        if (!record_.empty()) {
            make_folder(record_);
            options_.record = [&](std::int64_t index, const std::string& yaml) {
                write_file(std::filesystem::path(record_) / fmt::format("game-{:06}.yaml", index + 1), yaml);
            };
        }
        const Stopwatch clock;
        const FuzzResult result = play(start);
        const double seconds = clock.seconds();
        if (result.failure) {
            save_scenario(out_, result.failure->scenario);
        }
        CoverageTable coverage;
        coverage.add(*start.setting.rules, result.coverage);
        format_ == Format::Json ? print_json(result_doc(result, coverage, seconds))
                                : print_text(result, coverage, seconds);
        return result.failure ? Exit::Failed : Exit::Held;
    }

private:
    static constexpr std::int64_t kEndless = 1'000'000'000'000;

    GameCase starting_case() {
        if (!file_.path().empty() && table_.given()) {
            throw InputError("", "--map and --players cannot be used with FILE, which has its own");
        }
        GameCase start;
        if (file_.path().empty()) {
            start.setting = table_.scenario(rules_.loader(), rules_.rules());
        } else {
            const Opened opened = file_.open(rules_.loader());
            start = case_of(opened.scenario, opened.trace.steps);
        }
        for (const std::string& code : holds_) {
            std::string id;
            start.setting = with_invariant(start.setting, expression_from("--holds", code), id);
        }
        return start;
    }

    FuzzResult play(const GameCase& start) {
        ProgressBar bar("games");
        options_.progress = bar.callback();
        return fuzz(start, options_);
    }

    void print_text(const FuzzResult& result, const CoverageTable& coverage, double seconds) const {
        print_line(fmt::format("Seed {}: {} ({} to the end), {} and {} refused, in {:.2f} s.", options_.seed,
                               counted(result.games, "game"), result.finished, counted(result.steps, "step"),
                               counted(result.refusals, "near miss/near misses"), seconds));
        if (coverage_) {
            print_coverage(coverage);
        } else if (!result.failure) {
            print_never_reached(coverage);
        }
        if (!result.failure) {
            print_line("No failure found.", Style::Good);
            return;
        }
        const Counterexample& failure = *result.failure;
        print_line(fmt::format("Game {} breaks {}.", result.failed_game + 1, failure.breach.id), Style::Bad);
        print_rulings({ruling_of(failure.breach)});
        print_line(fmt::format("The counterexample, shrunk from {} to {}:",
                               counted(failure.steps_before_shrinking, "step"), failure.scenario.steps.size()));
        print_steps(failure.scenario);
        print_line(fmt::format("Replay it with: dustcheck run {} --trace", out_));
    }

    Doc result_doc(const FuzzResult& result, const CoverageTable& coverage, double seconds) const {
        Doc doc = Doc::mapping({{"games", result.games},
                                {"finished", result.finished},
                                {"steps", result.steps},
                                {"refusals", result.refusals},
                                {"seconds", seconds},
                                {"seed", options_.seed},
                                {"coverage", coverage.to_doc()},
                                {"never_reached", Doc::list_of(coverage.never_reached())},
                                {"failure", Doc()}});
        if (result.failure) {
            doc["failure"] = Doc::mapping({{"invariant", result.failure->breach.id},
                                           {"file", out_},
                                           {"steps", result.failure->scenario.steps.size()},
                                           {"game", result.failed_game + 1},
                                           {"message", result.failure->breach.particulars}});
        }
        return doc;
    }

    FileFlags file_;
    TableFlags table_{4};
    RulesFlag rules_;
    FuzzOptions options_;
    std::optional<std::int64_t> games_;
    std::vector<std::string> holds_;
    std::string out_ = "counterexample.yaml";
    std::string record_;
    bool coverage_ = false;
    Format format_ = Format::Text;
};

const Registered<FuzzCommand> kFuzz("fuzz", "Play random games under every invariant, and shrink what fails",
                                    "fuzz --players 6 --games 200 --holds 'army(player, \"bomber\") < 4'");

}  // namespace
}  // namespace dust
