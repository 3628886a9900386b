#pragma once

#include "engine/state.hpp"

// What a player has, read off the board.
namespace dust {

inline AreaSet held_by(const Game& /*game*/, const State& state, PlayerId player) {
    return state.areas_of(player);
}
inline AreaSet free_or_held_by(const Game& /*game*/, const State& state, PlayerId player) {
    return state.areas_of(player) | state.areas_of(kNobody);
}
inline AreaSet areas_with_centres(const Game& /*game*/, const State& state) {
    return state.areas_with_centres();
}
AreaSet live_capitals(const State& state);

// All of a player's units on the board.
Units army(const Game& game, const State& state, PlayerId player);

struct Holdings {
    int land = 0;
    int sea = 0;
    int centres = 0;
    int vk = 0;        // the player's VK tokens
    int capitals = 0;  // live ones: the player's capital tokens

    int operator[](Supremacy supremacy) const {
        return supremacy == Supremacy::Land ? land : supremacy == Supremacy::Sea ? sea : centres;
    }
};

Holdings holdings(const Game& game, const State& state, PlayerId player);

// The cards in a zone, lowest first.
std::vector<Card> cards_in(const Game& game, const State& state, Zone zone);

// The card that has `rank` others before it in `cards_in`.
Card nth_card(const Game& game, const State& state, Zone zone, int rank);

// Where the next card drawn comes from. It is empty only when there is no card to draw.
inline Zone drawing_zone(const State& state) {
    return state.size(Zone::Pile) > 0 ? Zone::Pile : Zone::Discards;
}

}  // namespace dust
