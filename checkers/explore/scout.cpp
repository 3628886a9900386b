#include "checkers/explore/scout.hpp"

#include <stdexcept>

namespace dust {

Scout::Scout(const Game& game, const State& root, const SearchOptions& options)
    : game_(game), options_(options), successors_(game_, root, options.scope), watch_(game_), judged_(root) {}

void Scout::run(Sortie& sortie, std::int64_t number, Errand& errand) {
    sortie_ = &sortie;
    errand_ = &errand;
    number_ = number;
    seen_.clear();
    StateRef parent = errand.first;
    const ActionVisitor visit = [&](const Action& action) { return try_action(parent, action); };
    try {
        while (parent != errand.end) {
            const StateStore::Record record = sortie.store.at(parent);
            if (!Packer::is_last(record.packed) && !successors_.for_each(record.packed, visit)) {
                break;
            }
            parent = record.next;
        }
    } catch (...) {
        errand.error = std::current_exception();
    }
    // What is pending came before whatever stopped the errand.
    look_up_pending();
}

bool Scout::try_action(StateRef parent, const Action& action) {
    constexpr std::int64_t kBetweenChecks = 64;
    constexpr std::size_t kMostPending = 32;
    if (++tried_ % kBetweenChecks == 0 && !may_go_on()) {
        return false;
    }
    if (!successors_.play(action)) {
        return true;
    }
    Errand& errand = *errand_;
    if (++errand.transitions > sortie_->room_for_transitions) {
        return false;
    }
    if (std::optional<Breach> breach = watch_.check_change(successors_.before(), action, successors_.after())) {
        errand.end_of_search = SearchEnd::Breached;
        errand.breach = std::move(breach);
        errand.breach_parent = parent;
        errand.breach_action = action;
        return false;
    }
    if (const std::size_t needed = buffered_ + successors_.most_bytes(); buffer_.size() < needed) {
        buffer_.resize(2 * needed);
    }
    const char* start = &buffer_[buffered_];
    const std::string_view packed(start, successors_.pack_after(&buffer_[buffered_]));
    const std::uint64_t hash = StateStore::hash_of(packed);
    sortie_->store.prefetch_slot(hash);
    pending_.push_back({buffered_, {packed.size(), hash, parent, errand.transitions}});
    buffered_ += packed.size();
    return pending_.size() < kMostPending || look_up_pending();
}

bool Scout::may_go_on() {
    const std::int64_t discoveries = sortie_->discoveries.load(std::memory_order_relaxed);
    // Only the first errand is sure to count, so only it may fill all the room that is left.
    if (number_ > sortie_->first_to_stop || (number_ > 0 && discoveries > sortie_->room_for_states)) {
        errand_->dropped = true;
        return false;
    }
    if (sortie_->clock.seconds() > options_.limits.seconds) {
        errand_->end_of_search = SearchEnd::TimeLimit;
        return false;
    }
    if (number_ == 0 && options_.progress) {
        options_.progress(sortie_->store.count() + discoveries, 0);
    }
    return true;
}

bool Scout::look_up_pending() {
    Errand& errand = *errand_;
    const auto known = std::ssize(errand.discoveries);
    for (const Pending& pending : pending_) {
        sortie_->store.prefetch_record(pending.state.hash);
    }
    bool go_on = true;
    for (auto pending = pending_.begin(); go_on && pending != pending_.end(); ++pending) {
        const std::string_view packed(&buffer_[pending->start], pending->state.length);
        if (sortie_->store.contains(packed, pending->state.hash) || !seen_.add(packed, pending->state.hash, 0)) {
            continue;
        }
        errand.found.insert(errand.found.end(), packed.begin(), packed.end());
        errand.discoveries.push_back(pending->state);
        go_on = examine(packed);
        if (!go_on) {
            errand.transitions = pending->state.transition;
            errand.breach_action.reset();
        }
    }
    if (std::ssize(errand.discoveries) > known) {
        sortie_->discoveries += std::ssize(errand.discoveries) - known;
    }
    pending_.clear();
    buffered_ = 0;
    return go_on;
}

// Returns whether the errand may go on. If not, this replaces whatever stopped it later.
bool Scout::examine(std::string_view packed) {
    SearchEnd end = SearchEnd::StateLimit;
    try {
        if (seen_.count() <= sortie_->room_for_states) {
            successors_.packer().unpack(packed, judged_);
            std::optional<Breach> breach = watch_.check_progress_and_house(judged_);
            end = breach ? SearchEnd::Breached : judge(judged_);
            if (end == SearchEnd::Covered) {
                return true;
            }
            errand_->breach = std::move(breach);
        }
        errand_->end_of_search = end;
        errand_->error = nullptr;
    } catch (...) {
        errand_->error = std::current_exception();
    }
    return false;
}

SearchEnd Scout::judge(const State& state) const {
    for (PlayerId player = 0; options_.holds && player < game_.player_count(); ++player) {
        if (!game_.holds(*options_.holds, {&state, player})) {
            return SearchEnd::Refuted;
        }
    }
    return options_.find && game_.holds(*options_.find, {&state, state.turn()}) ? SearchEnd::Found : SearchEnd::Covered;
}

Action Scout::action_between(std::string_view parent, std::string_view child) {
    Action found;
    const bool missing = successors_.for_each(parent, [&](const Action& action) {
        buffer_.resize(std::max(buffer_.size(), successors_.most_bytes()));
        found = action;
        return !successors_.play(action) ||
               std::string_view(buffer_.data(), successors_.pack_after(buffer_.data())) != child;
    });
    if (missing) {
        throw std::logic_error("the search cannot retrace its own step");
    }
    return found;
}

}  // namespace dust
