#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"
#include "app/requests/story.hpp"
#include "checkers/replay/suite.hpp"

// Do these scenarios pass?
namespace dust {

struct RunRequest {
    SuiteSelection suite{};
    bool update = false;    // first rewrite the `expect` values that differ
    bool trace = false;     // keep every step
    bool final = false;     // keep each scenario's last state
    bool coverage = false;  // put that in the JSON
    int jobs = 1;
    Shard shard{};
    bool plays_on = true;  // the caller may go on from a last state, which takes its scenario's steps
};

struct RunReport {
    Suite suite;
    std::vector<Message> updates{};  // one for each file that was rewritten
    bool with_coverage = false;
};

// The errors of bad files stand with their results, not in the reply.
Answer<RunReport> ask(const RunRequest& request, const Context& context);
Doc to_doc(const RunReport& report);

// Of a result that has a failure.
LocatedFailure failure_of(const Result& result);
// "3 passed, 1 failed"
Message tally_of(const Suite& suite);

}  // namespace dust
