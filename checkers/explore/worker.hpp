#pragma once

#include <atomic>
#include <exception>

#include "checkers/explore/store.hpp"
#include "checkers/explore/successors.hpp"
#include "checkers/stopwatch.hpp"

namespace dust {

// A run of states to expand, and what came of it. Transitions are numbered from 1 within it.
struct SearchTask {
    StateRef first = 0;
    StateRef end = 0;

    std::vector<char> found;  // the states that the store lacks, packed one after another
    struct Discovery {
        std::size_t length;
        std::uint64_t hash;
        StateRef parent;
        std::int64_t transition;
    };
    std::vector<Discovery> discoveries;            // one for each of them
    std::int64_t transitions = 0;                  // if it stopped early, up to the one that stopped it
    bool dropped = false;                          // it must be run again
    SearchEnd end_of_search = SearchEnd::Covered;  // a witness leads to the last discovery
    std::optional<Breach> breach;
    StateRef breach_parent = 0;
    std::optional<Action> breach_action;  // if it is a transition that breaks an invariant
    std::exception_ptr error;
};

// What the tasks that run together share.
struct SearchBatch {
    const StateStore& store;
    std::int64_t room_for_states = 0;
    std::int64_t room_for_transitions = 0;
    std::atomic<std::int64_t> discoveries = 0;
    std::atomic<std::int64_t> first_to_stop = std::numeric_limits<std::int64_t>::max();
};

// Runs tasks on one thread. It only reads the store.
class SearchWorker {
public:
    SearchWorker(const Game& game, const State& root, const SearchOptions& options, const Stopwatch& clock);

    void run(SearchBatch& batch, std::int64_t number, SearchTask& task);
    // Found, Refuted, or Covered if the state is neither.
    SearchEnd judge(const State& state) const;
    // The first action that leads from one packed state to the other.
    Action action_between(std::string_view parent, std::string_view child);

private:
    struct Pending {
        std::size_t start;
        SearchTask::Discovery state;
    };

    bool try_action(StateRef parent, const Action& action);
    bool out_of_time() const { return clock_.seconds() > options_.limits.seconds; }
    bool may_go_on();
    bool look_up_pending();
    bool examine(std::string_view packed);

    Game game_;
    const SearchOptions& options_;
    const Stopwatch& clock_;
    bool has_expressions_;  // which can make any action or state slow, so the clock is read at each
    Successors successors_;
    InvariantChecker invariants_;
    State judged_;
    StateStore seen_;  // by the task at hand
    std::vector<char> buffer_;
    std::size_t buffered_ = 0;
    std::vector<Pending> pending_;
    std::int64_t tried_ = 0;
    std::int64_t number_ = 0;
    SearchBatch* batch_ = nullptr;
    SearchTask* task_ = nullptr;
};

}  // namespace dust
