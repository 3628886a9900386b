#include "checkers/explore/explore.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "app/cli/battle_flags.hpp"
#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "checkers/explore/witness.hpp"
#include "dsl/lua/literals.hpp"
#include "words/legacy.hpp"
#include "words/numbers.hpp"

namespace dust {
namespace {

class ExploreCommand : public Command {
public:
    void declare(Flags& flags) override {
        constexpr std::int64_t kMostStates = 10'000'000'000;
        constexpr std::int64_t kMostTransitions = 1'000'000'000'000'000;
        SearchLimits& limits = options_.limits;
        file_.declare(flags, true, "The scenario whose state the search starts from");
        flags.choice("--until", options_.scope.until,
                     "Search to the end of this (default: turn); 'battle' is the open one, or the next in this turn");
        flags.number("--depth", options_.scope.depth, 0, std::numeric_limits<int>::max(),
                     "Search no more than this many actions ahead");
        flags.custom("--actions", "VERB,...", "Search only these verbs, and 'end'",
                     [this](const std::string& text) { choose_verbs(text); });
        flags.custom("--holds", "EXPR",
                     "Prove this on every state, for every player, or give a shortest counterexample",
                     [this](const std::string& code) { options_.holds = expression_from("--holds", code); });
        flags.custom("--find", "EXPR", "Give a shortest way to a state where this is true",
                     [this](const std::string& code) { options_.find = expression_from("--find", code); });
        flags.text("-o,--out", "FILE", out_,
                   "Where to write that as a scenario (default: counterexample.yaml, or witness.yaml for --find)");
        flags.number("--max-states", limits.states, 1, kMostStates,
                     fmt::format("Stop at this many states (default: {})", limits.states));
        flags.number("--max-transitions", limits.transitions, 0, kMostTransitions,
                     fmt::format("Stop at this many transitions (default: {})", limits.transitions));
        flags.seconds("--time", limits.seconds, fmt::format("Stop after this long (default: {})", limits.seconds));
        rules_.declare(flags);
        declare_format(flags, format_);
        declare_jobs(flags, options_.jobs);
    }

    Exit run() override {
        const Opened opened = file_.open(rules_.loader());
        const Trace& start = opened.trace;
        if (start.state.phase == Phase::Deal) {
            throw InputError(file_.path(),
                             "a search cannot start at the deal, which has too many results; start "
                             "from a 'given' position, or after a 'deal' step");
        }
        for (const std::optional<Expression>& expression : {options_.holds, options_.find}) {
            if (expression) {
                resolve_strings(start.game, *expression);
            }
        }
        check_output(out_, {file_.path(), rules_.name()});
        const Stopwatch clock;
        const SearchResult result = search(start);
        const double seconds = clock.seconds();
        spdlog::info("the states took {} bytes each", result.bytes / result.states);
        if (result.has_witness()) {
            out_ = !out_.empty() ? out_ : result.end == SearchEnd::Found ? "witness.yaml" : "counterexample.yaml";
            check_output(out_, {file_.path(), rules_.name()});
            save_scenario(out_, witness_scenario(opened.scenario, start.steps, options_, result));
        }
        if (format_ == Format::Json) {
            print_json(search_doc(start, result, seconds));
        } else {
            print_text(start, result, seconds);
        }
        const bool held = options_.find    ? result.end == SearchEnd::Found
                          : options_.holds ? result.complete()
                                           : !result.has_witness();
        return held ? Exit::Held : Exit::Failed;
    }

private:
    void choose_verbs(const std::string& text) {
        options_.scope.verbs.reset().set(index_of(Verb::End));
        for (const std::string_view verb : comma_separated(text)) {
            options_.scope.verbs.set(Flags::parse_choice("--actions", verb, kWords<Verb>));
        }
    }

    SearchResult search(const Trace& start) {
        ProgressBar bar("states");
        SearchOptions options = options_;
        options.progress = bar.callback();
        return explore(start.game, start.state, options);
    }

    std::string horizon(const Trace& start) const {
        const State& state = start.state;
        const Until until = options_.scope.until;
        if (state.phase == Phase::Over) {
            return "in a game that is over";
        }
        if (until == Until::Round) {
            return state.round == 0 ? "to the end of setup" : fmt::format("to the end of round {}", state.round);
        }
        if (until == Until::Battle && state.battle) {
            return fmt::format("to the end of the battle for {}", start.game.area_name(state.battle->to));
        }
        const std::string turn = state.turn() == kNobody
                                     ? "the first turn of the round"
                                     : fmt::format("{}'s turn", start.game.player_name(state.turn()));
        return until == Until::Turn ? "to the end of " + turn
                                    : fmt::format("to the end of the next battle, or of {} if it has none", turn);
    }

