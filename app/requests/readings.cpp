#include "app/requests/readings.hpp"

#include "app/requests/support/opening.hpp"

namespace dust {
namespace {

Doc contrast_doc(const Contrast& contrast) {
    return Doc::mapping({{"step", contrast.step}, {"without", contrast.without}, {"with", contrast.with}});
}

Doc difference_doc(const Difference& difference) {
    Doc only_with = Doc::mapping();
    for (const GuessedValue& other : difference.only_with) {
        only_with[other.key] = other.value;
    }
    Doc answers = Doc::list();
    for (const Contrast& contrast : difference.contrasts) {
        answers.add(contrast_doc(contrast));
    }
    return Doc::mapping({{"key", difference.change.key},
                         {"value", difference.change.value},
                         {"in_force", difference.change.in_force},
                         {"only_with", only_with},
                         {"answers", answers},
                         {"passes", difference.failure.empty()}});
}

}  // namespace

Answer<ReadingsReport> ask(const ReadingsRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const MomentSelection whole{.path = request.path, .name = request.name, .rules = request.rules};
        const auto [scenario, trace] = play_to(session, chosen_scenario(session, whole), whole);
        session.conclude(true);
        return ReadingsReport{compare_readings(scenario, request.jobs, session.progress(msg("progress.steps"))),
                              !trace.failure, static_cast<int>(scenario.steps.size()), scenario.rules->settled.keys};
    });
}

Doc to_doc(const ReadingsReport& report) {
    Doc differences = Doc::list();
    for (const Difference& difference : report.differences) {
        differences.add(difference_doc(difference));
    }
    return Doc::mapping({{"depends_on", Doc::list_of(report.depends_on)},
                         {"readings", report.count},
                         {"differences", differences},
                         {"settled", Doc::list_of(report.settled)},
                         {"passes", report.passes},
                         {"steps", report.last_step},
                         {"complete", report.last_step == report.steps}});
}

}  // namespace dust
