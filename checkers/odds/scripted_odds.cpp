#include "checkers/odds/scripted_odds.hpp"

#include <cmath>
#include <map>

#include "checkers/odds/chain.hpp"
#include "checkers/odds/roll_graph.hpp"
#include "checkers/odds/scripts.hpp"
#include "dsl/lua/tokens.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// By naming it, or by handing the whole `battle` on.
bool may_read_misses(const Expression* expression) {
    const std::vector<Token> tokens = tokenize(expression->code);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : "";
        if (same_word(tokens[i].text, "misses") || (tokens[i].text == "battle" && next != "." && next != "and")) {
            return true;
        }
    }
    return false;
}

// Solves a graph with loops of any shape.
class LoopSolver {
public:
    LoopSolver(RollGraph& graph, const Progress& progress) : nodes_(graph.nodes), progress_(progress) { sort_nodes(); }

    // Moves the best choice of each branch to its front, and gives the chance of a capture that they promise.
    // The chances rise from 0 until they stand still, which takes one sweep where there is no loop.
    double choose_best() {
        constexpr double kStill = 1e-15;
        std::vector<double> captures(nodes_.size());
        for (double rise = 1; rise > kStill;) {
            rise = 0;
            for (auto node = order_.rbegin(); node != order_.rend(); ++node) {
                double capture = nodes_[*node].battle.outcome == Outcome::Captured ? 1 : 0;
                for (const RollBranch& branch : nodes_[*node].branches) {
                    capture += branch.p * captures[branch.choices[best_choice(branch, captures)].to];
                    count_steps(branch.choices.size());
                }
                rise = std::max(rise, capture - captures[*node]);
                captures[*node] = std::max(captures[*node], capture);
            }
        }
        for (RollNode& node : nodes_) {
            for (RollBranch& branch : node.branches) {
                std::swap(branch.choices.front(), branch.choices[best_choice(branch, captures)]);
            }
        }
        return captures[0];
    }

    // The chance of ending in each node, or of never getting past it.
    std::vector<double> ends() {
        exits_.assign(order_.size(), {});
        std::vector<double> chances(nodes_.size());
        chances[0] = 1;
        for (int place = 0; place < std::ssize(order_); ++place) {
            exits_[place] = exits_from(place);
            const double p = exits_[place].empty() ? 0 : std::exchange(chances[order_[place]], 0);
            for (const auto& [to, share] : exits_[place]) {
                chances[order_[to]] += p * share;
            }
        }
        return chances;
    }

private:
    using Exits = std::vector<std::pair<int, double>>;

    void count_steps(std::size_t steps) {
        constexpr std::size_t kMostSteps = 500'000'000;
        constexpr std::size_t kBetweenReports = 1'000'000;
        if (progress_ && steps_ % kBetweenReports + steps >= kBetweenReports) {
            progress_(std::ssize(nodes_), 0);
        }
        if ((steps_ += steps) > kMostSteps) {
            throw BattleTooLarge(kMostSteps, msg("odds-limit.transitions"));
        }
    }

    // Where play first gets to a later place, or to an end. A way back is replaced by the exits that it leads to.
    Exits exits_from(int place) {
        constexpr std::size_t kStepsForAnExit = 20;
        std::map<int, double> ways;
        for (const RollBranch& branch : nodes_[order_[place]].branches) {
            ways[places_[branch.choices.front().to]] += branch.p;
        }
        for (auto way = ways.begin(); way != ways.end() && way->first < place;) {
            const Exits& onward = exits_[way->first];
            for (const auto& [to, share] : onward) {
                ways[to] += way->second * share;
            }
            count_steps(onward.size() * kStepsForAnExit);
            way = onward.empty() ? std::next(way) : ways.erase(way);
        }
        ways.erase(place);
        std::erase_if(ways, [](const auto& way) { return way.second == 0; });
        double all = 0;
        for (const auto& way : ways) {
            all += way.second;
        }
        Exits exits(ways.begin(), ways.end());
        for (auto& exit : exits) {
            exit.second /= all;
        }
        return exits;
    }

    // Each comes before those that it leads to, except round a loop.
    void sort_nodes() {
        std::vector<bool> seen(nodes_.size());
        for (std::vector<std::pair<int, bool>> open{{0, false}}; !open.empty();) {
            const auto [node, done] = open.back();
            open.pop_back();
            if (done) {
                order_.push_back(node);
            } else if (!seen[node]) {
                seen[node] = true;
                open.emplace_back(node, true);
                for (const RollBranch& branch : nodes_[node].branches) {
                    for (const RollChoice& choice : branch.choices) {
                        open.insert(open.end(), seen[choice.to] ? 0 : 1, {choice.to, false});
                    }
                }
            }
        }
        std::reverse(order_.begin(), order_.end());
        places_.resize(nodes_.size());
        for (int place = 0; place < std::ssize(order_); ++place) {
            places_[order_[place]] = place;
        }
    }

    std::vector<RollNode>& nodes_;
    const Progress& progress_;
    std::vector<int> order_;
    std::vector<int> places_;   // of each node in that order
    std::vector<Exits> exits_;  // from place to place
    std::size_t steps_ = 0;
};

// Nothing if too much of the battle lies past the horizon, where one is `followed`.
std::optional<Odds> odds_within(RollGraph graph, std::optional<int> horizon, Policy policy, const Progress& progress) {
    constexpr double kPromiseKept = 1e-9;
    const auto is_past = [&](const RollNode& node) {
        return horizon && std::max(node.battle.misses.attacker, node.battle.misses.defender) >= *horizon;
    };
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
        throw InputError("", msg("odds.no-best-play"));
    }
    return past < kNegligible ? std::optional(std::move(odds)) : std::nullopt;
}

}  // namespace

Odds scripted_odds(const Game& game, const State& state, Policy policy, const Progress& progress) {
    const std::vector<const Expression*> expressions = expressions_of_battle(game.rules());
    const bool reads_misses = std::any_of(expressions.begin(), expressions.end(), may_read_misses);
    Odds odds = solve_to_horizon(game.rules(), reads_misses, [&](int horizon, bool followed) {
        return odds_within(roll_graph(game, state, policy, horizon, kMostChainStates, progress),
                           followed ? std::optional(horizon) : std::nullopt, policy, progress);
    });
    complete_odds(game, state, odds);
    return odds;
}

}  // namespace dust
