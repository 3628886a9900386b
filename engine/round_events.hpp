#pragma once

#include <optional>
#include <utility>

#include "engine/effect_events.hpp"
#include "engine/remark.hpp"

// The events between turns, which summaries of a step read. Others are declared beside their rules.
namespace dust {

DUST_REMARK(TakesPlaceInOrder, "cards.takes-place", PlayerName player; Count place; Card card;);
DUST_REMARK(SupremacyChangesHands, "score.supremacy-changes", Supremacy supremacy; PlayerName player;);
DUST_REMARK(CapitalsScored, "score.capitals", PlayerName player; Count vp; Count held; Count total;);
DUST_REMARK(SupremacyScored, "score.supremacy", PlayerName player; Count vp; Supremacy supremacy; Count held;
            Count total;);
DUST_REMARK(DepositsScored, "score.deposits", PlayerName player; Count vp; Count held; Count total;);
DUST_REMARK(ScoreAdjusted, "score.adjusted", PlayerName player; Count vp; bool gains; Count amount;);
DUST_REMARK(ScoreStopsAtZero, "score.stops-at-zero", PlayerName player; Count vp;);

// Whose VP the event changed, and by how much.
inline std::optional<std::pair<PlayerId, Score>> vp_gained_in(const Remark& event) {
    std::optional<std::pair<PlayerId, Score>> gain;
    const auto read = [&](const auto&... scored) {
        ((gain = scored ? std::pair(scored->player.id, scored->vp) : gain), ...);
    };
    read(event.as<CapitalsScored>(), event.as<SupremacyScored>(), event.as<DepositsScored>(), event.as<ScoreAdjusted>(),
         event.as<ScoreStopsAtZero>());
    if (const auto changed = event.as<VpChanged>()) {
        gain = {changed->player.id, changed->gains ? changed->amount : -changed->amount};
    }
    return gain;
}

}  // namespace dust
