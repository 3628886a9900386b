#include "checkers/readings/courses.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace dust {
namespace {

constexpr int kStopped = -1;
constexpr int kNotYet = -2;

// Readings that have taken the same course to the same state.
struct Party {
    int course = 0;
    int state = 0;  // or kStopped
};

struct Branch {
    StepResult result;
    Expectation seen;
    int answer = kNotYet;  // the same for all that look alike
    int state = kNotYet;
};

// Where one step leads from one state.
struct Fork {
    std::vector<Branch> branches;
    std::vector<int> branch_of_case;
};

// The place of the item that is like it, which is added if there is none.
template <class Item, class Alike>
int place_among(std::vector<Item>& items, const Item& item, Alike alike) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& one) { return alike(one, item); });
    const int place = static_cast<int>(found - items.begin());
    if (found == items.end()) {
        items.push_back(item);
    }
    return place;
}

// Numbers the courses and the states after one step, as parties reach them.
class CourseArrivals {
public:
    Party follow(const Party& party, Branch* branch) {
        if (branch == nullptr) {
            return {course(party, kStopped), kStopped};
        }
        if (branch->answer == kNotYet) {
            branch->answer = place_among(answers_, branch, [](const Branch* one, const Branch* other) {
                return one->result.shots == other->result.shots && one->result.same_ruling(other->result) &&
                       one->seen == other->seen;
            });
            branch->state =
                branch->result.stops ? kStopped : place_among(states_, branch->result.after, std::equal_to<>());
        }
        return {course(party, branch->answer), branch->state};
    }

    std::vector<State> take_states() { return std::move(states_); }

private:
    int course(const Party& party, int answer) {
        return courses_.try_emplace({party.course, answer}, static_cast<int>(courses_.size())).first->second;
    }

    std::vector<Branch*> answers_;
    std::vector<State> states_;
    std::map<std::pair<int, int>, int> courses_;
};

class SideBySide {
public:
    SideBySide(const Script& script, const ReadingSpace& space, int jobs)
        : script_(script),
          space_(space),
          games_(std::max(jobs, 1)),
          states_{State(script.scenario().game())},
          party_of_(space.size()) {}

    void play(int step, Verb verb) {
        if (!cases_.contains(verb)) {
            cases_.emplace(verb, space_.cases_for(verb, *script_.scenario().rules));
        }
        const ReadingSpace::Cases& cases = cases_.at(verb);
        std::vector<Fork> forks(states_.size());
        in_parallel(std::ssize(states_), static_cast<int>(games_.size()), [&](int worker, std::int64_t state) {
            if (!games_[worker]) {
                games_[worker] = std::make_unique<TrialGame>(script_.scenario());
            }
            forks[state] = fork_at(*games_[worker], step, states_[state], cases.readings);
            return true;
        });
        CourseArrivals arrivals;
        if (std::any_of(forks.begin(), forks.end(), [](const Fork& fork) { return fork.branches.size() > 1; })) {
            split(forks, cases.case_of, arrivals);
        } else {
            for (Party& party : parties_) {
                party = arrivals.follow(party, party.state == kStopped ? nullptr : forks[party.state].branches.data());
            }
        }
        states_ = arrivals.take_states();
    }

    std::vector<int> courses() const {
        std::vector<int> courses(party_of_.size());
        std::transform(party_of_.begin(), party_of_.end(), courses.begin(),
                       [&](int party) { return parties_[party].course; });
        return courses;
    }

private:
    Fork fork_at(TrialGame& trial, int step, const State& before, const std::vector<Reading>& readings) const {
        Fork fork;
        for (const Reading& reading : readings) {
            const Game& game = trial.under(reading);
            StepResult result = script_.play(game, step, before);
            const auto known = std::find_if(fork.branches.begin(), fork.branches.end(), [&](const Branch& one) {
                return one.result.shots == result.shots && one.result.same_ruling(result) &&
                       one.result.after == result.after;
            });
            fork.branch_of_case.push_back(static_cast<int>(known - fork.branches.begin()));
            if (known == fork.branches.end()) {
                Expectation seen = seen_after(game, result);
                fork.branches.push_back({std::move(result), std::move(seen)});
            }
        }
        return fork;
    }

    void split(std::vector<Fork>& forks, const std::vector<int>& case_of, CourseArrivals& arrivals) {
        std::size_t widest = 0;
        for (const Fork& fork : forks) {
            widest = std::max(widest, fork.branches.size());
        }
        std::vector<Party> parts;
        std::vector<int> part_of(parties_.size() * widest, kNotYet);
        for (std::size_t reading = 0; reading < party_of_.size(); ++reading) {
            int& number = party_of_[reading];
            const Party& party = parties_[number];
            Fork* fork = party.state == kStopped ? nullptr : &forks[party.state];
            const int branch = fork == nullptr ? 0 : fork->branch_of_case[case_of[reading]];
            int& part = part_of[number * widest + branch];
            if (part == kNotYet) {
                part = static_cast<int>(parts.size());
                parts.push_back(arrivals.follow(party, fork == nullptr ? nullptr : &fork->branches[branch]));
            }
            number = part;
        }
        parties_ = std::move(parts);
    }

    const Script& script_;
    const ReadingSpace& space_;
    std::vector<std::unique_ptr<TrialGame>> games_;  // by worker
    std::map<Verb, ReadingSpace::Cases> cases_;
    std::vector<State> states_;
    std::vector<Party> parties_{Party{}};
    std::vector<int> party_of_;  // by reading
};

}  // namespace

std::vector<int> courses_of(const Script& script, const ReadingSpace& space, int jobs, const Progress& progress) {
    SideBySide all(script, space, jobs);
    all.play(0, Verb::End);  // the start begins a phase, as an `end` does
    for (int step = 1; step <= script.last_step(); ++step) {
        if (const std::optional<Action>& action = script.action(step)) {
            all.play(step, action->verb());
        } else if (script.sets(step)) {
            all.play(step, Verb::End);  // any verb will do, since no guess bears on it
        }
        if (progress) {
            progress(step, script.last_step());
        }
    }
    return all.courses();
}

}  // namespace dust
