#include "checkers/odds/game_solver.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "checkers/odds/loop_solver.hpp"
#include "checkers/odds/retreat_rules.hpp"

namespace dust {

GameSolver::GameSolver(const Game& game, const RollGraph& graph, double worth, double scale, const Progress& progress)
    : game_(game), graph_(graph), worth_(worth), scale_(scale), progress_(progress), first_branch_{0} {
    for (const RollNode& node : graph.nodes) {
        first_branch_.push_back(first_branch_.back() + node.branches.size());
    }
    find_loops();
}

// Tarjan's strongly connected components, without recursion.
void GameSolver::find_loops() {
    constexpr int kUnseen = -1;
    constexpr int kPlaced = std::numeric_limits<int>::max();
    struct Visit {
        int node = 0;
        int depth = 0;  // in `open`
        std::size_t branch = 0;
        std::size_t choice = 0;
    };
    std::vector<int> lowest(graph_.nodes.size(), kUnseen);
    std::vector<int> open{0};
    lowest[0] = 0;
    for (std::vector<Visit> path{{}}; !path.empty();) {
        Visit& visit = path.back();
        const std::vector<RollBranch>& branches = graph_.nodes[visit.node].branches;
        if (visit.branch == branches.size()) {
            if (lowest[visit.node] == visit.depth) {
                for (const int node : loops_.emplace_back(open.rbegin(), open.rend() - visit.depth)) {
                    lowest[node] = kPlaced;
                }
                open.resize(visit.depth);
            }
            path.pop_back();
        } else if (const int next = branches[visit.branch].choices[visit.choice].to; lowest[next] == kUnseen) {
            lowest[next] = static_cast<int>(open.size());
            open.push_back(next);
            path.push_back({next, lowest[next]});
        } else {
            lowest[visit.node] = std::min(lowest[visit.node], lowest[next]);
            if (++visit.choice == branches[visit.branch].choices.size()) {
                visit.choice = 0;
                ++visit.branch;
            }
        }
    }
}

double GameSolver::payoff_after(const RollBranch& branch, const RollChoice& choice) const {
    const UnitId unit = choice.retreat.unit;
    const int kept = unit != kNoUnit && graph_.retreats == Retreats::Forgotten ? game_.unit(unit).cost : 0;
    return payoffs_[choice.to] + (branch.retreating == Side::Attacker ? kept : -kept) / scale_;
}

std::size_t GameSolver::best_of(const RollBranch& branch) const {
    return best_choice(branch, [&](const RollChoice& choice) { return payoff_after(branch, choice); });
}

// Gives how far the node's payoff has moved.
double GameSolver::improve(int node) {
    const std::vector<RollBranch>& branches = graph_.nodes[node].branches;
    double payoff = branches.empty() ? payoffs_[node] : 0;
    for (std::size_t index = 0; index < branches.size(); ++index) {
        const RollBranch& branch = branches[index];
        const std::size_t best = best_of(branch);
        const double value = payoff_after(branch, branch.choices[best]);
        std::size_t& earliest = earliest_[first_branch_[node] + index];
        earliest = std::abs(payoff_after(branch, branch.choices[earliest]) - value) > kTie ? best : earliest;
        payoff += branch.p * value;
        count_solver_steps(steps_, branch.choices.size(), progress_);
    }
    return std::abs(std::exchange(payoffs_[node], payoff) - payoff);
}

double GameSolver::solve(int horizon, double bonus) {
    constexpr double kStill = 1e-15;
    payoffs_.clear();
    earliest_.assign(first_branch_.back(), 0);
    for (const RollNode& node : graph_.nodes) {
        const BySide<Units> kept = graph_.survivors(node.battle);
        const BySide<int> points{game_.total(kept.attacker, &UnitType::cost),
                                 game_.total(kept.defender, &UnitType::cost)};
        payoffs_.push_back(payoff_of(points, node.battle.outcome, worth_) / scale_ +
                           (node.battle.has_counted(horizon) ? bonus : 0));
    }
    // Each loop starts from what staying in it for ever would give, and is played until its payoffs stand still.
    for (const std::vector<int>& loop : loops_) {
        for (double moved = 1; moved > kStill;) {
            moved = 0;
            for (const int node : loop) {
                const double by = improve(node);
                moved = std::max(moved, by / std::max(1.0, std::abs(payoffs_[node])));
            }
        }
    }
    return payoffs_[0];
}

const RollChoice& GameSolver::choice(int node, std::size_t branch, bool earliest) const {
    const RollBranch& of = graph_.nodes[node].branches[branch];
    return of.choices[earliest ? earliest_[first_branch_[node] + branch] : best_of(of)];
}

}  // namespace dust
