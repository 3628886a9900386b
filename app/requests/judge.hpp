#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"

// May this action be taken now?
namespace dust {

struct JudgeRequest {
    MomentSelection moment{};
    std::string step{};  // as a scenario would have it
};

struct Judgement {
    Message action;
    std::vector<Ruling> refusals;

    bool allowed() const { return refusals.empty(); }
};

Answer<Judgement> ask(const JudgeRequest& request, const Context& context);
Doc to_doc(const Judgement& judgement);

}  // namespace dust
