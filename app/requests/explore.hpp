#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/lines.hpp"
#include "app/requests/saved_file.hpp"
#include "app/requests/selection.hpp"
#include "checkers/explore/explore.hpp"
#include "checkers/judged.hpp"

// Does something hold in all that can happen from here, or can something be reached?
namespace dust {

struct ExploreRequest {
    MomentSelection moment{};
    SearchScope scope{};
    SearchLimits limits{};
    std::optional<std::string> holds{};
    std::optional<std::string> find{};
    std::string out{};  // by default counterexample.yaml, or witness.yaml for what is found
    int jobs = 1;
    FocusSelection focus{};
};

struct ExploreReport {
    SearchResult search;
    double seconds = 0;
    Message scope{};
    bool leaves_out_rolls = false;     // of battles that the scope has
    std::vector<std::string> areas{};  // that the search kept to, if not all
    // The expressions, or nothing.
    std::string holds{};
    std::string find{};
    // These two are of the witness, if there is one.
    std::vector<Message> actions{};
    SavedFile saved{};

    // Of the invariants and of `holds`. A search that stops at what it was to find decides neither.
    Judged verdict() const {
        return search.complete()                                                       ? Judged::Held
               : search.end == SearchEnd::Refuted || search.end == SearchEnd::Breached ? Judged::Broken
                                                                                       : Judged::Undecided;
    }
};

Answer<ExploreReport> ask(const ExploreRequest& request, const Context& context);
Doc to_doc(const ExploreReport& report);
// Up to the actions of the witness.
ReportLines lines_of(const ExploreReport& report);

}  // namespace dust
