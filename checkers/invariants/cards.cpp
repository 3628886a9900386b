// inv.cards
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"

namespace dust::inv {
namespace {

// For each card: how many more the game has after the transition, and the fewest that any zone then has.
void count_gains(const Transition& t, std::vector<int>& gains, std::vector<int>& fewest) {
    const int cards = t.game.card_count();
    gains.assign(cards, 0);
    fewest.assign(cards, 0);
    for (int index = 0; index < index_of(hand_of(t.game.player_count())); ++index) {
        const auto zone = static_cast<Zone>(index);
        for (CardId card = 0; card < cards; ++card) {
            gains[card] += t.after.copies(zone, card) - t.before.copies(zone, card);
            fewest[card] = std::min(fewest[card], t.after.copies(zone, card));
        }
    }
    for (PlayerId player = 0; player < t.game.player_count(); ++player) {
        for (const auto& [state, sign] : {std::pair(&t.before, -1), std::pair(&t.after, 1)}) {
            const std::optional<PlayedCard>& played = state->played[player];
            const bool counts = played && !played->stand_in && t.before.played[player] != t.after.played[player];
            // A card that the game does not know cannot have left a zone, and the zone that it did leave is one short.
            if (const CardId card = counts ? t.game.find_card(played->card) : kNoCard; card != kNoCard) {
                gains[card] += sign;
            }
        }
    }
}

}  // namespace

Finding hands(const Game& game, const State& state) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        const bool has_played = state.round > 0 || state.played[player];
        const int most = std::max(game.rules().hand_limit, game.rules().deal - (has_played ? 1 : 0));
        if (const int held = state.size(hand_of(player)); held > most) {
            return msg("breach.hand", {{"player", game.player_name(player)}, {"held", held}, {"most", most}});
        }
    }
    return {};
}

Finding cards(const Transition& t) {
    if (t.before.same_zones(t.after) && t.before.played == t.after.played) {
        return {};
    }
    static thread_local std::vector<int> gains;
    static thread_local std::vector<int> fewest;
    count_gains(t, gains, fewest);
    for (CardId card = 0; card < t.game.card_count(); ++card) {
        if (gains[card] != 0) {
            return msg(
                "breach.card-count",
                {{"count", std::abs(gains[card])}, {"more", gains[card] > 0}, {"card", to_string(t.game.card(card))}});
        }
        if (fewest[card] < 0) {
            return msg("breach.card-missing", {{"card", to_string(t.game.card(card))}});
        }
    }
    if (t.action.verb() == Verb::Buy && t.after.size(hand_of(t.action.by)) > t.game.rules().hand_limit) {
        return msg("breach.hand-limit", {{"player", t.game.player_name(t.action.by)},
                                         {"held", t.after.size(hand_of(t.action.by))},
                                         {"limit", t.game.rules().hand_limit}});
    }
    return hands(t.game, t.after);
}

}  // namespace dust::inv
