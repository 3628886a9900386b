#include "app/cli/shared_flags.hpp"
#include "app/cli/simulation_text.hpp"

namespace dust {
namespace {

class SimulateCommand : public Command {
public:
    void declare(Flags& flags) override {
        constexpr std::int64_t kMostGames = 100'000'000;
        SimulationOptions& options = request_.options;
        declare_moment(flags, request_.moment, false, msg("flag.fuzz-file"));
        flags.number("--games", options.games, 1, kMostGames, msg("flag.simulate-games", {{"usual", options.games}}));
        declare_table(flags, request_.table);
        flags.number("--max-rounds", options.max_rounds, 1, kMaxCount,
                     msg("flag.simulate-rounds", {{"usual", options.max_rounds}}));
        declare_rules(flags, request_.moment.rules);
        flags.text("--against", "R", request_.against, msg("flag.against"));
        declare_seed(flags, options.seed);
        declare_format(flags, format_);
        declare_jobs(flags, options.jobs);
        declare_shard(flags, options.shard);
    }

    Exit run() override { return ask_and_print(request_, format_, print_simulation); }

private:
    SimulateRequest request_;
    Format format_ = Format::Text;
};

const Registered<SimulateCommand> kSimulate("simulate", msg("command.simulate"),
                                            "simulate --games 200 --against scenarios/rules/quick.yaml");

}  // namespace

}  // namespace dust
