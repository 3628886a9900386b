#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "engine/remark.hpp"
#include "engine/state.hpp"

namespace dust {

// The parts that playing an action falls into, where a ruleset has scripts.
enum class Stage : std::uint8_t {
    OwnChange,     // what the action itself does; for a roll, the casualties, the ceasefire count and the side to roll
    Script,        // the `do` of one trigger or action
    StrikeOpens,   // a battle that a script asked for
    BattleJudged,  // it ends, or goes on
    PhaseEnds,     // what is left of its allowance is lost
    PlayMovesOn,   // to another phase, player or round, with the turn order, the neutrals and the new allowance
    Scoring,       // supremacies and VP
    Victory,       // the test of it, or the end that a script asked for
    Reset          // of the counters and `once` of a Span
};

// The state after each stage of one action, so that the invariants can tell the rules' changes from the scripts'.
// It stays empty for a ruleset with no scripts. Reuse one, and it allocates nothing.
class Journal {
public:
    struct Entry {
        Stage stage;
        Span span;               // of a reset
        std::size_t events_end;  // its events start where those of the entry before it end
        State after;
    };

    void clear() { size_ = 0; }
    void add(Stage stage, Span span, const Events& events, const State& after) {
        if (size_++ == entries_.size()) {
            entries_.push_back({stage, span, events.size(), after});
            return;
        }
        Entry& entry = entries_[size_ - 1];
        std::tie(entry.stage, entry.span, entry.events_end) = std::tuple(stage, span, events.size());
        entry.after = after;
    }
    std::span<const Entry> entries() const { return std::span(entries_).first(size_); }

private:
    std::vector<Entry> entries_;
    std::size_t size_ = 0;
};

}  // namespace dust
