#include "checkers/simulate/bot.hpp"

#include "checkers/replay/resolve.hpp"
#include "checkers/simulate/permitted_options.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// The first attacks and moves of a turn are the ones that count. In setup only the points do.
double card_appeal(const State& state, const Card& card) {
    if (state.round == 0) {
        return card.production + 0.3 * card.combat;
    }
    return 0.8 * card.production + 1.5 * std::min(card.combat, 3) + 1.1 * std::min(card.movement, 2) +
           0.3 * (card.combat + card.movement);
}

bool has_permits_for(const Game& game, Phase phase) {
    return game.permits(is_placing_phase(phase)    ? Verb::Claim
                        : is_spending_phase(phase) ? Verb::Produce
                        : phase == Phase::Movement ? Verb::Move
                                                   : Verb::Attack);
}

}  // namespace

void Bot::begin_game(const State& state) {
    goals_.clear();
    refusals_.clear();
    valuation_.forget_position();
    reviewed_ = {};
    actions_in_phase_ = 0;
    for (PlayerId player = 0; player < game_.player_count() && state.round > 0; ++player) {
        goals_.review(state, player);
    }
}

void Bot::begin_choice(const State& state) {
    refusals_.next_choice();
    const PlayerId player = state.turn();
    const std::pair now(state.round, state.round == 0 ? state.phase : Phase::Production);
    if (is_player(player) && reviewed_[player] != now) {
        reviewed_[player] = now;
        goals_.review(state, player);
    }
}

std::optional<Action> Bot::play_card(const State& state, PlayerId player, Random& random) {
    plans_.clear();
    const Planning planning{game_, state, player, options_, valuation_, random, plans_};
    for (const Card& card : cards_in(game_, state, hand_of(player))) {
        Play play;
        play.cards[player] = card;
        planning.propose(1 + card_appeal(state, card), play);
    }
    return best_allowed(state, kNobody, random);
}

std::optional<Action> Bot::act(const State& state, Random& random, Random& chance) {
    constexpr int kMostActionsWithPermits = 30;  // a permit may lift the limit that ends a phase
    const PlayerId player = state.turn();
    const bool placing = is_placing_phase(state.phase);
    plans_.clear();
    legal(game_, state, {.with_permits = false}, options_);
    if (has_permits_for(game_, state.phase) && actions_in_phase_ < kMostActionsWithPermits) {
        add_permitted_options(game_, state, options_, random);
    }
    if (std::any_of(options_.begin(), options_.end(), [](const Option& one) { return one.kind < ActionKind::Use; })) {
        valuation_.take(state, player);
        const auto plan = placing                          ? plan_placements
                          : is_spending_phase(state.phase) ? plan_spending
                          : state.phase == Phase::Movement ? plan_moves
                                                           : plan_attacks;
        plan({game_, state, player, options_, valuation_, random, plans_});
    }
    if (placing) {
        return best_allowed(state, player, chance);
    }
    const Action end{player, End{ending_of(state.phase)}};
    plans_.push_back({0, end.body});
    std::optional<Action> action = best_allowed(state, player, chance);
    if (!action && is_allowed(state, end)) {
        action = end;
    }
    actions_in_phase_ = action && action->verb() == Verb::End ? 0 : actions_in_phase_ + 1;
    return action;
}

std::optional<Action> Bot::retreat(const State& state, Side side, Random& random) {
    const Battle& battle = *state.battle;
    if (is_strike(battle.kind) || (!may_retreat(game_.rules(), battle, side) && !game_.permits(Verb::Retreat))) {
        return std::nullopt;
    }
    plans_.clear();
    valuation_.glance(state, battle.players[side]);
    plan_retreats({game_, state, battle.players[side], options_, valuation_, random, plans_});
    return best_allowed(state, battle.players[side], random);
}

bool Bot::is_allowed(const State& state, const Action& action) {
    validate(game_, state, action, verdict_);
    refusals_.note(verdict_);
    return verdict_.allowed();
}

// Chance passes over a forbidden card, so another draw shows how often one would have come.
Action Bot::purchase(const State& state, PlayerId by, Random& chance) {
    if (game_.forbids(Verb::Buy)) {
        const Zone zone = drawing_zone(state);
        is_allowed(state, {by, Buy{nth_card(game_, state, zone, Random(chance).below(state.size(zone)))}});
    }
    return random_action(game_, state, Verb::Buy, chance);
}

std::optional<Action> Bot::best_allowed(const State& state, PlayerId by, Random& chance) {
    constexpr int kMostTried = 200;
    for (int tried = 0; tried < kMostTried && !plans_.empty(); ++tried) {
        const auto best = std::max_element(plans_.begin(), plans_.end(),
                                           [](const Plan& one, const Plan& other) { return one.gain < other.gain; });
        Action action = std::holds_alternative<Buy>(best->body) ? purchase(state, by, chance) : Action{by, best->body};
        if (is_allowed(state, action)) {
            return action;
        }
        std::swap(*best, plans_.back());
        plans_.pop_back();
    }
    return std::nullopt;
}

}  // namespace dust
