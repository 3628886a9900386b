// inv.cards
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"

namespace dust::inv {
namespace {

// For each card: how many more the game has after the transition, and whether a zone then has fewer than none.
struct CardRecount {
    std::vector<CellBlock> gains;
    std::vector<CellBlock> overdrawn;
};

void count_gains(const Transition& t, CardRecount& recount) {
    const std::size_t blocks = t.after.copies(Zone::Pile).size() / kCellsInABlock;
    recount.gains.assign(blocks, CellBlock{});
    recount.overdrawn.assign(blocks, CellBlock{});
    for (int index = 0; index < index_of(hand_of(t.game.player_count())); ++index) {
        const Cell* before = t.before.copies(static_cast<Zone>(index)).data();
        const Cell* after = t.after.copies(static_cast<Zone>(index)).data();
        for (std::size_t block = 0; block < blocks; ++block) {
            const CellBlock copies = block_at(after + block * kCellsInABlock);
            recount.gains[block] += copies - block_at(before + block * kCellsInABlock);
            recount.overdrawn[block] |= copies < 0;
        }
    }
    for (PlayerId player = 0; player < t.game.player_count() && t.changes.seats; ++player) {
        if (t.before.played[player] == t.after.played[player]) {
            continue;
        }
        for (const auto& [state, sign] : {std::pair(&t.before, Cell{-1}), std::pair(&t.after, Cell{1})}) {
            const std::optional<PlayedCard>& played = state->played[player];
            // A card that the game does not know cannot have left a zone, and the zone that it did leave is one short.
            if (const CardId card = played && !played->stand_in ? t.game.find_card(played->card) : kNoCard;
                card != kNoCard) {
                CellBlock one{};
                one[card % kCellsInABlock] = sign;
                recount.gains[card / kCellsInABlock] += one;
            }
        }
    }
}

[[gnu::noinline]] Finding same_cards(const Transition& t) {
    static thread_local CardRecount recount;
    count_gains(t, recount);
    for (int block = 0; block < std::ssize(recount.gains); ++block) {
        for (int cell = 0; cell < kCellsInABlock && any_set(recount.gains[block] | recount.overdrawn[block]); ++cell) {
            const int gain = recount.gains[block][cell];
            const auto card = [&] { return to_string(t.game.card(block * kCellsInABlock + cell)); };
            if (gain != 0) {
                return msg("breach.card-count", {{"count", std::abs(gain)}, {"more", gain > 0}, {"card", card()}});
            }
            if (recount.overdrawn[block][cell] != 0) {
                return msg("breach.card-missing", {{"card", card()}});
            }
        }
    }
    return {};
}

}  // namespace

[[gnu::noinline]] Finding hands(const Game& game, const State& state) {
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
    if ((!t.changes.off_board || t.before.same_zones(t.after)) &&
        (!t.changes.seats || t.before.played == t.after.played)) {
        return {};
    }
    if (Finding found = same_cards(t)) {
        return found;
    }
    if (t.action.verb() == Verb::Buy && t.after.size(hand_of(t.action.by)) > t.game.rules().hand_limit) {
        return msg("breach.hand-limit", {{"player", t.game.player_name(t.action.by)},
                                         {"held", t.after.size(hand_of(t.action.by))},
                                         {"limit", t.game.rules().hand_limit}});
    }
    return hands(t.game, t.after);
}

}  // namespace dust::inv
