#include "engine/position.hpp"

#include "engine/holdings.hpp"
#include "engine/rules/sequence.hpp"

namespace dust {
namespace {

// Returns whether the pile had the card.
bool take_from_pile(const Game& game, State& state, const Card& card) {
    const CardId id = game.find_card(card);
    const bool there = state.copies(Zone::Pile, id) > 0;
    if (there) {
        state.add_copies(Zone::Pile, id, -1);
    }
    return there;
}

void seat_player(const Game& game, State& state, PlayerId player, const Seat& seat) {
    state.home[player] = seat.home;
    for (const Card& card : seat.hand) {
        take_from_pile(game, state, card);
        state.add_copies(hand_of(player), game.find_card(card), 1);
    }
    if (state.phase != Phase::Cards) {
        const Card card = seat.card.value_or(kDefaultCard);
        const bool from_pile = seat.card && take_from_pile(game, state, card);
        state.played[player] = {card, !from_pile && (card == kDefaultCard || card == kBlankCard)};
    }
}

int State::*allowance_of(Phase phase) {
    return phase == Phase::Movement ? &State::moves_left
           : phase == Phase::Combat ? &State::attacks_left
                                    : &State::points;
}

bool starts_a_position(const State& state) {
    switch (state.phase) {
        case Phase::ClaimCapital: return state.turn_index == 0;
        case Phase::Cards:
            return state.round > 0 &&
                   std::none_of(state.played.begin(), state.played.end(), [](auto& card) { return card.has_value(); });
        default: return !state.battle && (state.phase == Phase::Reinforce || is_turn_phase(state.phase));
    }
}

}  // namespace

std::vector<Card> cards_named(const Position& position) {
    std::vector<Card> cards;
    for (const Seat& seat : position.seats) {
        cards.insert(cards.end(), seat.hand.begin(), seat.hand.end());
        if (seat.card) {
            cards.push_back(*seat.card);
        }
    }
    return cards;
}

State start(const Game& game) {
    State state(game);
    for (const Card& card : game.rules().deck) {
        state.add_copies(Zone::Pile, game.find_card(card), 1);
    }
    return state;
}

State start(const Game& game, const Position& position, Events& events) {
    State state = start(game);
    static_cast<PlayerCounts&>(state) = position;
    state.phase = position.phase;
    state.round = position.round;
    state.supremacy = position.supremacy;
    for (int i = 0; i < game.player_count(); ++i) {
        state.order[i] = position.order[i];
        state.turn_index = position.order[i] == position.turn ? i : state.turn_index;
        seat_player(game, state, i, position.seats[i]);
    }
    for (AreaId area = 0; area < game.area_count(); ++area) {
        const AreaContents& contents = position.board[area];
        state.place(area, contents.owner, contents.units);
        state.set_centre(area, contents.centre ? Centre::Working : Centre::None);
    }
    events.clear();
    begin_phase(game, state, position.phase, events);
    if (position.allowance) {
        state.*allowance_of(position.phase) = *position.allowance;
        events.clear();  // they told of the allowance that this one replaces
    }
    return state;
}

std::optional<Position> position_of(const Game& game, const State& state) {
    if (!starts_a_position(state)) {
        return std::nullopt;
    }
    Position position;
    static_cast<PlayerCounts&>(position) = state;
    position.phase = state.phase;
    position.round = state.round;
    position.order.assign(state.order.begin(), state.order.begin() + game.player_count());
    position.turn = state.turn();
    position.supremacy = state.supremacy;
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        const std::optional<PlayedCard>& played = state.played[player];
        const bool named = played && *played != PlayedCard{kDefaultCard, true};
        position.seats.push_back({named ? std::optional(played->card) : std::nullopt,
                                  cards_in(game, state, hand_of(player)), state.home[player]});
    }
    for (AreaId area = 0; area < game.area_count(); ++area) {
        position.board.push_back({state.owner(area), state.units(area), state.has_centre(area)});
    }
    if (state.phase >= Phase::Reinforce) {
        position.allowance = state.*allowance_of(state.phase);
    }
    return position;
}

}  // namespace dust
