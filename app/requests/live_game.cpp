#include "app/requests/live_game.hpp"

#include "app/requests/support/typed_steps.hpp"
#include "checkers/invariants/checker.hpp"
#include "checkers/replay/resolve.hpp"
#include "checkers/sample/random_play.hpp"
#include "dsl/lua/expression.hpp"
#include "dsl/write/writers.hpp"
#include "engine/engine.hpp"

namespace dust {
namespace {

Step plain_step(const Session& session, const Scenario& scenario, const std::string& text) {
    const std::string name = "<step>";
    Step step = read_typed_step(session, scenario, name, text);
    if (!step.illegal.empty() || !step.expect.empty()) {
        throw InputError(*session.workspace().source_of(name, text), step.place, msg("typed.not-plain"));
    }
    return step;
}

}  // namespace

LiveGame::LiveGame(const Result& result)
    : scenario_(result.scenario),
      game_(result.trace->game),
      state_(result.trace->state),
      random_(Random::for_index(scenario_->seed, scenario_->steps.size())),
      recent_(*scenario_, result.steps) {}

Answer<Judgement> LiveGame::judge(const std::string& step, const Context& context) const {
    return answer_with(context, [&](const Session& session) {
        Random random = random_;
        const Step typed = plain_step(session, *scenario_, step);
        return judgement_of(game_, state_, recent_, typed, resolve(game_, state_, typed, random));
    });
}

Answer<Judgement> LiveGame::play(const std::string& step, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        Random random = random_;
        const Step typed = plain_step(session, *scenario_, step);
        const Action action = resolve(game_, state_, typed, random);
        Judgement judgement = judgement_of(game_, state_, recent_, typed, action);
        if (!judgement.allowed()) {
            return judgement;
        }
        State after = state_;
        Events events;
        apply(game_, after, action, events);
        if (const std::optional<Breach> breach = InvariantChecker(game_).check_transition(state_, action, after)) {
            refuse_request(msg("typed.breaks-invariant", {{"action", judgement.action},
                                                          {"rule", ruling_of(*breach).heading()},
                                                          {"particulars", breach->particulars}}));
        }
        recent_.add(typed, action, state_, after);
        state_ = std::move(after);
        random_ = random;
        return judgement;
    });
}

Answer<bool> LiveGame::holds(const std::string& expression, const Context& context) const {
    return answer_with(context, [&](const Session&) {
        // A copy, since an interpreter keeps each expression that it has compiled.
        const Game game = game_;
        return game.holds(expression_from("<expression>", expression), {&state_, state_.turn()});
    });
}

Answer<std::string> LiveGame::random_step(std::uint64_t seed, const Context& context) const {
    return answer_with(context, [&](const Session&) {
        Random random(seed);
        const std::optional<Action> action = random_legal_action(game_, state_, random);
        return action ? step_on_one_line(game_, step_for(game_, state_, *action)) : "";
    });
}

Doc LiveGame::state() const {
    return write_expectation(game_, snapshot(game_, state_));
}

}  // namespace dust
