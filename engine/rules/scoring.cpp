#include "engine/rules/scoring.hpp"

#include "engine/holdings.hpp"
#include "engine/round_events.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

DUST_REMARK(SupremacyTied, "score.tie", Count tied; Count held; Supremacy supremacy; bool kept; PlayerName player;);
DUST_REMARK(PlayerWins, "score.wins", PlayerName player; Count round; Count vp;);

void settle_supremacy(State& state, const PerPlayer<Holdings>& held, Supremacy supremacy, Events& events) {
    const auto fewer = [&](const Holdings& one, const Holdings& other) { return one[supremacy] < other[supremacy]; };
    const auto leader = static_cast<PlayerId>(std::max_element(held.begin(), held.end(), fewer) - held.begin());
    const int most = held[leader][supremacy];
    const auto tied =
        std::count_if(held.begin(), held.end(), [&](const Holdings& one) { return one[supremacy] == most; });
    PlayerId& holder = state.supremacy[index_of(supremacy)];
    const PlayerId before = holder;
    if (most == 0) {
        holder = kNobody;
    } else if (tied == 1) {
        holder = leader;
    } else {
        holder = holder != kNobody && held[holder][supremacy] == most ? holder : kNobody;
        events.push_back(
            {Rule::ScoreSupremacyTie,
             SupremacyTied{
                 .tied = tied, .held = most, .supremacy = supremacy, .kept = holder != kNobody, .player = holder}});
    }
    if (holder != before) {
        events.push_back({most > 0 && tied > 1 ? Rule::ScoreSupremacyTie : Rule::ScoreSupremacy,
                          SupremacyChangesHands{.supremacy = supremacy, .player = holder}});
    }
}

void award(const Ruleset& rules, State& state, PlayerId player, const Holdings& held, Events& events) {
    Score& total = state.vp[player];
    if (held.capitals > 0) {
        const int vp = held.capitals * rules.capital_vp;
        events.push_back({Rule::ScoreCapitals,
                          CapitalsScored{.player = player, .vp = vp, .held = held.capitals, .total = total += vp}});
    }
    for (const Supremacy supremacy : kSupremacies) {
        if (state.supremacy[index_of(supremacy)] == player) {
            const int vp = rules.supremacy_vp;
            events.push_back({Rule::ScoreSupremacy, SupremacyScored{.player = player,
                                                                    .vp = vp,
                                                                    .supremacy = supremacy,
                                                                    .held = held[supremacy],
                                                                    .total = total += vp}});
        }
    }
    if (rules.vk_per_point > 0 && held.vk >= rules.vk_per_point) {
        const int vp = held.vk / rules.vk_per_point;
        events.push_back(
            {Rule::ScoreVk, DepositsScored{.player = player, .vp = vp, .held = held.vk, .total = total += vp}});
    }
}

// The house rule that took the last of the VP is the one that the floor of 0 cuts short.
void add_adjustment(State& state, PlayerId player, Score amount, Events& events) {
    if ((state.vp[player] += amount) < 0) {
        const auto loss = std::find_if(events.rbegin(), events.rend(), [&](const Remark& event) {
            const auto adjusted = event.as<ScoreAdjusted>();
            return adjusted && adjusted->player.id == player && adjusted->vp < 0;
        });
        events.push_back({loss->rule, ScoreStopsAtZero{.player = player, .vp = -state.vp[player]}});
        state.vp[player] = 0;
    }
}

// Those of the contenders with the most VP win. Returns whether there were any.
template <class Contends>
bool declare_winners(const Game& game, State& state, Rule rule, Contends contends, Events& events) {
    Score best = -1;
    PerPlayer<bool> contender{};  // settled first, since a condition can read `winners`
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        contender[player] = !state.out[player] && contends(player);
        best = contender[player] ? std::max(best, state.vp[player]) : best;
    }
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (contender[player] && state.vp[player] == best) {
            state.winner[player] = true;
            events.push_back({rule, PlayerWins{.player = player, .round = state.round, .vp = best}});
        }
    }
    return best >= 0;
}

}  // namespace

void score_round(const Game& game, State& state, Events& events) {
    const Ruleset& rules = game.rules();
    PerPlayer<Holdings> held{};
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        held[player] = state.out[player] ? Holdings{} : holdings(game, state, player);
    }
    for (const Supremacy supremacy : kSupremacies) {
        settle_supremacy(state, held, supremacy, events);
    }
    PerPlayer<Score> bonus{};
    for (PlayerId player = 0; player < game.player_count() && game.adjusts(Adjusted::Vp); ++player) {
        bonus[player] = state.out[player] ? 0 : adjustment(game, Adjusted::Vp, {&state, player}, &events);
    }
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        award(rules, state, player, held[player], events);
        add_adjustment(state, player, bonus[player], events);
    }
}

bool declare_any_winners(const Game& game, State& state, Events& events) {
    const Ruleset& rules = game.rules();
    const auto qualifies = [&](PlayerId player) {
        if (rules.victory_when) {
            return game.holds(*rules.victory_when, {&state, player});
        }
        return state.vp[player] >= rules.victory_vp &&
               (!rules.victory_needs_capital || holdings(game, state, player).capitals > 0);
    };
    const auto anyone = [](PlayerId) { return true; };
    const bool last_round = rules.max_rounds > 0 && state.round >= rules.max_rounds;
    return declare_winners(game, state, Rule::ScoreVictory, qualifies, events) ||
           (last_round && declare_winners(game, state, Rule::ScoreLastRound, anyone, events));
}

}  // namespace dust
