#include <deque>

#include "app/requests/legal.hpp"
#include "app/requests/story.hpp"
#include "app/requests/support/typed_steps.hpp"
#include "app/requests/support/views.hpp"
#include "dsl/write/writers.hpp"
#include "viz/map/caption.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

// On either side of the step that is shown. Telling all of a long game would slow every click.
constexpr int kStepsNearby = 30;

Doc told_doc(const ToldStep& told, int step) {
    const auto remarks = [](const std::vector<ToldRemark>& all) {
        Doc list = Doc::list();
        for (const ToldRemark& remark : all) {
            list.add(Doc::mapping({{"rule", remark.rule}, {"text", remark.text}}));
        }
        return list;
    };
    return Doc::mapping({{"step", step},
                         {"text", capitalised(told.what)},
                         {"note", told.note},
                         {"refusals", remarks(told.refusals)},
                         {"events", remarks(told.events)}});
}

// A failure of the scenario's last `expect` comes after all its steps, so play can go on from any of them.
bool is_of_last_expect(const Scenario& scenario, const Failure& failure) {
    const Expectation& last = scenario.expect;
    const auto is_there = [&](Place place) { return place.offset == failure.place.offset; };
    return failure.kind == FailureKind::Expectation &&
           (std::any_of(last.statements.begin(), last.statements.end(),
                        [&](const Statement& one) { return is_there(one.place); }) ||
            std::any_of(last.that.begin(), last.that.end(),
                        [&](const Expression& one) { return is_there(one.origin->place); }));
}

Doc failure_view(const Failure& failure) {
    return Doc::mapping(
        {{"step", failure.step}, {"line", failure.place.line}, {"message", capitalised(failure.message())}});
}

void add_choices(Doc& doc, const Game& game, const State& state) {
    const Narrator narrator(game, Naming::Labels);
    doc["legal"] = to_doc(legal_in(game, state));
    doc["situation"] = status_of(narrator, state);
    doc["victory"] = narrator.victory(state);
    doc["later"] = Doc::list();
    for (State later = state; end_phase(game, later) && later.turn() == state.turn() && later.round == state.round;) {
        doc["later"].add(to_doc(legal_in(game, later)));
    }
}

}  // namespace

Doc play_view(const Scenario& scenario, int step, std::vector<Diagnostic>& errors) {
    std::deque<Frame> frames;
    int first = 0;  // the step of the first of them
    int playable = 0;
    const auto keep_nearby = [&](int number, const Frame& frame) {
        playable = number;
        if (number - kStepsNearby <= step) {
            frames.push_back(frame);
        }
        if (std::min(number, step) - first > kStepsNearby) {
            frames.pop_front();
            ++first;
        }
    };
    Doc doc = Doc::mapping({{"failure", Doc()}, {"lines", Doc::list()}, {"steps", Doc::list()}});
    bool blocked = false;
    try {
        if (const std::optional<Failure> failure = replay(scenario, {.watch = keep_nearby}).failure) {
            doc["failure"] = failure_view(*failure);
            blocked = !is_of_last_expect(scenario, *failure);
        }
    } catch (const InputError& error) {
        errors.insert(errors.end(), error.diagnostics().begin(), error.diagnostics().end());
        if (frames.empty()) {
            return {};
        }
    }
    const Game game = scenario.game();
    const int shown = std::clamp(step, 0, playable);
    const auto before = [&](int number) -> const State& { return frames[std::max(number - 1, first) - first].after; };
    for (int number = first == 0 ? 0 : first + 1;
         number <= std::min<int>(shown + kStepsNearby, static_cast<int>(scenario.steps.size())); ++number) {
        doc["steps"].add(
            told_doc(number <= playable
                         ? tell_step(scenario, game, number, before(number), frames[number - first], Naming::Labels)
                         : ToldStep{verbatim(step_on_one_line(game, scenario.steps[number - 1]))},
                     number));
    }
    for (const Step& one : scenario.steps) {
        doc["lines"].add(one.place.line);
    }
    const State& state = frames[shown - first].after;
    doc["step"] = shown;
    doc["playable"] = playable;
    doc["sets"] = shown > 0 && !scenario.steps[shown - 1].set.empty();
    doc["state"] = write_expectation(game, snapshot(game, state));
    doc["changes"] = write_expectation(game, {differences(game, state, game, before(shown)), {}});
    try {
        // A state that breaks an invariant may be one that the rules cannot be asked about.
        if (shown < playable || !blocked) {
            add_choices(doc, game, state);
        }
    } catch (const InputError& error) {
        errors.insert(errors.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
    return doc;
}

}  // namespace dust
