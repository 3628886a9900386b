#include "engine/rules/cards.hpp"

#include <tuple>

#include "engine/holdings.hpp"
#include "engine/round_events.hpp"
#include "engine/rules/production.hpp"

namespace dust {
namespace {

DUST_REMARK(WrongDealSize, "cards.wrong-deal", PlayerName player; Count dealt;);
DUST_REMARK(CardNotInDeck, "cards.not-in-deck", PlayerName player; Card card; Count copies;);
DUST_REMARK(CardsDealt, "cards.dealt", Count dealt;);
DUST_REMARK(CardNotInPile, "cards.not-in-pile", PlayerName player; Card card; bool reshuffled;);
DUST_REMARK(NothingToDraw, "cards.nothing-to-draw", );
DUST_REMARK(MustPlayBlank, "cards.must-play-blank", PlayerName player;);
DUST_REMARK(PlaysBlank, "cards.plays-blank", PlayerName player;);
DUST_REMARK(DiscardsReshuffled, "cards.reshuffled", Count discards;);
DUST_REMARK(CardDrawn, "cards.drawn", PlayerName player; Card card;);
DUST_REMARK(PlayedAlready, "cards.played-already", PlayerName player; Card card;);
DUST_REMARK(CardNotInHand, "cards.not-in-hand", PlayerName player; Card card;);
DUST_REMARK(HandIsFull, "cards.full-hand", PlayerName player; Count held;);

// Judges the draws of one action in turn, without touching the state.
class Draws {
public:
    Draws(const Game& game, const State& state) : game_(game), state_(state), pile_(state.size(Zone::Pile)) {}

    bool exhausted() const { return count_ >= pile_ + state_.size(Zone::Discards); }

    void check(PlayerId player, const Card& card, Verdict& verdict) {
        const bool reshuffled = count_ >= pile_;
        const CardId id = game_.find_card(card);
        const auto taken = std::count(drawn_.begin() + (reshuffled ? pile_ : 0), drawn_.begin() + count_, id);
        verdict.require(Rule::CardsDraw, state_.copies(reshuffled ? Zone::Discards : Zone::Pile, id) > taken,
                        CardNotInPile{.player = player, .card = card, .reshuffled = reshuffled});
        drawn_[count_++] = id;
    }

private:
    const Game& game_;
    const State& state_;
    int pile_;
    PerPlayer<CardId> drawn_{};
    int count_ = 0;
};

// Returns false if there was no card to draw.
bool draw(const Game& game, State& state, PlayerId player, const Card& card, Events& events) {
    if (state.size(drawing_zone(state)) == 0) {
        events.push_back({Rule::CardsDraw, PlaysBlank{player}});
        return false;
    }
    take_from_pile(game, state, card, events);
    events.push_back({Rule::CardsDraw, CardDrawn{.player = player, .card = card}});
    return true;
}

}  // namespace

void take_from_pile(const Game& game, State& state, const Card& card, Events& events) {
    if (state.size(Zone::Pile) == 0) {
        events.push_back({Rule::CardsDraw, DiscardsReshuffled{state.size(Zone::Discards)}});
        for (CardId id = 0; id < game.card_count(); ++id) {
            state.add_copies(Zone::Pile, id, state.copies(Zone::Discards, id));
            state.add_copies(Zone::Discards, id, -state.copies(Zone::Discards, id));
        }
    }
    state.add_copies(Zone::Pile, game.find_card(card), -1);
}

void play_blanks_for_those_out(const Game& game, State& state) {
    for (PlayerId player = 0; player < game.player_count() && state.phase == Phase::Cards; ++player) {
        if (state.out[player] && !state.played[player]) {
            state.played[player] = {kBlankCard, true};
        }
    }
}

bool all_have_played(const Game& game, const State& state) {
    return std::all_of(state.played.begin(), state.played.begin() + game.player_count(),
                       [](const auto& card) { return card.has_value(); });
}

void settle_order(const Game& game, State& state, Events& events) {
    const auto rank = [&](PlayerId player) {
        const Card card = state.card_of(player);
        return std::tuple(card.combat, card.movement, card.stars, -player);
    };
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        int ahead = 0;
        for (PlayerId other = 0; other < game.player_count(); ++other) {
            ahead += rank(other) > rank(player) ? 1 : 0;
        }
        state.order[ahead] = player;
    }
    for (int place = 0; place < game.player_count(); ++place) {
        const PlayerId player = state.order[place];
        events.push_back(
            {Rule::CardsOrder, TakesPlaceInOrder{.player = player, .place = place + 1, .card = state.card_of(player)}});
    }
}