    std::string scope_text(const Trace& start) const {
        const SearchScope& scope = options_.scope;
        std::vector<std::string> verbs;
        for (std::size_t verb = 0; verb < scope.verbs.size(); ++verb) {
            if (scope.verbs[verb]) {
                verbs.emplace_back(kWords<Verb>[verb]);
            }
        }
        return fmt::format("every {} {}{}", scope.verbs.all() ? "action" : listed(verbs, "and"), horizon(start),
                           scope.depth ? fmt::format(", at most {} ahead", counted(*scope.depth, "action")) : "");
    }

    Doc search_doc(const Trace& start, const SearchResult& result, double seconds) const {
        Doc witness;
        if (result.has_witness()) {
            witness = Doc::mapping({{"file", out_}, {"steps", result.witness.size()}});
        }
        return Doc::mapping({{"states", result.states},
                             {"transitions", result.transitions},
                             {"seconds", seconds},
                             {"complete", result.complete()},
                             {"witness", std::move(witness)},
                             {"scope", scope_text(start)},
                             {"stopped", word(result.end)},
                             {"invariant", result.breach ? Doc(result.breach->id) : Doc()},
                             {"depth", result.depth},
                             {"bytes", result.bytes}});
    }

    void print_text(const Trace& start, const SearchResult& result, double seconds) const {
        const Verbs& verbs = options_.scope.verbs;
        print_line(fmt::format("Scope: {}.", scope_text(start)));
        if (!verbs[index_of(Verb::Roll)] && (verbs[index_of(Verb::Attack)] || start.state.battle)) {
            print_line("--actions leaves out 'roll', so no battle is fought.");
        }
        print_line(fmt::format("Searched {} {} and {} {} in {:.2f} s.", with_commas(result.states),
                               result.states == 1 ? "state" : "states", with_commas(result.transitions),
                               result.transitions == 1 ? "transition" : "transitions", seconds));
        if (result.has_witness()) {
            print_line("The scope is not covered: the search stopped at its first answer.");
            print_witness(start.game, result);
        } else if (result.complete()) {
            print_line("The whole scope is covered, and every invariant holds in it.", Style::Good);
        } else {
            print_line(fmt::format("The scope is NOT covered: --{} cut the search short.", word(result.end)),
                       Style::Bad);
            print_line(
                fmt::format("Every invariant holds up to {} ahead. Raise that limit, or narrow the scope with "
                            "--until, --depth or --actions.",
                            counted(result.depth, "action")));
        }
        if (options_.holds && !result.has_witness()) {
            print_line(fmt::format(fmt::runtime(result.complete() ? "Proved: `{}` holds in every state of the scope."
                                                                  : "Not proved: `{}` held as far as the search went."),
                                   options_.holds->code),
                       result.complete() ? Style::Good : Style::Bad);
        }
        if (options_.find && !result.has_witness()) {
            print_line(fmt::format("Not found: `{}` is true in no state {}.", options_.find->code,
                                   result.complete() ? "of the scope" : "that the search reached"),
                       Style::Bad);
        }
    }

    void print_witness(const Game& game, const SearchResult& result) const {
        const std::string when = result.witness.empty() ? "at the start."
                                                        : fmt::format("after {}, and no fewer:",
                                                                      counted(std::ssize(result.witness), "action"));
        if (result.end == SearchEnd::Found) {
            print_line(fmt::format("Found: `{}` is true {}", options_.find->code, when), Style::Good);
        } else if (result.breach) {
            print_line(fmt::format("Counterexample: {} is broken {}", result.breach->id, when), Style::Bad);
        } else {
            print_line(fmt::format("Counterexample: `{}` is false {}", options_.holds->code, when), Style::Bad);
        }
        for (std::size_t i = 0; i < result.witness.size(); ++i) {
            print_line(fmt::format("  {:>3}. {}", i + 1, describe(game, result.witness[i])));
        }
        std::vector<std::string> ruling;
        if (result.breach) {
            append_lines(ruling_of(*result.breach), ruling);
        }
        for (const std::string& line : ruling) {
            print_line(line);
        }
        print_line(fmt::format("Written to {}; 'dustcheck run --trace' replays it.", out_));
    }

    FileFlags file_;
    RulesFlag rules_;
    SearchOptions options_;
    std::string out_;
    Format format_ = Format::Text;
};

const Registered<ExploreCommand> kExplore(
    "explore", "Search every action and every roll from a state, to prove or to find",
    "explore scenarios/examples/ceasefire.yaml --step 1 --until battle --find 'outcome == \"captured\"'");

}  // namespace
}  // namespace dust
