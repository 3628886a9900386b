#include "checkers/explore/explore.hpp"

#include <algorithm>
#include <utility>

#include "checkers/explore/scout.hpp"

namespace dust {
namespace {

// Threads expand runs of the queue while the store stands still. One thread then adds what they found, in the order
// of the queue, so the states, the counts and the witness are those of a search on one thread.
class BreadthFirstSearch {
public:
    BreadthFirstSearch(const Game& game, const State& root, const SearchOptions& options)
        : game_(game), root_(root), options_(options), scouts_(options.jobs) {}

    SearchResult run() && {
        const Packer packer(game_, root_);
        std::vector<char> buffer(packer.most_bytes_after(root_));
        const std::string_view packed(buffer.data(), packer.pack(root_, false, buffer.data()));
        store_.add(packed, StateStore::hash_of(packed), 0);
        result_.end = scout(0).judge(root_);
        while (result_.complete() && next_ != store_.end() && options_.scope.depth != result_.depth) {
            const StateRef level_end = store_.end();
            while (result_.complete() && next_ != level_end) {
                sally(level_end);
            }
            result_.depth += result_.complete() && store_.end() != level_end ? 1 : 0;
        }
        result_.states = store_.count();
        result_.bytes = store_.bytes();
        return std::move(result_);
    }

private:
    static constexpr int kErrandsForAJob = 64;
    static constexpr int kLongestErrand = 256;
    static constexpr std::int64_t kTransitionsForAnErrand = 4'000;
    static constexpr std::int64_t kDiscoveriesForAJob = 16'000;

    Scout& scout(int worker) {
        if (!scouts_[worker]) {
            scouts_[worker] = std::make_unique<Scout>(game_, root_, options_);
        }
        return *scouts_[worker];
    }

    std::vector<Errand> plan_errands(StateRef level_end) const {
        std::vector<Errand> errands;
        for (StateRef ref = next_; ref != level_end && std::ssize(errands) < kErrandsForAJob * options_.jobs;) {
            Errand& errand = errands.emplace_back();
            errand.first = ref;
            for (int taken = 0; taken < errand_length_ && ref != level_end;) {
                const StateStore::Record record = store_.at(ref);
                taken += Packer::is_last(record.packed) ? 0 : 1;
                ref = record.next;
            }
            errand.end = ref;
            errand.dropped = true;
        }
        return errands;
    }

    void sally(StateRef level_end) {
        std::vector<Errand> errands = plan_errands(level_end);
        Sortie sortie{store_, clock_, options_.limits.states - store_.count(),
                      options_.limits.transitions - result_.transitions};
        std::atomic<std::int64_t> transitions = 0;
        in_parallel(std::ssize(errands), options_.jobs, [&](int worker, std::int64_t number) {
            // Neighbours in the vector share cache lines, so each is worked on apart from it.
            Errand errand = std::move(errands[number]);
            errand.dropped = false;
            scout(worker).run(sortie, number, errand);
            const bool stops = errand.end_of_search != SearchEnd::Covered || errand.error || errand.dropped ||
                               (transitions += errand.transitions) > sortie.room_for_transitions;
            errands[number] = std::move(errand);
            for (auto first = sortie.first_to_stop.load(); stops && number < first;) {
                sortie.first_to_stop.compare_exchange_weak(first, number);
                first = sortie.first_to_stop;
            }
            return !stops && sortie.discoveries < kDiscoveriesForAJob * options_.jobs;
        });
        const std::int64_t before = result_.transitions;
        std::int64_t done = 0;
        for (; done < std::ssize(errands) && !errands[done].dropped && result_.complete(); ++done) {
            take_in(errands[done]);
        }
        const std::int64_t each = (result_.transitions - before) / std::max<std::int64_t>(1, done * errand_length_);
        errand_length_ = static_cast<int>(std::clamp<std::int64_t>(kTransitionsForAnErrand / (each + 1), 1,
                                                                   std::min(kLongestErrand, 4 * errand_length_)));
        if (options_.progress) {
            options_.progress(store_.count(), 0);
        }
    }

    void take_in(const Errand& errand) {
        constexpr std::size_t kAhead = 8;
        const std::int64_t room = options_.limits.transitions - result_.transitions;
        const char* bytes = errand.found.data();
        StateRef newest = 0;
        for (std::size_t i = 0; i < errand.discoveries.size() && errand.discoveries[i].transition <= room; ++i) {
            const Errand::Discovery& state = errand.discoveries[i];
            const std::string_view packed(std::exchange(bytes, bytes + state.length), state.length);
            if (store_.count() == options_.limits.states && !store_.contains(packed, state.hash)) {
                result_.transitions += state.transition - 1;
                result_.end = SearchEnd::StateLimit;
                return;
            }
            store_.prefetch_slot(errand.discoveries[std::min(i + kAhead, errand.discoveries.size() - 1)].hash);
            newest = store_.end();
            store_.add(packed, state.hash, state.parent);
        }
        next_ = errand.end;
        result_.transitions += std::min(room, errand.transitions);
        result_.end = errand.transitions > room ? SearchEnd::TransitionLimit : errand.end_of_search;
        if (errand.error && errand.transitions <= room) {
            std::rethrow_exception(errand.error);
        }
        if (result_.has_witness()) {
            result_.breach = errand.breach;
            result_.witness = path_to(errand.breach_action ? errand.breach_parent : newest);
            if (errand.breach_action) {
                result_.witness.push_back(*errand.breach_action);
            }
        }
    }

    std::vector<Action> path_to(StateRef ref) {
        std::vector<Action> path;
        for (; ref != 0; ref = store_.at(ref).parent) {
            path.push_back(scout(0).action_between(store_.at(store_.at(ref).parent).packed, store_.at(ref).packed));
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    const Game& game_;
    const State& root_;
    const SearchOptions& options_;
    std::vector<std::unique_ptr<Scout>> scouts_;
    Stopwatch clock_;
    StateStore store_;
    StateRef next_ = 0;      // the head of the queue
    int errand_length_ = 1;  // in states
    SearchResult result_;
};

}  // namespace

SearchResult explore(const Game& game, const State& root, const SearchOptions& options) {
    return BreadthFirstSearch(game, root, options).run();
}

}  // namespace dust
