#include "checkers/replay/replay.hpp"

#include <fmt/format.h>

#include "checkers/replay/resolve.hpp"
#include "dsl/read/scenario_reader.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Trace blank_trace(const Scenario& scenario) {
    Game game = scenario.game();
    State state(game);
    return {std::move(game), std::move(state), 0, Coverage(*scenario.rules)};
}

class Replayer {
public:
    Replayer(const Scenario& scenario, const ReplayOptions& options, Trace& trace)
        : scenario_(scenario),
          options_(options),
          trace_(trace),
          game_(trace.game),
          state_(trace.state),
          before_(trace.state),
          invariants_(trace.game),
          random_(scenario.seed) {}

    void run() {
        state_ = scenario_.start(game_, events_);
        record(std::nullopt);
        fail_on(invariants_.check_state(state_), scenario_.given_place);
        play_until(options_.last_step);
        if (!trace_.failure && trace_.steps != options_.last_step) {
            action_.reset();
            check(scenario_.expect);
        }
    }

    void play_until(int last_step) {
        while (!trace_.failure && trace_.steps != last_step && trace_.steps < std::ssize(scenario_.steps)) {
            play(scenario_.steps[trace_.steps++]);
        }
    }

private:
    void play(const Step& step) {
        action_.reset();
        verdict_.clear();
        events_.clear();
        if (step.body) {
            act(step);
        } else {
            correct(game_, state_, step.set);
            keep_frame(std::nullopt);
            fail_on(step.set.empty() ? std::nullopt : invariants_.check_corrected(state_), step.place);
        }
        if (!trace_.failure) {
            check(step.expect);
        }
    }

    void act(const Step& step) {
        Random random = random_;
        action_ = resolve(game_, state_, step, random);
        validate(game_, state_, *action_, verdict_);
        applied_ = verdict_.allowed() && step.illegal.empty();
        if (applied_) {
            random_ = random;  // a refused step changes nothing, not even the dice to come
            before_ = state_;
            apply(game_, state_, *action_, events_, invariants_.journal());
        }
        record(action_);
        fail_on(applied_ ? invariants_.check_transition(before_, *action_, state_, &events_)
                         : invariants_.check_refusal(state_, *action_, verdict_),
                step.place);
        if (!applied_ && !trace_.failure) {
            judge_refusal(step);
        }
    }

    void judge_refusal(const Step& step) {
        std::vector<Ruling> wanted;
        for (const Rule rule : step.illegal) {
            if (!verdict_.breaks(rule)) {
                wanted.push_back({std::string(id_of(rule, game_.rules())), sentence(rule, game_.rules())});
            }
        }
        if (step.illegal.empty() || !wanted.empty()) {
            Failure& failure = fail(step.illegal.empty() ? FailureKind::Refused
                                    : verdict_.allowed() ? FailureKind::Accepted
                                                         : FailureKind::WrongRule,
                                    step.place);
            failure.rulings = rulings_of(game_, verdict_.violations());
            failure.wanted = std::move(wanted);
        }
    }

    void check(const Expectation& expectation) {
        std::vector<Mismatch> mismatches;
        for (const Statement& statement : expectation.statements) {
            const Value actual = observe(game_, state_, *statement.field, statement.subject);
            if (actual != statement.value && !(options_.repair && options_.repair(game_, state_, statement, actual))) {
                const std::vector<std::string_view> path = path_of(game_, *statement.field, statement.subject);
                mismatches.push_back({joined({path.begin(), path.end()}, "."),
                                      to_yaml(write_value(game_, *statement.field, statement.value)),
                                      std::holds_alternative<NoBattle>(actual)
                                          ? msg("failure.no-battle")
                                          : verbatim(to_yaml(write_value(game_, *statement.field, actual))),
                                      statement.place});
            }
        }
        for (const Expression& that : expectation.that) {
            if (!game_.holds(that, {&state_, state_.turn()})) {
                mismatches.push_back({'`' + that.code + '`', "true", verbatim("false"), that.origin->place});
            }
        }
        if (!mismatches.empty()) {
            const Place place = mismatches.front().place;
            fail(FailureKind::Expectation, place).mismatches = std::move(mismatches);
        }
    }

