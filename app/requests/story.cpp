#include "app/requests/story.hpp"

#include <algorithm>

#include "checkers/replay/resolve.hpp"
#include "dsl/write/writers.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

std::vector<ToldRemark> told_remarks(const Game& game, const Narrator& narrator, const std::vector<Remark>& remarks) {
    std::vector<ToldRemark> told;
    told.reserve(remarks.size());
    for (const Remark& remark : remarks) {
        told.push_back({std::string(id_of(remark.rule, game.rules())), narrator.particulars(remark)});
    }
    return told;
}

Doc remarks_doc(const std::vector<ToldRemark>& remarks) {
    Doc list = Doc::list();
    for (const ToldRemark& remark : remarks) {
        list.add(Doc::mapping({{"rule", remark.rule}, {"code", remark.text.id()}, {"message", remark.text}}));
    }
    return list;
}

}  // namespace

Message round_and_phase(const State& state) {
    return msg("trace.start", {{"round", state.round}, {"phase", state.phase}});
}

ToldStep tell_step(const Scenario& scenario, const Game& game, int step, const State& before, const Frame& frame,
                   Naming naming) {
    const Narrator narrator(game, naming);
    return {step == 0                              ? round_and_phase(frame.after)
            : frame.action                         ? narrator.action(*frame.action, before)
            : scenario.steps[step - 1].set.empty() ? msg("trace.check")
                                                   : msg("trace.set"),
            step == 0 ? Message{} : note_of(scenario, step), told_remarks(game, narrator, frame.violations),
            told_remarks(game, narrator, frame.events)};
}

ToldStep tell_step(const Scenario& scenario, const Trace& trace, int step) {
    return tell_step(scenario, trace.game, step, trace.frames[std::max(step - 1, 0)].after, trace.frames[step]);
}

Doc trace_doc(const Scenario& scenario, const Trace& trace) {
    const Game& game = trace.game;
    Doc list = Doc::list();
    for (int step = 0; step < std::ssize(trace.frames); ++step) {
        const Frame& frame = trace.frames[step];
        const State& before = trace.frames[std::max(step - 1, 0)].after;
        const ToldStep told = tell_step(scenario, trace, step);
        list.add(Doc::mapping(
            {{"step", step},
             {"line", step == 0 ? scenario.place.line : scenario.steps[step - 1].place.line},
             {"action", frame.action ? write_step(game, step_for(game, before, *frame.action)) : Doc()},
             {"text", told.what},
             {"note", told.note},
             {"refusals", remarks_doc(told.refusals)},
             {"events", remarks_doc(told.events)},
             {"changes",
              write_expectation(game, step == 0 ? snapshot(game, frame.after)
                                                : Expectation{differences(game, frame.after, game, before), {}})}}));
    }
    return list;
}

std::vector<Message> told_actions(const Scenario& scenario) {
    const Trace trace = replay(scenario, {.keep_frames = true});
    std::vector<Message> actions;
    for (int step = 1; step < std::ssize(trace.frames); ++step) {
        if (trace.frames[step].action) {
            actions.push_back(tell_step(scenario, trace, step).what);
        }
    }
    return actions;
}

}  // namespace dust
