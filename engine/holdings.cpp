#include "engine/holdings.hpp"

namespace dust {

AreaSet held_by(const Game& game, const State& state, PlayerId player) {
    return AreaSet::where(game.area_count(), [&](AreaId area) { return state.owner(area) == player; });
}

AreaSet free_or_held_by(const Game& game, const State& state, PlayerId player) {
    return AreaSet::where(game.area_count(), [&](AreaId area) {
        // Both tests are made, since a branch between them would be hard to predict.
        return static_cast<int>(state.owner(area) == player) + static_cast<int>(state.is_free(area)) != 0;
    });
}

AreaSet areas_with_centres(const Game& game, const State& state) {
    return AreaSet::where(game.area_count(), [&](AreaId area) { return state.has_centre(area); });
}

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
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            units[unit] += state.count(area, unit);
        }
    }
    return units;
}

Holdings holdings(const Game& game, const State& state, PlayerId player) {
    Holdings held;
    for (const AreaId area : held_by(game, state, player)) {
        ++(game.map().sea.contains(area) ? held.sea : held.land);
        held.centres += state.has_centre(area) ? 1 : 0;
        held.vk += game.map().vk.contains(area) ? 1 : 0;
        held.capitals += state.is_live_capital(area) ? 1 : 0;
    }
    return held;
}

std::vector<Card> cards_in(const Game& game, const State& state, Zone zone) {
    std::vector<Card> cards;
    for (CardId card = 0; card < game.card_count(); ++card) {
        cards.insert(cards.end(), std::max(0, state.copies(zone, card)), game.card(card));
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
