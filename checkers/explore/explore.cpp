#include "checkers/explore/explore.hpp"

#include <algorithm>
#include <utility>

#include "checkers/explore/worker.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Threads expand runs of the queue while the store stands still. One thread then adds what they found, in the order
// of the queue, so the states, the counts and the witness are those of a search on one thread.
class BreadthFirstSearch {
public:
    BreadthFirstSearch(const Game& game, const State& root, const SearchOptions& options)
        : game_(game), root_(root), options_(options), workers_(options.jobs) {}

    SearchResult run() && {
        const Packer packer(game_, root_);
        std::vector<char> buffer(packer.most_bytes_after(root_));
        const std::string_view packed = text_between(buffer.data(), packer.pack(root_, false, buffer.data()));
        store_.add(packed, StateStore::hash_of(packed), 0);
        result_.end = worker_at(0).judge(root_);
        while (result_.complete() && next_ != store_.end() && options_.scope.depth != result_.depth) {
            const StateRef level_end = store_.end();
            while (result_.complete() && next_ != level_end) {
                run_batch(level_end);
            }
            result_.depth += result_.complete() && store_.end() != level_end ? 1 : 0;
        }
        result_.states = store_.count();
        result_.bytes = store_.bytes();
        return std::move(result_);
    }

private:
    static constexpr int kTasksForAJob = 64;
    static constexpr int kLongestTask = 256;
    static constexpr std::int64_t kTransitionsForATask = 4'000;
    static constexpr std::int64_t kDiscoveriesForAJob = 16'000;

    SearchWorker& worker_at(int worker) {
        if (!workers_[worker]) {
            workers_[worker] = std::make_unique<SearchWorker>(game_, root_, options_, clock_);
        }
        return *workers_[worker];
    }

    std::vector<SearchTask> plan_tasks(StateRef level_end) const {
        std::vector<SearchTask> tasks;
        for (StateRef ref = next_; ref != level_end && std::ssize(tasks) < kTasksForAJob * options_.jobs;) {
            SearchTask& task = tasks.emplace_back();
            task.first = ref;
            for (int taken = 0; taken < task_length_ && ref != level_end;) {
                const StateStore::Record record = store_.at(ref);
                taken += Packer::is_last(record.packed) ? 0 : 1;
                ref = record.next;
            }
            task.end = ref;
            task.dropped = true;
        }
        return tasks;
    }

    void run_batch(StateRef level_end) {
        std::vector<SearchTask> tasks = plan_tasks(level_end);
        SearchBatch batch{store_, options_.limits.states - store_.count(),
                          options_.limits.transitions - result_.transitions};
        std::atomic<std::int64_t> transitions = 0;
        in_parallel(std::ssize(tasks), options_.jobs, [&](int worker, std::int64_t number) {
            // Neighbours in the vector share cache lines, so each is worked on apart from it.
            SearchTask task = std::move(tasks[number]);
            task.dropped = false;
            worker_at(worker).run(batch, number, task);
            const bool stops = task.end_of_search != SearchEnd::Covered || task.error || task.dropped ||
                               (transitions += task.transitions) > batch.room_for_transitions;
            tasks[number] = std::move(task);
            for (auto first = batch.first_to_stop.load(); stops && number < first;) {
                batch.first_to_stop.compare_exchange_weak(first, number);
                first = batch.first_to_stop;
            }
            return !stops && batch.discoveries < kDiscoveriesForAJob * options_.jobs;
        });
        const std::int64_t before = result_.transitions;
        std::int64_t done = 0;
        for (; done < std::ssize(tasks) && !tasks[done].dropped && result_.complete(); ++done) {
            add_results(tasks[done]);
        }
        const std::int64_t each = (result_.transitions - before) / std::max<std::int64_t>(1, done * task_length_);
        task_length_ = static_cast<int>(
            std::clamp<std::int64_t>(kTransitionsForATask / (each + 1), 1, std::min(kLongestTask, 4 * task_length_)));
        if (options_.progress) {
            options_.progress(store_.count(), 0);
        }
    }

    void add_results(const SearchTask& task) {
        constexpr std::size_t kAhead = 8;
        const std::int64_t room = options_.limits.transitions - result_.transitions;
        const char* bytes = task.found.data();
        StateRef newest = 0;
        for (std::size_t i = 0; i < task.discoveries.size() && task.discoveries[i].transition <= room; ++i) {
            const SearchTask::Discovery& state = task.discoveries[i];
            const std::string_view packed(std::exchange(bytes, bytes + state.length), state.length);
            if (store_.count() == options_.limits.states && !store_.contains(packed, state.hash)) {
                result_.transitions += state.transition - 1;
                result_.end = SearchEnd::StateLimit;
                return;
            }
            store_.prefetch_slot(task.discoveries[std::min(i + kAhead, task.discoveries.size() - 1)].hash);
            newest = store_.end();
            store_.add(packed, state.hash, state.parent);
        }
        next_ = task.end;
        result_.transitions += std::min(room, task.transitions);
        result_.end = task.transitions > room ? SearchEnd::TransitionLimit : task.end_of_search;
        if (task.error && task.transitions <= room) {
            std::rethrow_exception(task.error);
        }
        if (result_.has_witness()) {
            result_.breach = task.breach;
            result_.witness = path_to(task.breach_action ? task.breach_parent : newest);
            if (task.breach_action) {
                result_.witness.push_back(*task.breach_action);
            }
        }
    }

    std::vector<Action> path_to(StateRef ref) {
        std::vector<Action> path;
        for (; ref != 0; ref = store_.at(ref).parent) {
            path.push_back(worker_at(0).action_between(store_.at(store_.at(ref).parent).packed, store_.at(ref).packed));
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    const Game& game_;
    const State& root_;
    const SearchOptions& options_;
    std::vector<std::unique_ptr<SearchWorker>> workers_;
    Stopwatch clock_;
    StateStore store_;
    StateRef next_ = 0;    // the head of the queue
    int task_length_ = 1;  // in states
    SearchResult result_;
};

}  // namespace

SearchResult explore(const Game& game, const State& root, const SearchOptions& options) {
    return BreadthFirstSearch(game, root, options).run();
}

}  // namespace dust