    void record(const std::optional<Action>& action) {
        trace_.coverage.count(verdict_, events_);
        keep_frame(action);
    }

    void keep_frame(const std::optional<Action>& action) {
        if (!options_.keep_frames && !options_.watch) {
            return;
        }
        Frame frame{action, verdict_.violations(), events_, state_};
        if (options_.watch) {
            options_.watch(trace_.steps, frame);
        }
        if (options_.keep_frames) {
            trace_.frames.push_back(std::move(frame));
        }
    }

    void fail_on(const std::optional<Breach>& breach, Place place) {
        if (breach) {
            fail(breach->undecided ? FailureKind::Undecided : FailureKind::Invariant, place).rulings = {
                ruling_of(*breach)};
        }
    }

    Failure& fail(FailureKind kind, Place place) {
        const Message action = action_ ? Narrator(game_).action(*action_, applied_ ? before_ : state_) : Message{};
        return trace_.failure.emplace(Failure{kind, trace_.steps, place, action});
    }

    const Scenario& scenario_;
    const ReplayOptions& options_;
    Trace& trace_;
    const Game& game_;
    State& state_;
    State before_;
    InvariantChecker invariants_;
    Random random_;
    std::optional<Action> action_;
    bool applied_ = false;  // whether that action went ahead
    Verdict verdict_;
    Events events_;
};

}  // namespace

Trace replay(const Scenario& scenario, const ReplayOptions& options) {
    Trace trace = blank_trace(scenario);
    Replayer replayer(scenario, options, trace);
    replayer.run();
    if (!options.looks_ahead || trace.failure || trace.steps == std::ssize(scenario.steps)) {
        return trace;
    }
    Trace wanted{trace.game, trace.state, trace.steps, trace.coverage};
    try {
        replayer.play_until(static_cast<int>(scenario.steps.size()));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): like a later failure, it only ends the frames
    }
    wanted.frames = std::move(trace.frames);
    return wanted;
}

Scenario settled(const Scenario& scenario, int steps) {
    Scenario plain = scenario;
    const auto hold_chance = [&](int step, const Frame& frame) {
        if (frame.action) {
            plain.steps[step - 1] = with_chance_held(plain.steps[step - 1], *frame.action);
        }
    };
    plain.steps.resize(replay(scenario, {.last_step = steps, .watch = hold_chance}).steps);
    plain.expect = {};
    plain.seed = 0;
    return plain;
}

Scenario from_the_deal(SharedRules rules, std::shared_ptr<const Map> map, std::vector<std::string> players) {
    if (const Message problem = why_no_deal(*rules, static_cast<int>(players.size())); !problem.empty()) {
        throw InputError("", problem);
    }
    Scenario scenario;
    scenario.name = fmt::format("{} × {}", players.size(), map->name);
    scenario.rules = std::move(rules);
    scenario.map = std::move(map);
    scenario.players = std::move(players);
    check_expressions(scenario);
    return scenario;
}

Scenario from_the_deal(SharedRules rules, std::shared_ptr<const Map> map, int players) {
    return from_the_deal(std::move(rules), std::move(map), default_players(players));
}

Scenario with_invariant(Scenario scenario, const Expression& holds, const Language& language) {
    std::string id = "house.holds";
    Ruleset rules = *scenario.rules;
    const auto taken = [&](const HouseRule& rule) { return same_word(rule.id, id); };
    for (int number = 2; std::any_of(rules.house.begin(), rules.house.end(), taken); ++number) {
        id = fmt::format("house.holds-{}", number);
    }
    rules.house.push_back({id, language(msg("saved.holds")), HouseRole::Invariant, holds});
    scenario.rules = std::make_shared<const Ruleset>(std::move(rules));
    check_expressions(scenario);
    return scenario;
}

}  // namespace dust
