#pragma once

#include "app/requests/odds.hpp"

// Which attack is the best?
namespace dust {

struct AttacksRequest {
    MomentSelection moment{};
    Tactics tactics{};
    int jobs = 1;
};

struct RatedAttack {
    std::string from;
    std::string to;
    std::string defender;
    Matchup matchup;
    std::string step;                       // ready to paste
    std::vector<std::string> limited_by{};  // the rules that keep some units out of it
    Odds odds{};
    double value = 0;
    Message unsolved{};  // why it has no odds
};

struct AttacksReport {
    SharedRules rules;
    Message player;
    int attacks_left = 0;
    Tactics tactics;                     // with its policy
    std::vector<RatedAttack> attacks{};  // the best first: by value with retreats, or else by the chance of a capture
    std::vector<RatedAttack> unsolved{};
    std::vector<Message> why_none{};  // if both are empty
    double seconds = 0;
};

// It concludes `Failed` if any attack is unsolved.
Answer<AttacksReport> ask(const AttacksRequest& request, const Context& context);
Doc to_doc(const AttacksReport& report);

}  // namespace dust
