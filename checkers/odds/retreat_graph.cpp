#include "checkers/odds/retreat_graph.hpp"

#include <cmath>
#include <limits>
#include <map>

#include "checkers/odds/game_solver.hpp"
#include "checkers/odds/loop_solver.hpp"
#include "checkers/odds/retreat_rules.hpp"
#include "checkers/odds/scripts.hpp"

namespace dust {
namespace {

constexpr int kMostRetreatStates = 500'000;

// What best play leaves of a graph: one choice in each branch, and the nodes that those come to.
class PlayedGraph {
public:
    // A node also tells which units `counted` has retreated, if that is one side and the graph forgets them.
    PlayedGraph(const RollGraph& graph, const GameSolver& solver, bool earliest, Side counted) {
        number(graph, 0, {});
        for (std::size_t done = 0; done < origins_.size(); ++done) {
            const auto [node, retreated] = origins_[done];
            for (std::size_t index = 0; index < graph.nodes[node].branches.size(); ++index) {
                const RollBranch& branch = graph.nodes[node].branches[index];
                RollChoice choice = solver.choice(node, index, earliest);
                const bool counts = choice.retreat.unit != kNoUnit && branch.retreating == counted &&
                                    graph.retreats == Retreats::Forgotten;
                choice.to =
                    number(graph, choice.to, counts ? retreated + Units::of(choice.retreat.unit, 1) : retreated);
                played.nodes[done].branches.push_back({branch.hits, branch.p, {choice}, branch.retreating});
            }
        }
    }

    const Units& retreated(std::size_t node) const { return origins_[node].second; }

    RollGraph played;

private:
    using Origin = std::pair<int, Units>;
    struct OriginOrder {
        bool operator()(const Origin& one, const Origin& other) const {
            return one.first != other.first ? one.first < other.first : larger(one.second, other.second);
        }
    };

    int number(const RollGraph& graph, int node, const Units& retreated) {
        const auto [entry, added] = numbers_.try_emplace({node, retreated}, static_cast<int>(origins_.size()));
        if (added) {
            origins_.push_back(entry->first);
            played.nodes.push_back({graph.nodes[node].battle});
        }
        if (origins_.size() > kMostRetreatStates) {
            throw BattleTooLarge(kMostRetreatStates, msg("odds-limit.states"));
        }
        return entry->second;
    }

    std::vector<Origin> origins_;
    std::map<Origin, int, OriginOrder> numbers_;
};

Side decider_in(const RollNode& node) {
    return node.branches.empty() ? Side::Both : node.branches.front().retreating;
}

// All that the side which decides at a node retreats from there on. It moves the node past that.
Withdrawal withdrawal_from(const RollGraph& played, int& node) {
    Withdrawal withdrawal;
    for (const Side side = decider_in(played.nodes[node]); decider_in(played.nodes[node]) == side;) {
        const RollChoice& choice = played.nodes[node].branches.front().choices.front();
        node = choice.to;
        if (choice.retreat.unit == kNoUnit) {
            break;
        }
        withdrawal.to = withdrawal.units.empty() ? choice.retreat.to : withdrawal.to;
        // House rules can bring units back, so that retreats never end.
        if (++withdrawal.units[choice.retreat.unit] == kMaxCount) {
            break;
        }
    }
    return withdrawal;
}

void note_decisions(const RollGraph& played, const std::vector<double>& reached, BySide<Adviser>& advisers) {
    // A side's retreats in a row are one decision.
    std::vector<bool> begins(played.nodes.size());
    for (const RollNode& node : played.nodes) {
        for (const RollBranch& branch : node.branches) {
            const int next = branch.choices.front().to;
            begins[next] = begins[next] || decider_in(played.nodes[next]) != branch.retreating;
        }
    }
    int first = 0;
    for (const Side side : kSides) {
        if (decider_in(played.nodes[first]) == side) {
            begins[first] = false;
            advisers[side].note_first(withdrawal_from(played, first));
        }
    }
    for (int node = 0; node < std::ssize(played.nodes); ++node) {
        if (const Side side = decider_in(played.nodes[node]); begins[node] && side != Side::Both) {
            const BattleState& battle = played.nodes[node].battle;
            int after = node;
            advisers[side].note(
                {battle.units, battle.to_roll, battle.misses, withdrawal_from(played, after), reached[node]});
        }
    }
}

// `value` is the payoff that the play comes to.
Forecast follow_best_play(const Game& game, const RollGraph& graph, const GameSolver& solver, bool earliest,
                          int horizon, double worth, const Progress& progress) {
    Forecast forecast;
    BySide<Adviser> advisers{Adviser(game, Side::Attacker), Adviser(game, Side::Defender)};
    for (const Side counted : {Side::Both, Side::Attacker, Side::Defender}) {
        PlayedGraph best(graph, solver, earliest, counted);
        LoopSolver chances(best.played, progress);
        const std::vector<double> ends = chances.ends();
        for (std::size_t node = 0; node < ends.size(); ++node) {
            const BattleState& ending = best.played.nodes[node].battle;
            const double p = ends[node];
            if (p == 0 || ending.has_counted(horizon)) {
                continue;
            }
            if (counted == Side::Both) {
                forecast.odds[ending.outcome] += p;
                forecast.value += ending.outcome == Outcome::Captured ? p * worth : 0;
            } else {
                const Units kept = graph.survivors(ending)[counted] + best.retreated(node);
                forecast.odds.survivors[counted].push_back({kept, p});
                advisers[counted].note_retreated(kept - ending.units[counted], p);
                forecast.value += (counted == Side::Attacker ? p : -p) * game.total(kept, &UnitType::cost);
            }
        }
        if (counted == Side::Both) {
            note_decisions(best.played, chances.reached(), advisers);
        }
    }
    forecast.advice = {std::move(advisers.attacker).advice(), std::move(advisers.defender).advice()};
    return forecast;
}

}  // namespace

Forecast retreat_graph_forecast(const Game& game, const State& state, Policy policy, double worth,
                                const Progress& progress) {
    const Retreats retreats =
        rule_that_sees_the_retreated(game, state) != nullptr ? Retreats::Followed : Retreats::Forgotten;
    const double scale = payoff_scale(game, state, worth);
    const auto solve = [&](int horizon, bool followed) -> std::optional<Forecast> {
        constexpr double kPromiseKept = 1e-10;
        constexpr double kOutweighs = 4;
        RollGraph graph = roll_graph(game, state, policy, horizon, kMostRetreatStates, progress, retreats);
        const int edge = followed ? horizon : std::numeric_limits<int>::max();
        for (RollNode& node : graph.nodes) {
            node.branches.resize(node.battle.has_counted(edge) ? 0 : node.branches.size());
        }
        GameSolver solver(game, graph, worth, scale, progress);
        // The horizon is far enough once it makes no difference which side gains by passing it.
        if (followed && solver.solve(edge, kOutweighs) - solver.solve(edge, -kOutweighs) > kNegligible) {
            return std::nullopt;
        }
        const double promised = solver.solve(edge, 0);
        for (const bool earliest : {false, true}) {
            Forecast forecast = follow_best_play(game, graph, solver, earliest, edge, worth, progress);
            if (std::abs(forecast.value / scale - promised) < kPromiseKept) {
                return forecast;
            }
        }
        throw BattleUnsolved(msg("odds.no-best-retreats"));
    };
    return solve_to_horizon(game.rules(), battle_may_read_misses(game.rules(), true), solve);
}

}  // namespace dust
