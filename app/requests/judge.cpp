#include "app/requests/judge.hpp"

#include "app/requests/support/opening.hpp"
#include "app/requests/support/typed_steps.hpp"
#include "checkers/replay/resolve.hpp"

namespace dust {

Answer<Judgement> ask(const JudgeRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const auto [scenario, trace] = open_moment(session, request.moment);
        const Step step = read_typed_step(session, scenario, "--why", request.step);
        Random random(scenario.seed);
        Judgement judgement = judgement_of(trace.game, trace.state, RecentPlay(scenario, trace.steps), step,
                                           resolve(trace.game, trace.state, step, random));
        session.conclude(judgement.allowed());
        return judgement;
    });
}

Doc to_doc(const Judgement& judgement) {
    Doc doc = Doc::mapping({{"action", judgement.action},
                            {"legal", judgement.allowed()},
                            {"rules", Doc::list()},
                            {"violations", Doc::list()}});
    for (const Ruling& ruling : judgement.refusals) {
        doc["rules"].add(ruling.id);
        doc["violations"].add(Doc::mapping({{"id", ruling.id},
                                            {"text", ruling.sentence},
                                            {"particulars", Doc::list_of(ruling.particulars)},
                                            {"depends_on", Doc::list_of(ruling.depends_on)}}));
    }
    return doc;
}

}  // namespace dust
