#include "checkers/invariants/recount.hpp"

#include "engine/house_values.hpp"

namespace dust::inv {
namespace {

std::int64_t income_due(const Game& game, const State& state, PlayerId player) {
    const Ruleset& rules = game.rules();
    const Recount held = recount(game, state, player);
    const int at_home = state.home[player] != kNoArea && state.owner(state.home[player]) == player ? 1 : 0;
    const int from_board = at_home * rules.capital_income +
                           (held.live_capitals - at_home) * rules.captured_capital_income +
                           rules.centre_income * std::min(held.contests[index_of(Supremacy::Centres)], held.deposits);
    const int from_card = state.card_of(player).production;
    return rules.minimum_includes_card ? std::max(rules.minimum_income, from_board + from_card)
                                       : std::max(rules.minimum_income, from_board) + from_card;
}

PlayerId supreme(const Game& game, const PerPlayer<Recount>& held, int contest, PlayerId holder) {
    const auto rivals_with = [&](PlayerId player, int margin) {
        int rivals = 0;
        for (PlayerId other = 0; other < game.player_count(); ++other) {
            rivals +=
                other != player && held[other].contests[contest] >= held[player].contests[contest] + margin ? 1 : 0;
        }
        return rivals;
    };
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (held[player].contests[contest] > 0 && rivals_with(player, player == holder ? 1 : 0) == 0) {
            return player;
        }
    }
    return kNobody;
}

// House rules are asked as a phase begins or ends, when nothing is left of any allowance.
State between_phases(State state) {
    state.points = state.moves_left = state.attacks_left = 0;
    return state;
}

}  // namespace

[[gnu::noinline]] Recount recount(const Game& game, const State& state, PlayerId player) {
    const Map& map = game.map();
    Recount held;
    for (const AreaId area : state.areas_of(player)) {
        ++held.contests[index_of(map.land.contains(area) ? Supremacy::Land : Supremacy::Sea)];
        held.contests[index_of(Supremacy::Centres)] += state.has_centre(area) ? 1 : 0;
        held.deposits += map.vk.contains(area) ? 1 : 0;
        if (map.capitals.contains(area)) {
            ++(std::count(state.home.begin(), state.home.end(), area) > 0 ? held.live_capitals : held.dead_capitals);
        }
    }
    return held;
}

std::int64_t with_house_rules(const Game& game, Adjusted value, std::int64_t base, const ExpressionContext& context) {
    return game.adjusts(value) ? std::clamp<std::int64_t>(base + adjustment(game, value, context), 0, kLargestAdjusted)
                               : base;
}

[[gnu::noinline]] std::int64_t allowance_due(const Game& game, const State& state) {
    const PlayerId player = state.turn();
    const auto due = [&](Adjusted value, std::int64_t base) {
        if (!game.adjusts(value)) {
            return base;
        }
        const State asked = between_phases(state);
        return with_house_rules(game, value, base, {&asked, player});
    };
    switch (state.phase) {
        case Phase::Reinforce:
            return due(Adjusted::Reinforcement, game.rules().reinforcement + state.card_of(player).production);
        case Phase::Production: return due(Adjusted::Income, income_due(game, state, player));
        case Phase::Movement: return due(Adjusted::Moves, state.card_of(player).movement);
        case Phase::Combat: return due(Adjusted::Attacks, state.card_of(player).combat);
        default: return 0;
    }
}

[[gnu::noinline]] Scored scoring_due(const Game& game, const State& state) {
    const Ruleset& rules = game.rules();
    PerPlayer<Recount> held{};
    Scored scored{.vp = state.vp};
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        held[player] = state.out[player] ? Recount{} : recount(game, state, player);
        scored.vp[player] += held[player].live_capitals * rules.capital_vp +
                             (rules.vk_per_point == 0 ? 0 : held[player].deposits / rules.vk_per_point);
    }
    for (int contest = 0; contest < std::ssize(kSupremacies); ++contest) {
        scored.supremacy[contest] = supreme(game, held, contest, state.supremacy[contest]);
        if (scored.supremacy[contest] != kNobody) {
            scored.vp[scored.supremacy[contest]] += rules.supremacy_vp;
        }
    }
    if (game.adjusts(Adjusted::Vp)) {
        State asked = between_phases(state);
        asked.phase = Phase::Combat;
        asked.supremacy = scored.supremacy;
        for (PlayerId player = 0; player < game.player_count(); ++player) {
            const Score added = state.out[player] ? 0 : adjustment(game, Adjusted::Vp, {&asked, player});
            scored.vp[player] = std::max<Score>(0, scored.vp[player] + added);
        }
    }
    return scored;
}

}  // namespace dust::inv
