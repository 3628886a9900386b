#pragma once

#include "checkers/explore/explore.hpp"
#include "checkers/explore/packer.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"

namespace dust {

// The states that follow a packed one within a scope, for one thread.
class Successors {
public:
    Successors(const Game& game, const State& root, const SearchOptions& options);

    const Packer& packer() const { return packer_; }
    const State& before() const { return before_; }
    const State& after() const { return after_; }

    // Offers `visit` each action of the built-in rules, always in the same order, until it returns false.
    bool for_each(std::string_view packed, const ActionVisitor& visit);
    // Plays one of them, unless a house rule forbids it.
    bool play(const Action& action, Journal* journal = nullptr);
    const Events& events() const { return events_; }
    const Changes& changes() const { return changes_; }
    // Packs what `play` led to, into room for `most_bytes`. Returns the end.
    char* pack_after(char* out) {
        if (forgets_misses_ && after_.battle) {
            after_.battle->misses = {};
        }
        return packer_.pack(after_, leaves_scope(), parent_, changes_, out);
    }
    std::size_t most_bytes() const { return packer_.most_bytes_after(before_); }

private:
    bool for_each_joint_play(Action& action, PlayerId first, int joined, const ActionVisitor& visit) const;
    void keep_to_focus();
    bool leaves_scope() const;

    const Game& game_;
    const State& root_;
    SearchScope scope_;
    bool forgets_misses_;
    bool attacked_ = false;  // in the action that was played last
    Packer packer_;
    State before_;
    Unpacked parent_;
    State after_;
    Changes changes_;  // from `before_` to `after_`
    Options options_;
    Events events_;
};

}  // namespace dust
