#include "app/requests/check.hpp"

#include "app/requests/run.hpp"
#include "app/requests/support/suites.hpp"

namespace dust {

Answer<CheckReport> ask(const CheckRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        DocumentLoader loader = session.loader(request.rules);
        const Suite suite =
            play_suite(session, loader, {.paths = request.paths}, {.jobs = request.jobs, .only_read = true});
        if (suite.results.empty() && suite.other_documents() == 0) {
            refuse_request(msg("check.none-found", {{"paths", or_list(request.paths)}}));
        }
        CheckReport report{suite.count(Status::Passed), suite.rulesets, suite.maps,
                           suite.count(Status::Failed) + suite.count(Status::Error)};
        for (const Result& result : suite.results) {
            report.errors.insert(report.errors.end(), result.errors.begin(), result.errors.end());
            if (result.failure) {  // it names what the ruleset of `rules` lacks
                report.errors.push_back({result.failure->action, failure_of(result).location});
            }
        }
        return report;
    });
}

Doc to_doc(const CheckReport& report) {
    return Doc::mapping({{"scenarios", report.scenarios},
                         {"rulesets", report.rulesets},
                         {"maps", report.maps},
                         {"invalid", report.invalid},
                         {"errors", to_doc(report.errors)}});
}

}  // namespace dust
