#include "checkers/simulate/bot.hpp"

#include "checkers/replay/resolve.hpp"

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

}  // namespace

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
    const PlayerId player = state.turn();
    plans_.clear();
    legal(game_, state, {.with_permits = false}, options_);
    if (!options_.empty() && options_.front().kind != ActionKind::EndPhase) {
        valuation_.take(state, player);
        const auto plan = is_placing_phase(state.phase)    ? plan_placements
                          : is_spending_phase(state.phase) ? plan_spending
                          : state.phase == Phase::Movement ? plan_moves
                                                           : plan_attacks;
        plan({game_, state, player, options_, valuation_, random, plans_});
    }
    if (!is_placing_phase(state.phase)) {
        plans_.push_back({0, End{ending_of(state.phase)}});
    }
    return best_allowed(state, player, chance);
}

std::optional<Action> Bot::retreat(const State& state) {
    constexpr double kHopeless = 0.1;
    const Battle& battle = *state.battle;
    if (is_strike(battle.kind) || battle.kind == AttackKind::Amphibious) {
        return std::nullopt;
    }
    scratch_ = state;
    BattleConditions conditions = conditions_of(game_, scratch_, battle.players.attacker,
                                                {battle.kind, {battle.from, battle.attackers}, battle.to});
    conditions.first = battle.to_roll;
    if (capture_estimate(strength_of(game_, battle.attackers), strength_of(game_, state.units(battle.to)),
                         conditions) >= kHopeless) {
        return std::nullopt;
    }
    const std::vector<UnitId>& order = game_.casualty_order();
    const UnitId costliest =
        *std::find_if(order.begin(), order.end(), [&](UnitId unit) { return battle.attackers[unit] > 0; });
    return if_allowed(state, {battle.players.attacker, Retreat{costliest, battle.from}});
}

std::optional<Action> Bot::if_allowed(const State& state, Action action) {
    validate(game_, state, action, verdict_);
    for (const Remark& violation : verdict_.violations()) {
        refusals_.insert(refusals_.end(), is_house_rule(violation.rule) ? 1 : 0, violation.rule);
    }
    return verdict_.allowed() ? std::optional(std::move(action)) : std::nullopt;
}

std::optional<Action> Bot::best_allowed(const State& state, PlayerId by, Random& chance) {
    constexpr int kMostTried = 200;
    for (int tried = 0; tried < kMostTried && !plans_.empty(); ++tried) {
        const auto best = std::max_element(plans_.begin(), plans_.end(),
                                           [](const Plan& one, const Plan& other) { return one.gain < other.gain; });
        const bool buys = std::holds_alternative<Buy>(best->body);
        if (auto action =
                if_allowed(state, buys ? random_action(game_, state, Verb::Buy, chance) : Action{by, best->body})) {
            return action;
        }
        std::swap(*best, plans_.back());
        plans_.pop_back();
    }
    return has_active_player(state.phase) && !is_placing_phase(state.phase)
               ? if_allowed(state, {by, End{ending_of(state.phase)}})
               : std::nullopt;
}

}  // namespace dust
