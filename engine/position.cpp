#include "engine/position.hpp"

#include "engine/holdings.hpp"
#include "engine/rules/sequence.hpp"

namespace dust {
namespace {

// Returns whether the pile had the card.
bool claim_from_pile(const Game& game, State& state, const Card& card) {
    const CardId id = game.find_card(card);
    const bool there = state.copies(Zone::Pile, id) > 0;
    if (there) {
        state.add_copies(Zone::Pile, id, -1);
    }
    return there;
}

void seat_player(const Game& game, State& state, PlayerId player, const Seat& seat) {
    state.home[player] = seat.home;
    state.out[player] = seat.out;
    for (const Card& card : seat.hand) {
        claim_from_pile(game, state, card);
        state.add_copies(hand_of(player), game.find_card(card), 1);
    }
    if (state.phase != Phase::Cards) {
        const Card card = seat.card.value_or(seat.out ? kBlankCard : kDefaultCard);
        const bool from_pile = seat.card && claim_from_pile(game, state, card);
        state.played[player] = {card, !from_pile && (card == kDefaultCard || card == kBlankCard)};
    }
}

void note_house_cells(const Game& game, const State& state, Position& position) {
    for (std::size_t counter = 0; counter < game.rules().counters.size(); ++counter) {
        const Game::CellRun& run = game.house_cells()[counter];
        for (int cell = run.first; cell < run.end; ++cell) {
            if (state.house_cell(cell) != run.start) {
                position.counters.emplace_back(game.entry_in(cell), state.house_cell(cell));
            }
        }
    }
    for (int index = kRuleCount; index < game.rules().rule_count(); ++index) {
        const auto rule = static_cast<Rule>(index);
        for (PlayerId actor = kNobody; actor < game.player_count() && game.new_action(rule).once; ++actor) {
            if (state.house_cell(game.used_cell(rule, actor)) != 0) {
                position.used.emplace_back(rule, actor);
            }
        }
    }
}

bool is_bare(const Game& game, const State& state) {
    return AreaSet::where(game.area_count(),
                          [&](AreaId area) { return !state.is_free(area) || state.has_centre(area); })
        .empty();
}

bool starts_a_position(const Game& game, const State& state) {
    for (PlayerId player = 0; player < kMaxPlayers; ++player) {
        if (state.out[player] && (state.turn() == player || state.size(hand_of(player)) > 0)) {
            return false;
        }
    }
    switch (state.phase) {
        case Phase::ClaimCapital: return state.turn_index == 0 && is_bare(game, state);
        case Phase::Cards:
            return state.round > 0 && std::equal(state.played.begin(), state.played.end(), state.out.begin(),
                                                 [](auto& card, bool out) { return card.has_value() == out; });
        default: return !state.battle && (state.phase == Phase::Reinforce || is_turn_phase(state.phase));
    }
}

}  // namespace

std::vector<Card> cards_named(const Position& position) {
    std::vector<Card> cards = position.discards;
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
    for (const Card& card : position.discards) {
        claim_from_pile(game, state, card);
        state.add_copies(Zone::Discards, game.find_card(card), 1);
    }
    for (const auto& [entry, value] : position.counters) {
        state.set_house_cell(game.cell_of(entry), value);
    }
    for (const auto& [action, actor] : position.used) {
        state.set_house_cell(game.used_cell(action, actor), 1);
    }
    events.clear();
    Sequence(game, state, events).start_in(position.phase);
    if (position.allowance) {
        state.left(*allowance_in(position.phase)) = *position.allowance;
        events.clear();  // they told of the allowance that this one replaces
    }
    return state;
}

std::optional<Position> position_of(const Game& game, const State& state) {
    if (!starts_a_position(game, state)) {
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
        const bool named = state.phase != Phase::Cards && played &&
                           *played != PlayedCard{state.out[player] ? kBlankCard : kDefaultCard, true};
        position.seats.push_back({named ? std::optional(played->card) : std::nullopt,
                                  cards_in(game, state, hand_of(player)), state.home[player], state.out[player]});
    }
    for (AreaId area = 0; area < game.area_count(); ++area) {
        position.board.push_back({state.owner(area), state.units(area), state.has_centre(area)});
    }
    if (state.phase >= Phase::Reinforce) {
        position.allowance = state.points + state.moves_left + state.attacks_left;  // two of them are 0
    }
    position.discards = cards_in(game, state, Zone::Discards);
    note_house_cells(game, state, position);
    return position;
}

}  // namespace dust
