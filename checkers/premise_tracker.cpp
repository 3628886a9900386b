#include "checkers/premise_tracker.hpp"

#include <fmt/format.h>

#include "dsl/lua/expression.hpp"
#include "dsl/lua/premises.hpp"
#include "words/text.hpp"

namespace dust {

PremiseTracker::PremiseTracker(const std::vector<std::string>& claims) {
    for (const std::string& claim : claims) {
        for (const std::string& code : premises_of(claim)) {
            Premise& premise = premises_.emplace_back();
            premise.code = code;
            premise.test = unchecked_expression("--holds", fmt::format("not not ({})", code));
        }
    }
}

void PremiseTracker::observe(const Game& game, const State& state) {
    for (Premise& premise : premises_) {
        try {
            for (PlayerId player = 0; player < game.player_count() && !premise.arose; ++player) {
                if (game.holds(premise.test, {&state, player})) {
                    premise.arose = true;
                }
            }
        } catch (const InputError&) {
            premise.arose = true;  // it has no value apart from its claim, so nothing can be said of it
        }
    }
}

std::vector<Message> PremiseTracker::warnings() const {
    std::vector<Message> all;
    for (const Premise& premise : premises_) {
        if (!premise.arose) {
            all.push_back(msg("lint.idle-premise", {{"premise", shortened(premise.code, 200)}}));
        }
    }
    return all;
}

}  // namespace dust
