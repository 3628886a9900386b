#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"

// What may happen next?
namespace dust {

struct LegalRequest {
    MomentSelection moment{};
};

// A family of legal actions.
struct LegalOption {
    std::string step;  // one of them, ready to paste
    Message summary;   // of the others
    Doc details;       // its verb, player, areas, units and cards
};

struct LegalReport {
    int round = 0;
    Phase phase{};
    std::string turn{};
    Message situation{};
    std::vector<LegalOption> options{};
    std::vector<Ruling> closed_by{};   // the house rules that forbid the whole of some option
    std::vector<Message> undecided{};  // families of actions with too many to try
};

Answer<LegalReport> ask(const LegalRequest& request, const Context& context);
Doc to_doc(const LegalReport& report);

LegalReport legal_in(const Game& game, const State& state);
// Ends the phase if the player may, and gives the action that did.
std::optional<End> end_phase(const Game& game, State& state);

}  // namespace dust
