#include "engine/holdings.hpp"

namespace dust {

AreaSet live_capitals(const State& state) {
    AreaSet capitals;
    for (const AreaId home : state.home) {
        if (home != kNoArea) {
            capitals.insert(home);
        }
    }
    return capitals;
}

Units army(const Game& game, const State& state, PlayerId player) {
    Units units;
    for (const AreaId area : held_by(game, state, player)) {
        units += state.units(area);
    }
    return units;
}

Holdings holdings(const Game& game, const State& state, PlayerId player) {
    const AreaSet areas = held_by(game, state, player);
    return {.land = areas.count_of(game.map().land),
            .sea = areas.count_of(game.map().sea),
            .centres = areas.count_of(state.areas_with_centres()),
            .vk = areas.count_of(game.map().vk),
            .capitals = areas.count_of(live_capitals(state))};
}

std::vector<Card> cards_in(const Game& game, const State& state, Zone zone) {
    std::vector<Card> cards;
    cards.reserve(std::max(0, state.size(zone)));
    for (CardId card = 0; card < game.card_count(); ++card) {
        for (int left = state.copies(zone, card); left > 0; --left) {
            cards.push_back(game.card(card));
        }
    }
    return cards;
}

Card nth_card(const Game& game, const State& state, Zone zone, int rank) {
    for (CardId card = 0; card < game.card_count(); ++card) {
        rank -= state.copies(zone, card);
        if (rank < 0) {
            return game.card(card);
        }
    }
    return kBlankCard;
}

}  // namespace dust
