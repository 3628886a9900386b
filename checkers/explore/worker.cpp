#include "checkers/explore/worker.hpp"
#include "words/text.hpp"

#include <stdexcept>

namespace dust {

SearchWorker::SearchWorker(const Game& game, const State& root, const SearchOptions& options, const Stopwatch& clock)
    : game_(game),
      options_(options),
      clock_(clock),
      has_expressions_(options.holds || options.find || !game.rules().expressions().empty()),
      successors_(game_, root, options),
      invariants_(game_, [this] { return !out_of_time(); }),
      judged_(root) {}

void SearchWorker::run(SearchBatch& batch, std::int64_t number, SearchTask& task) {
    batch_ = &batch;
    task_ = &task;
    number_ = number;
    seen_.clear();
    StateRef parent = task.first;
    const ActionVisitor visit = [&](const Action& action) { return try_action(parent, action); };
    try {
        while (parent != task.end) {
            const StateStore::Record record = batch.store.at(parent);
            if (!Packer::is_last(record.packed) && !successors_.for_each(record.packed, visit)) {
                break;
            }
            parent = record.next;
        }
    } catch (...) {
        task.error = std::current_exception();
    }
    // What is pending came before whatever stopped the task.
    look_up_pending();
}

bool SearchWorker::try_action(StateRef parent, const Action& action) {
    constexpr std::size_t kMostPending = 64;
    if ((++tried_ % 64 == 0 || has_expressions_) && !may_go_on()) {
        return false;
    }
    if (!successors_.play(action, invariants_.journal())) {
        return true;
    }
    SearchTask& task = *task_;
    if (++task.transitions > batch_->room_for_transitions) {
        return false;
    }
    if (std::optional<Breach> breach = invariants_.check_change(successors_.before(), action, successors_.after(),
                                                                successors_.changes(), &successors_.events())) {
        task.end_of_search = SearchEnd::Breached;
        task.breach = std::move(breach);
        task.breach_parent = parent;
        task.breach_action = action;
        return false;
    }
    if (const std::size_t needed = buffered_ + successors_.most_bytes(); buffer_.size() < needed) {
        buffer_.resize(2 * needed);
    }
    const char* start = &buffer_[buffered_];
    const std::string_view packed = text_between(start, successors_.pack_after(&buffer_[buffered_]));
    pending_.push_back({buffered_, {packed.size(), 0, parent, task.transitions}});
    buffered_ += packed.size();
    return pending_.size() < kMostPending || look_up_pending();
}

bool SearchWorker::may_go_on() {
    const std::int64_t discoveries = batch_->discoveries.load(std::memory_order_relaxed);
    // Only the first task is sure to count, so only it may fill all the room that is left.
    if (number_ > batch_->first_to_stop || (number_ > 0 && discoveries > batch_->room_for_states)) {
        task_->dropped = true;
        return false;
    }
    if (out_of_time()) {
        task_->end_of_search = SearchEnd::TimeLimit;
        return false;
    }
    if (number_ == 0 && options_.progress && tried_ % 64 == 0) {
        options_.progress(batch_->store.count() + discoveries, 0);
    }
    return true;
}

bool SearchWorker::look_up_pending() {
    SearchTask& task = *task_;
    const auto known = std::ssize(task.discoveries);
    for (Pending& pending : pending_) {
        pending.state.hash = StateStore::hash_of({&buffer_[pending.start], pending.state.length});
        batch_->store.prefetch_slot(pending.state.hash);
    }
    for (const Pending& pending : pending_) {
        batch_->store.prefetch_record(pending.state.hash);
    }
    bool go_on = true;
    for (auto pending = pending_.begin(); go_on && pending != pending_.end(); ++pending) {
        const std::string_view packed(&buffer_[pending->start], pending->state.length);
        if (batch_->store.contains(packed, pending->state.hash) || !seen_.add(packed, pending->state.hash, 0)) {
            continue;
        }
        task.found.insert(task.found.end(), packed.begin(), packed.end());
        task.discoveries.push_back(pending->state);
        go_on = examine(packed);
        if (!go_on) {
            task.transitions = pending->state.transition;
            task.breach_action.reset();
        }
    }
    if (std::ssize(task.discoveries) > known) {
        batch_->discoveries += std::ssize(task.discoveries) - known;
    }
    pending_.clear();
    buffered_ = 0;
    return go_on;
}

// Returns whether the task may go on. If not, this replaces whatever stopped it later.
bool SearchWorker::examine(std::string_view packed) {
    SearchEnd end = SearchEnd::StateLimit;
    try {
        if (has_expressions_ && out_of_time()) {
            end = SearchEnd::TimeLimit;
        } else if (seen_.count() <= batch_->room_for_states) {
            successors_.packer().unpack(packed, judged_);
            std::optional<Breach> breach = invariants_.check_progress_and_house(judged_);
            end = !breach              ? judge(judged_)
                  : !breach->undecided ? SearchEnd::Breached
                  : out_of_time()      ? SearchEnd::TimeLimit
                                       : SearchEnd::Undecided;
            if (end == SearchEnd::Covered) {
                return true;
            }
            task_->breach = std::move(breach);
        }
        task_->end_of_search = end;
        task_->error = nullptr;
    } catch (...) {
        task_->error = std::current_exception();
    }
    return false;
}

SearchEnd SearchWorker::judge(const State& state) const {
    if (options_.premises != nullptr) {
        options_.premises->observe(game_, state);
    }
    for (PlayerId player = 0; options_.holds && player < game_.player_count(); ++player) {
        if (!game_.holds(*options_.holds, {&state, player})) {
            return SearchEnd::Refuted;
        }
    }
    return options_.find && game_.holds(*options_.find, {&state, state.turn()}) ? SearchEnd::Found : SearchEnd::Covered;
}

Action SearchWorker::action_between(std::string_view parent, std::string_view child) {
    Action found;
    const bool missing = successors_.for_each(parent, [&](const Action& action) {
        buffer_.resize(std::max(buffer_.size(), successors_.most_bytes()));
        found = action;
        return !successors_.play(action) ||
               text_between(buffer_.data(), successors_.pack_after(buffer_.data())) != child;
    });
    if (missing) {
        throw std::logic_error("the search cannot retrace its own step");
    }
    return found;
}

}  // namespace dust
