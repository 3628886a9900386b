#include "engine/rules/income.hpp"

#include "engine/holdings.hpp"

namespace dust {
namespace {

int capital_income(const Ruleset& rules, const State& state, PlayerId player, Events& events) {
    int points = 0;
    for (const AreaId capital : live_capitals(state)) {
        if (state.owner(capital) == player) {
            const bool own = capital == state.home[player];
            const int worth = own ? rules.capital_income : rules.captured_capital_income;
            events.push_back({Rule::IncomeCapital,
                              "{player} gets {n:point} for the {word} capital {area}",
                              {.player = player, .area = capital, .word = own ? "home" : "captured", .n = worth}});
            points += worth;
        }
    }
    return points;
}

int centre_income(const Game& game, const State& state, PlayerId player, Events& events) {
    const Holdings held = holdings(game, state, player);
    const int points = game.rules().centre_income * std::min(held.centres, held.vk);
    if (held.centres > 0) {
        events.push_back({Rule::IncomeCentres,
                          "{player} gets {n:point} for {m:centre} with {k:VK deposit}",
                          {.player = player, .n = points, .m = held.centres, .k = held.vk}});
    }
    return points;
}

int at_least_minimum(const Ruleset& rules, PlayerId player, int points, Events& events) {
    if (points >= rules.minimum_income) {
        return points;
    }
    events.push_back({Rule::IncomeMinimum,
                      "{player}'s income rises from {n} to the minimum of {m}",
                      {.player = player, .n = points, .m = rules.minimum_income}});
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
    events.push_back({Rule::IncomeCard,
                      "{player} gets {n:point} for the card {card}, which makes {m}",
                      {.player = player, .card = card, .n = card.production, .m = points}});
    return at_least_minimum(rules, player, points, events);
}

int reinforcement(const Game& game, const State& state, PlayerId player, Events& events) {
    const int from_card = state.card_of(player).production;
    events.push_back({Rule::SetupReinforce,
                      "{player} gets {n:point}, and {m} for the card",
                      {.player = player, .n = game.rules().reinforcement, .m = from_card}});
    return game.rules().reinforcement + from_card;
}

}  // namespace dust
