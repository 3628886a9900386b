// inv.scoring
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "checkers/invariants/recount.hpp"

namespace dust::inv {

Finding scoring(const Transition& t) {
    if (!t.changes.seats && !t.is_scoring()) {
        return {};
    }
    const Scored due = t.is_scoring() ? scoring_due(t.game, t.before) : Scored{t.before.supremacy, t.before.vp};
    for (const Supremacy supremacy : kSupremacies) {
        if (const int contest = index_of(supremacy); t.after.supremacy[contest] != due.supremacy[contest]) {
            return msg("breach.supremacy", {{"supremacy", supremacy},
                                            {"due", t.game.player_name(due.supremacy[contest])},
                                            {"holder", t.game.player_name(t.after.supremacy[contest])}});
        }
    }
    for (PlayerId player = 0; player < t.game.player_count(); ++player) {
        if (t.after.vp[player] != due.vp[player]) {
            return msg("breach.vp",
                       {{"player", t.game.player_name(player)}, {"due", due.vp[player]}, {"vp", t.after.vp[player]}});
        }
    }
    return {};
}

}  // namespace dust::inv
