#include "checkers/odds/loop_solver.hpp"

#include <map>
#include <utility>

namespace dust {

void count_solver_steps(std::size_t& count, std::size_t steps, const Progress& progress) {
    constexpr std::size_t kMostSteps = 500'000'000;
    constexpr std::size_t kBetweenReports = 1'000'000;
    if (progress && count % kBetweenReports + steps >= kBetweenReports) {
        progress(static_cast<std::int64_t>(count), 0);
    }
    if ((count += steps) > kMostSteps) {
        throw BattleTooLarge(kMostSteps, msg("odds-limit.transitions"));
    }
}

// The chances rise from 0 until they stand still, which takes one sweep where there is no loop.
double LoopSolver::choose_best() {
    constexpr double kStill = 1e-15;
    std::vector<double> captures(nodes_.size());
    for (double rise = 1; rise > kStill;) {
        rise = 0;
        for (auto node = order_.rbegin(); node != order_.rend(); ++node) {
            double capture = nodes_[*node].battle.outcome == Outcome::Captured ? 1 : 0;
            for (const RollBranch& branch : nodes_[*node].branches) {
                capture += branch.p * captures[branch.choices[best_choice(branch, captures)].to];
                count_solver_steps(steps_, branch.choices.size(), progress_);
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

std::vector<double> LoopSolver::ends() {
    exits_.assign(order_.size(), {});
    std::vector<double> chances(nodes_.size());
    chances[0] = 1;
    reached_.resize(nodes_.size());
    for (int place = 0; place < std::ssize(order_); ++place) {
        exits_[place] = exits_from(place);
        reached_[order_[place]] = chances[order_[place]];
        const double p = exits_[place].empty() ? 0 : std::exchange(chances[order_[place]], 0);
        for (const auto& [to, share] : exits_[place]) {
            chances[order_[to]] += p * share;
        }
    }
    return chances;
}

// Where play first gets to a later place, or to an end. A way back is replaced by the exits that it leads to.
LoopSolver::Exits LoopSolver::exits_from(int place) {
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
        count_solver_steps(steps_, onward.size() * kStepsForAnExit, progress_);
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
void LoopSolver::sort_nodes() {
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

}  // namespace dust
