#pragma once

#include "checkers/odds/roll_graph.hpp"

namespace dust {

// Adds to a solver's count of its steps, and reports progress now and then. Throws BattleTooLarge past the limit.
void count_solver_steps(std::size_t& count, std::size_t steps, const Progress& progress);

// Solves a graph with loops of any shape.
class LoopSolver {
public:
    LoopSolver(RollGraph& graph, const Progress& progress) : nodes_(graph.nodes), progress_(progress) { sort_nodes(); }

    // Moves the best choice of each branch to its front, and gives the chance of a capture that they promise.
    double choose_best();

    // The chance of ending in each node, or of never getting past it.
    std::vector<double> ends();
    // After `ends`: the chance of coming to each node, less some of the ways that lead back round a loop.
    const std::vector<double>& reached() const { return reached_; }

private:
    using Exits = std::vector<std::pair<int, double>>;

    Exits exits_from(int place);
    void sort_nodes();

    std::vector<RollNode>& nodes_;
    const Progress& progress_;
    std::vector<int> order_;
    std::vector<int> places_;   // of each node in that order
    std::vector<Exits> exits_;  // from place to place
    std::vector<double> reached_;
    std::size_t steps_ = 0;
};

}  // namespace dust
