#include "checkers/odds/chain.hpp"

#include "checkers/odds/roll_graph.hpp"
#include "checkers/odds/underflow.hpp"

namespace dust {
namespace {

// Only misses lead round in a circle, and it is of one roll at sea or two on land. With each circle replaced by the
// ways out of it, no state can come twice.
class ChainSolver {
public:
    explicit ChainSolver(RollGraph& graph) : nodes_(graph.nodes), chance_(graph.nodes.size()) { sort_nodes(); }

    // Moves the best choice of each branch to its front.
    void choose_best() {
        std::vector<double> captures(nodes_.size());
        for (auto node = order_.rbegin(); node != order_.rend(); ++node) {
            captures[*node] = nodes_[*node].battle.outcome == Outcome::Captured ? 1 : 0;
            for_each_exit(*node, [&](RollBranch& branch, double p) {
                std::swap(branch.choices.front(), branch.choices[best_choice(branch, captures)]);
                captures[*node] += p * captures[branch.choices.front().to];
            });
        }
    }

    // The chance of ending in each node.
    std::vector<double> ends() {
        std::vector<double> ends(nodes_.size());
        chance_[0] = 1;
        for (const int node : order_) {
            ends[node] = chance_[node];
            for_each_exit(node, [&](const RollBranch& branch, double p) {
                ends[node] = 0;
                chance_[branch.choices.front().to] += p * chance_[node];
            });
        }
        return ends;
    }

    // The chance, after `ends`, of a battle that counts `misses` and still comes to an end.
    double chance_of_ending_after(int misses) {
        std::vector<double> ending(nodes_.size());
        double sum = 0;
        for (auto node = order_.rbegin(); node != order_.rend(); ++node) {
            const BattleState& battle_state = nodes_[*node].battle;
            ending[*node] = battle_state.outcome == kEndless ? 0 : 1;
            for_each_exit(*node, [&](const RollBranch& branch, double p) {
                ending[*node] += p * ending[branch.choices.front().to];
            });
            if (std::max(battle_state.misses.attacker, battle_state.misses.defender) >= misses) {
                sum += chance_[*node] * ending[*node];
            }
        }
        return sum;
    }

private:
    const RollBranch* miss_of(int node) const {
        const std::vector<RollBranch>& branches = nodes_[node].branches;
        return !branches.empty() && branches.front().hits == BySide<int>{} ? &branches.front() : nullptr;
    }

    template <class Visit>
    void for_each_exit(int node, Visit visit) {
        const RollBranch* miss = miss_of(node);
        const int partner = miss != nullptr ? miss->choices.front().to : node;
        const RollBranch* back = miss != nullptr ? miss_of(partner) : nullptr;
        const bool circle = back != nullptr && back->choices.front().to == node;
        const auto visit_from = [&](int from, double weight) {
            for (std::size_t i = circle ? 1 : 0; i < nodes_[from].branches.size(); ++i) {
                visit(nodes_[from].branches[i], weight * nodes_[from].branches[i].p);
            }
        };
        const double laps = circle ? 1 / (1 - miss->p * back->p) : 1;
        visit_from(node, laps);
        if (circle) {
            visit_from(partner, laps * miss->p);
        }
    }

    void sort_nodes() {
        std::vector<int> waiting(nodes_.size());
        const auto for_each_next = [&](int node, auto visit) {
            for_each_exit(node, [&](const RollBranch& branch, double /*p*/) {
                std::for_each(branch.choices.begin(), branch.choices.end(), visit);
            });
        };
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            for_each_next(node, [&](const RollChoice& choice) { ++waiting[choice.to]; });
        }
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            if (waiting[node] == 0) {
                order_.push_back(node);
            }
        }
        for (std::size_t done = 0; done < order_.size(); ++done) {
            for_each_next(order_[done], [&](const RollChoice& choice) {
                if (--waiting[choice.to] == 0) {
                    order_.push_back(choice.to);
                }
            });
        }
    }

    std::vector<RollNode>& nodes_;
    std::vector<int> order_;
    std::vector<double> chance_;
};

// Keeps what the choices that were made can reach.
BattleChain chain_of(const RollGraph& graph, const std::vector<double>& ends) {
    BattleChain chain;
    std::vector<int> kept{0};
    std::vector<int> number(graph.nodes.size(), -1);
    number[0] = 0;
    for (std::size_t done = 0; done < kept.size(); ++done) {
        const RollNode& node = graph.nodes[kept[done]];
        ChainState state{node.battle, {}, ends[kept[done]]};
        for (const RollBranch& branch : node.branches) {
            const int to = branch.choices.front().to;
            if (number[to] < 0) {
                number[to] = static_cast<int>(kept.size());
                kept.push_back(to);
            }
            state.edges.push_back({number[to], branch.hits, branch.p});
        }
        if (state.ends_here > 0) {
            add_ending(chain.odds, node.battle, state.ends_here);
        }
        chain.states.push_back(std::move(state));
    }
    return chain;
}

}  // namespace

BattleChain battle_chain(const Game& game, const State& state, Policy policy, int most_states,
                         const Progress& progress) {
    const auto solve = [&](int horizon, bool followed) -> std::optional<BattleChain> {
        RollGraph graph = roll_graph(game, state, policy, horizon, most_states, progress);
        ChainSolver solver(graph);
        if (policy == Policy::Optimal) {
            solver.choose_best();
        }
        BattleChain chain = chain_of(graph, solver.ends());
        // A battle that seems endless may only be waiting for a higher count.
        const bool settled =
            !followed || (solver.chance_of_ending_after(horizon) < kNegligible && chain.odds[kEndless] == 0);
        return settled ? std::optional(std::move(chain)) : std::nullopt;
    };
    watch_for_underflow();
    BattleChain chain = solve_to_horizon(game.rules(), rolls_depend_on_misses(game.rules()), solve);
    complete_odds(game, state, chain.odds);
    return chain;
}

}  // namespace dust
