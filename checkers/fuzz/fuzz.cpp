#include "checkers/fuzz/fuzz.hpp"

#include <fmt/format.h>

#include "checkers/fuzz/action_checker.hpp"
#include "checkers/fuzz/near_miss.hpp"
#include "checkers/fuzz/rare_retreat.hpp"
#include "checkers/fuzz/style.hpp"
#include "checkers/sample/sampler.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/write/writers.hpp"

namespace dust {
namespace {

struct PlayedGame {
    Coverage coverage;
    bool finished = false;
    std::int64_t steps = 0;
    std::int64_t refusals = 0;
    std::optional<Breach> breach{};
    std::string recording{};
    bool abandoned = false;
    std::optional<GameCase> aside{};  // what shows the breach, if that is not the game itself
};

// Plays games for one thread.
class FuzzWorker {
public:
    FuzzWorker(const GameCase& start, const FuzzOptions& options)
        : start_(start), options_(options), game_(start.setting.game()), first_(game_), state_(game_) {
        first_ = start.setting.start(game_, events_);
        for (const Action& action : start.actions) {
            apply(game_, first_, action, events_);
        }
    }

    PlayedGame play_and_record(std::int64_t index) {
        if (!options_.record) {
            return play(index, nullptr);
        }
        GameCase whole = start_;
        PlayedGame played = play(index, &whole.actions);
        if (!played.breach) {
            Scenario scenario = scenario_of(whole);
            scenario.name = options_.language(
                msg("saved.random-game", {{"game", index + 1}, {"seed", std::to_string(options_.seed)}}));
            scenario.note.clear();
            scenario.notes.clear();
            scenario.tags = {"recorded"};
            scenario.expect = snapshot(game_, state_);
            played.recording = to_yaml_file(write_scenario(scenario));
        }
        return played;
    }

    // The same index gives the same game, so only one that is wanted has its actions kept.
    PlayedGame play(std::int64_t index, std::vector<Action>* log) {
        constexpr int kStepsPerNearMiss = 4;
        constexpr int kLongestStall = 1'000;
        Random random = Random::for_index(options_.seed, index);
        Random near_miss_random(random.next());
        Sampler sampler(game_, generate_style(random.next()), random);
        ActionChecker checker(game_, first_);
        PlayedGame played{Coverage(game_.rules())};
        state_ = first_;
        played.breach = checker.check_start(state_);
        const auto try_near_miss = [&](const Action& action) {
            played.breach = checker.probe(state_, action);
            if (played.breach && log != nullptr) {
                log->push_back(action);
            } else if (!played.breach && !checker.verdict().allowed()) {
                played.coverage.count(checker.verdict(), checker.events());
                ++played.refusals;
            }
        };
        // A ruleset can make a battle that never ends, or an action that is due for ever. Such a game is left
        // unfinished.
        for (int stalled = 0; !played.breach && has_time_left(played.steps) && stalled < kLongestStall;) {
            track_premises();
            const std::optional<Action> action = sampler.next(state_);
            if (options_.checked &&
                (!action || state_.phase == Phase::ClaimCapital || near_miss_random.one_in(kStepsPerNearMiss))) {
                try_near_miss(near_miss(game_, state_, action.value_or(Action{0, End{}}), near_miss_random));
            }
            // A narrow `forbid` is seldom met by altering a legal action.
            if (options_.checked && !played.breach && sampler.passed_over()) {
                try_near_miss(*sampler.passed_over());
            }
            if (options_.checked && !played.breach && action && action->verb() == Verb::Attack) {
                try_rare_retreat(*action, near_miss_random, played);
            }
            if (!action || played.breach) {
                break;
            }
            ++played.steps;
            stalled = state_.battle || action->verb() == Verb::Use ? stalled + 1 : 0;
            if (log != nullptr) {
                log->push_back(*action);
            }
            if (options_.checked) {
                played.breach = checker.play(state_, *action);
                played.coverage.count(checker.verdict(), checker.events());
            } else {
                attempt(game_, state_, *action, verdict_, events_);
            }
        }
        track_premises();
        played.finished = state_.phase == Phase::Over;
        played.abandoned = !played.finished && !played.breach && has_rounds_left();
        return played;
    }

private:
    void track_premises() const {
        if (options_.premises != nullptr) {
            options_.premises->observe(game_, state_);
        }
    }