void check(const Game& game, const State& state, PlayerId /*by*/, const Deal& deal, Verdict& verdict) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        const auto dealt = std::ssize(deal.hands[player]);
        verdict.require(Rule::CardsDeal, dealt == game.rules().deal, WrongDealSize{.player = player, .dealt = dealt});
    }
    if (!verdict.allowed()) {
        return;
    }
    std::vector<int> taken(game.card_count());
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        for (const Card& card : deal.hands[player]) {
            const CardId id = game.find_card(card);
            const int copies = state.copies(Zone::Pile, id);
            verdict.require(Rule::CardsDraw, copies > 0 && ++taken[id] <= copies,
                            CardNotInDeck{.player = player, .card = card, .copies = copies});
        }
    }
}

void perform(const Game& game, State& state, PlayerId /*by*/, const Deal& deal, Events& events) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        for (const Card& card : deal.hands[player]) {
            state.add_copies(Zone::Pile, game.find_card(card), -1);
            state.add_copies(hand_of(player), game.find_card(card), 1);
        }
    }
    events.push_back({Rule::CardsDeal, CardsDealt{game.rules().deal}});
}

void offer(std::type_identity<Deal>, const Game& game, const State& state, const Scope& /*scope*/, Options& options) {
    if (state.size(Zone::Pile) >= game.player_count() * game.rules().deal) {
        options.push_back({.kind = ActionKind::Deal, .most = game.rules().deal});
    }
}

void check(const Game& game, const State& state, PlayerId /*by*/, const Play& play, Verdict& verdict) {
    PerPlayer<bool> draws_one{};
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        const std::optional<Card>& card = play.cards[player];
        if (card && verdict.require(Rule::CardsPlay, !state.played[player],
                                    PlayedAlready{.player = player, .card = state.card_of(player)})) {
            draws_one[player] = state.size(hand_of(player)) == 0;
            verdict.require(Rule::CardsPlay,
                            draws_one[player] || state.copies(hand_of(player), game.find_card(*card)) > 0,
                            CardNotInHand{.player = player, .card = *card});
        }
    }
    Draws draws(game, state);
    for (PlayerId player = 0; player < game.player_count() && verdict.allowed(); ++player) {
        if (draws_one[player] && draws.exhausted()) {
            verdict.require(Rule::CardsDraw, play.cards[player] == kBlankCard, MustPlayBlank{player});
        } else if (draws_one[player]) {
            draws.check(player, *play.cards[player], verdict);
        }
    }
}

void perform(const Game& game, State& state, PlayerId /*by*/, const Play& play, Events& events) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (const std::optional<Card>& card = play.cards[player]; card && state.size(hand_of(player)) > 0) {
            state.add_copies(hand_of(player), game.find_card(*card), -1);
            state.played[player] = {*card, false};
        } else if (card) {
            state.played[player] = {*card, !draw(game, state, player, *card, events)};
        }
    }
}

void offer(std::type_identity<Play>, const Game& game, const State& state, const Scope& /*scope*/, Options& options) {
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (!state.played[player]) {
            const Zone zone = state.size(hand_of(player)) > 0 ? hand_of(player) : drawing_zone(state);
            options.push_back({.kind = ActionKind::Play, .by = player, .zone = zone});
        }
    }
}

void check(const Game& game, const State& state, PlayerId by, const Buy& buy, Verdict& verdict) {
    check_cost(state, game.rules().card_cost, verdict);
    const int hand = state.size(hand_of(by));
    verdict.require(Rule::CardsHandLimit, hand < game.rules().hand_limit, HandIsFull{.player = by, .held = hand});
    Draws draws(game, state);
    if (verdict.require(Rule::CardsDraw, !draws.exhausted(), NothingToDraw{})) {
        draws.check(by, buy.card, verdict);
    }
}

void perform(const Game& game, State& state, PlayerId by, const Buy& buy, Events& events) {
    pay(state, game.rules().card_cost, events);
    draw(game, state, by, buy.card, events);
    state.add_copies(hand_of(by), game.find_card(buy.card), 1);
}

void offer(std::type_identity<Buy>, const Game& game, const State& state, const Scope& /*scope*/, Options& options) {
    if (state.points >= game.rules().card_cost && state.size(hand_of(state.turn())) < game.rules().hand_limit &&
        state.size(drawing_zone(state)) > 0) {
        options.push_back({.kind = ActionKind::Buy, .by = state.turn(), .zone = drawing_zone(state)});
    }
}

void discard_played_cards(const Game& game, State& state) {
    for (std::optional<PlayedCard>& played : state.played) {
        if (played && !played->stand_in) {
            state.add_copies(Zone::Discards, game.find_card(played->card), 1);
        }
        played.reset();
    }
}

}  // namespace dust
