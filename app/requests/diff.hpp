#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/saved_file.hpp"
#include "checkers/compare/changes.hpp"
#include "checkers/compare/house_odds.hpp"
#include "checkers/compare/odds_shift.hpp"
#include "checkers/compare/verdicts.hpp"
#include "checkers/compare/witness.hpp"

// What changes between two rulesets?
namespace dust {

struct DiffRequest {
    std::string a{};
    std::string b{};
    std::vector<std::string> paths{};  // of scenarios to replay under both
    std::string out{};                 // for the witness
    std::string map{};                 // to look for it and to stage battles on
    std::int64_t trials = WitnessOptions().trials;
    std::uint64_t seed = 0;
    int jobs = 1;
};

struct DiffReport {
    std::vector<Change> changes;
    SuiteComparison suite;
    // The rest is there only if play may change.
    OddsShifts odds{};
    std::vector<HouseOdds> house_odds{};
    WitnessSearch search{};
    std::vector<Message> witness_actions{};
    SavedFile saved{};

    // Finding no witness is no proof that a changed parameter changes nothing.
    bool may_change_play() const;
};

Answer<DiffReport> ask(const DiffRequest& request, const Context& context);
Doc to_doc(const DiffReport& report);

}  // namespace dust