    bool has_rounds_left() const { return state_.round - std::max(first_.round, 1) < options_.max_rounds; }
    bool has_time_left(std::int64_t steps) const {
        return has_rounds_left() && start_.actions.size() + steps < kMaxSteps;
    }

    void try_rare_retreat(const Action& attack, Random& random, PlayedGame& played) const {
        constexpr int kAttacksPerTry = 12;
        const std::optional<RareRetreat> rare =
            random.one_in(kAttacksPerTry) ? rare_retreat(game_, state_, attack, random) : std::nullopt;
        if (!rare) {
            return;
        }
        for (const Rule rule : rare->refused_by) {
            played.coverage.count_refusal(rule);
        }
        played.refusals += rare->refused_by.empty() ? 0 : 1;
        if ((played.breach = rare->breach)) {
            played.aside = GameCase{start_.setting, {attack, rare->retreat}};
            played.aside->setting.given = rare->position;
        }
    }

    const GameCase& start_;
    const FuzzOptions& options_;
    Game game_;
    Events events_;
    Verdict verdict_;
    State first_;
    State state_;
};

Counterexample failure_in(const GameCase& game, const PlayedGame& played, std::int64_t index,
                          const FuzzOptions& options) {
    const GameCase& found = played.aside ? *played.aside : game;
    const Reach origin = played.aside ? Reach::Altered : game.setting.given ? Reach::FromFile : Reach::FromDeal;
    Counterexample whole = whole_counterexample(found, origin, *played.breach, options.language);
    if (options.record) {
        options.record(index, to_yaml_file(write_scenario(whole.scenario)));
    }
    const auto tick = [&] {
        if (options.progress) {
            options.progress(index + 1, 0);
        }
    };
    // What is undecided would use up its whole search again for each candidate.
    return options.shrinks && !whole.breach.undecided
               ? counterexample_of(found, origin, whole.breach, options.language, tick)
               : std::move(whole);
}

}  // namespace

FuzzResult fuzz(const GameCase& start, const FuzzOptions& options) {
    // Games are played a batch at a time and added up in order: memory stays flat, and no count depends on `jobs`.
    const std::int64_t batch_size = std::int64_t{options.record ? 8 : 128} * options.jobs;
    const std::int64_t share = options.shard.share_of(options.games);
    const Stopwatch clock;
    std::vector<std::unique_ptr<FuzzWorker>> workers(options.jobs);
    FuzzResult result{Coverage(*start.setting.rules)};
    for (std::int64_t first = 0; first < share; first += batch_size) {
        std::vector<std::optional<PlayedGame>> batch(std::min(batch_size, share - first));
        in_parallel(std::ssize(batch), options.jobs, [&](int worker, std::int64_t item) {
            if (options.seconds > 0 && clock.seconds() > options.seconds && first + item > 0) {
                return false;
            }
            if (!workers[worker]) {
                workers[worker] = std::make_unique<FuzzWorker>(start, options);
            }
            batch[item] = workers[worker]->play_and_record(options.shard.item(first + item));
            if (options.progress) {
                options.progress(first + item, options.seconds > 0 ? 0 : share);
            }
            return !batch[item]->breach;
        });
        for (const std::optional<PlayedGame>& played : batch) {
            if (!played) {
                return result;
            }
            const std::int64_t index = options.shard.item(result.games++);
            result.finished += played->finished ? 1 : 0;
            result.abandoned += played->abandoned ? 1 : 0;
            result.steps += played->steps;
            result.refusals += played->refusals;
            result.coverage += played->coverage;
            if (played->breach) {
                GameCase found = start;
                FuzzWorker(start, options).play(index, &found.actions);
                result.failure = failure_in(found, *played, index, options);
                result.failed_game = index;
                return result;
            }
            if (options.record) {
                options.record(index, played->recording);
            }
        }
    }
    return result;
}

}  // namespace dust
