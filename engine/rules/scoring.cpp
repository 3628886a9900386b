#include "engine/rules/scoring.hpp"

#include "engine/holdings.hpp"
#include "engine/rules/house_rules.hpp"

namespace dust {
namespace {

void settle_supremacy(State& state, const PerPlayer<Holdings>& held, Supremacy supremacy, Events& events) {
    const auto fewer = [&](const Holdings& one, const Holdings& other) { return one[supremacy] < other[supremacy]; };
    const auto leader = static_cast<PlayerId>(std::max_element(held.begin(), held.end(), fewer) - held.begin());
    const int most = held[leader][supremacy];
    const auto tied =
        std::count_if(held.begin(), held.end(), [&](const Holdings& one) { return one[supremacy] == most; });
    PlayerId& holder = state.supremacy[index_of(supremacy)];
    if (most == 0) {
        holder = kNobody;
    } else if (tied == 1) {
        holder = leader;
    } else {
        holder = holder != kNobody && held[holder][supremacy] == most ? holder : kNobody;
        events.push_back({Rule::ScoreSupremacyTie,
                          holder == kNobody ? "{n} players tie on {m} for the {word} supremacy, so nobody has it"
                                            : "{n} players tie on {m} for the {word} supremacy, so {player} keeps it",
                          {.player = holder, .word = word(supremacy).data(), .n = tied, .m = most}});
    }
}

void award(const Ruleset& rules, State& state, PlayerId player, const Holdings& held, Events& events) {
    const auto gain = [&](Rule rule, int vp, const char* pattern, int count, const char* what = "") {
        state.vp[player] += vp;
        events.push_back({rule, pattern, {.player = player, .word = what, .n = vp, .m = count, .k = state.vp[player]}});
    };
    if (held.capitals > 0) {
        gain(Rule::ScoreCapitals, held.capitals * rules.capital_vp,
             "{player} gains {n} VP for {m:live capital}, and has {k}", held.capitals);
    }
    for (const Supremacy supremacy : kSupremacies) {
        if (state.supremacy[index_of(supremacy)] == player) {
            gain(Rule::ScoreSupremacy, rules.supremacy_vp,
                 "{player} gains {n} VP for the {word} supremacy ({m} held), and has {k}", held[supremacy],
                 word(supremacy).data());
        }
    }
    if (rules.vk_per_point > 0 && held.vk >= rules.vk_per_point) {
        gain(Rule::ScoreVk, held.vk / rules.vk_per_point, "{player} gains {n} VP for {m:VK deposit}, and has {k}",
             held.vk);
    }
}

// Those of the contenders with the most VP win. Returns whether there were any.
template <class Contends>
bool declare_winners(const Game& game, State& state, Rule rule, Contends contends, Events& events) {
    Score best = -1;
    PerPlayer<bool> contender{};  // settled first, since a condition can read `winners`
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        contender[player] = contends(player);
        best = contender[player] ? std::max(best, state.vp[player]) : best;
    }
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (contender[player] && state.vp[player] == best) {
            state.winner[player] = true;
            events.push_back(
                {rule, "{player} wins in round {m}, with {n} VP", {.player = player, .n = best, .m = state.round}});
        }
    }
    return best >= 0;
}

}  // namespace

bool score_round(const Game& game, State& state, Events& events) {
    const Ruleset& rules = game.rules();
    PerPlayer<Holdings> held{};
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        held[player] = holdings(game, state, player);
    }
    for (const Supremacy supremacy : kSupremacies) {
        settle_supremacy(state, held, supremacy, events);
    }
    PerPlayer<Score> bonus{};
    for (PlayerId player = 0; player < game.player_count() && game.adjusts(Adjusted::Vp); ++player) {
        bonus[player] = adjustment(game, Adjusted::Vp, {&state, player}, &events);
    }
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        award(rules, state, player, held[player], events);
        state.vp[player] = std::max<Score>(0, state.vp[player] + bonus[player]);
    }
    const auto qualifies = [&](PlayerId player) {
        if (rules.victory_when) {
            return game.holds(*rules.victory_when, {&state, player});
        }
        return state.vp[player] >= rules.victory_vp && (!rules.victory_needs_capital || held[player].capitals > 0);
    };
    const auto anyone = [](PlayerId) { return true; };
    const bool last_round = rules.max_rounds > 0 && state.round >= rules.max_rounds;
    return declare_winners(game, state, Rule::ScoreVictory, qualifies, events) ||
           (last_round && declare_winners(game, state, Rule::ScoreLastRound, anyone, events));
}

}  // namespace dust
