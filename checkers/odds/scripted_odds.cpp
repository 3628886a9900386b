#include "checkers/odds/scripted_odds.hpp"

#include <cmath>

#include "checkers/odds/chain.hpp"
#include "checkers/odds/loop_solver.hpp"
#include "checkers/odds/scripts.hpp"

namespace dust {
namespace {

// Nothing if too much of the battle lies past the horizon, where one is `followed`.
std::optional<Odds> odds_within(RollGraph graph, std::optional<int> horizon, Policy policy, const Progress& progress) {
    constexpr double kPromiseKept = 1e-9;
    const auto is_past = [&](const RollNode& node) { return horizon && node.battle.has_counted(*horizon); };
    for (RollNode& node : graph.nodes) {
        node.branches.resize(is_past(node) ? 0 : node.branches.size());
    }
    LoopSolver solver(graph, progress);
    const double promised = policy == Policy::Optimal ? solver.choose_best() : 0;
    const std::vector<double> ends = solver.ends();
    Odds odds;
    double past = 0;
    for (std::size_t node = 0; node < ends.size(); ++node) {
        if (is_past(graph.nodes[node])) {
            past += ends[node];
        } else if (ends[node] > 0) {
            add_ending(odds, graph.nodes[node].battle, ends[node]);
        }
    }
    if (policy == Policy::Optimal && std::abs(odds[Outcome::Captured] - promised) > kPromiseKept) {
        throw BattleUnsolved(msg("odds.no-best-play"));
    }
    return past < kNegligible ? std::optional(std::move(odds)) : std::nullopt;
}

}  // namespace

Odds scripted_odds(const Game& game, const State& state, Policy policy, const Progress& progress) {
    Odds odds = solve_to_horizon(game.rules(), battle_may_read_misses(game.rules()), [&](int horizon, bool followed) {
        return odds_within(roll_graph(game, state, policy, horizon, kMostChainStates, progress),
                           followed ? std::optional(horizon) : std::nullopt, policy, progress);
    });
    complete_odds(game, state, odds);
    return odds;
}

}  // namespace dust
