#include "engine/rules/income.hpp"

#include "engine/holdings.hpp"

namespace dust {
namespace {

DUST_REMARK(CapitalIncome, "income.from-capital", PlayerName player; Count points; AreaName area; bool home;);
DUST_REMARK(CentreIncome, "income.from-centres", PlayerName player; Count points; Count centres; Count deposits;);
DUST_REMARK(CardIncome, "income.from-card", PlayerName player; Card card; Count points; Count total;);
DUST_REMARK(IncomeRaised, "income.raised", PlayerName player; Count points; Count minimum;);
DUST_REMARK(Reinforcements, "income.reinforcements", PlayerName player; Count points; Count from_card;);

int capital_income(const Ruleset& rules, const State& state, PlayerId player, Events& events) {
    int points = 0;
    for (const AreaId capital : live_capitals(state)) {
        if (state.owner(capital) == player) {
            const bool own = capital == state.home[player];
            const int worth = own ? rules.capital_income : rules.captured_capital_income;
            events.push_back(
                {Rule::IncomeCapital, CapitalIncome{.player = player, .points = worth, .area = capital, .home = own}});
            points += worth;
        }
    }
    return points;
}

int centre_income(const Game& game, const State& state, PlayerId player, Events& events) {
    const Holdings held = holdings(game, state, player);
    const int points = game.rules().centre_income * std::min(held.centres, held.vk);
    if (held.centres > 0) {
        events.push_back(
            {Rule::IncomeCentres,
             CentreIncome{.player = player, .points = points, .centres = held.centres, .deposits = held.vk}});
    }
    return points;
}

int at_least_minimum(const Ruleset& rules, PlayerId player, int points, Events& events) {
    if (points >= rules.minimum_income) {
        return points;
    }
    events.push_back(
        {Rule::IncomeMinimum, IncomeRaised{.player = player, .points = points, .minimum = rules.minimum_income}});
    return rules.minimum_income;
}

}  // namespace

int income(const Game& game, const State& state, PlayerId player, Events& events) {
    const Ruleset& rules = game.rules();
    int points = capital_income(rules, state, player, events);
    points += centre_income(game, state, player, events);
    if (!rules.minimum_includes_card) {
        points = at_least_minimum(rules, player, points, events);
    }
    const Card card = state.card_of(player);
    points += card.production;
    events.push_back(
        {Rule::IncomeCard, CardIncome{.player = player, .card = card, .points = card.production, .total = points}});
    return at_least_minimum(rules, player, points, events);
}

int reinforcement(const Game& game, const State& state, PlayerId player, Events& events) {
    const int from_card = state.card_of(player).production;
    events.push_back({Rule::SetupReinforce,
                      Reinforcements{.player = player, .points = game.rules().reinforcement, .from_card = from_card}});
    return game.rules().reinforcement + from_card;
}

}  // namespace dust
