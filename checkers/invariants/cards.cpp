// inv.cards
#include <fmt/core.h>

#include "checkers/invariants/checks.hpp"

namespace dust::inv {
namespace {

int copies_in_the_game(const Game& game, const State& state, CardId card) {
    int copies = state.copies(Zone::Pile, card) + state.copies(Zone::Discards, card);
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        const std::optional<PlayedCard>& played = state.played[player];
        copies +=
            state.copies(hand_of(player), card) + (played && !played->stand_in && played->card == game.card(card));
    }
    return copies;
}

bool is_overdrawn(const Game& game, const State& state, CardId card) {
    for (int zone = 0; zone < index_of(hand_of(game.player_count())); ++zone) {
        if (state.copies(static_cast<Zone>(zone), card) < 0) {
            return true;
        }
    }
    return false;
}

}  // namespace

Finding hands(const Game& game, const State& state) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        const bool has_played = state.round > 0 || state.played[player];
        const int most = std::max(game.rules().hand_limit, game.rules().deal - (has_played ? 1 : 0));
        if (const int held = state.size(hand_of(player)); held > most) {
            return fmt::format("{} holds {} cards, and can hold at most {}", game.player_name(player), held, most);
        }
    }
    return {};
}

Finding cards(const Transition& t) {
    if (t.before.same_zones(t.after) && t.before.played == t.after.played) {
        return {};
    }
    for (CardId card = 0; card < t.game.card_count(); ++card) {
        const int before = copies_in_the_game(t.game, t.before, card);
        const int after = copies_in_the_game(t.game, t.after, card);
        if (before != after) {
            return fmt::format("the game had {} of the card {}, and now has {}", before, to_string(t.game.card(card)),
                               after);
        }
        if (is_overdrawn(t.game, t.after, card)) {
            return fmt::format("the card {} is taken from where it is not", to_string(t.game.card(card)));
        }
    }
    if (t.action.verb() == Verb::Buy && t.after.size(hand_of(t.action.by)) > t.game.rules().hand_limit) {
        return fmt::format("{} buys up to {} cards, and the limit is {}", t.game.player_name(t.action.by),
                           t.after.size(hand_of(t.action.by)), t.game.rules().hand_limit);
    }
    return hands(t.game, t.after);
}

}  // namespace dust::inv
