#pragma once

#include "checkers/odds/roll_graph.hpp"

namespace dust {

// Finds best play in a graph with retreats, where play may go round in loops. Payoffs are in units of `scale`.
class GameSolver {
public:
    GameSolver(const Game& game, const RollGraph& graph, double worth, double scale, const Progress& progress);

    // The payoff of the start. A node that has no branches is worth what stopping there gives, and `bonus` if its
    // battle is still open and has counted `horizon` misses.
    double solve(int horizon, double bonus);

    // After `solve`. Of equally good choices it is the first, or with `earliest` the one that was the first to be
    // best: in a loop, putting a retreat off for ever can look as good as making it.
    const RollChoice& choice(int node, std::size_t branch, bool earliest) const;

private:
    double payoff_after(const RollBranch& branch, const RollChoice& choice) const;
    std::size_t best_of(const RollBranch& branch) const;
    double improve(int node);
    void find_loops();

    const Game& game_;
    const RollGraph& graph_;
    double worth_;
    double scale_;
    const Progress& progress_;
    std::vector<std::vector<int>> loops_;  // each after all that it leads to; a node in no loop is one by itself
    std::vector<double> payoffs_;
    std::vector<std::size_t> first_branch_;  // of each node, into `earliest_`
    std::vector<std::size_t> earliest_;
    std::size_t steps_ = 0;
};

}  // namespace dust
