#pragma once

#include <vector>

#include "engine/state.hpp"
#include "engine/verbs.hpp"

namespace dust {

// What a side's dice can score.
struct HitRange {
    int least = 0;
    int most = 0;

    bool contains(int hits) const { return hits >= least && hits <= most; }
};

// A family of legal actions, never an empty one: "up to 3 tank, to any of these areas".
//
//   Deal          `most` cards of the pile for every player
//   Play          a card of `zone` for `by`, or the blank if it is empty; one action may join several players' plays
//   Claim, Build  one of `areas`
//   Produce       at `from`, 1 to `most` of `units`, for at most the points left; sea units go to one of `areas`
//   Buy           a card of `zone`
//   moves         1 to `most` of `units`, from `from` to one of `areas`; one action may join strategic options
//   attacks       likewise
//   Roll          `hits` in their range for each side to roll, with any casualties that respect the shields
//   Retreat       one of `units`, to one of `areas`
//   Use           the action `rule`, with any values of its fields
//
// Where a permit may waive a rule, an option has what that rule refuses too. `is_forbidden` says what is left of it.
struct Option {
    ActionKind kind{};
    PlayerId by = kNobody;
    AreaId from = kNoArea;
    AreaSet areas{};
    Units units{};
    int most = 0;
    Zone zone{};
    BySide<HitRange> hits{};
    Rule rule{};
};

using Options = std::vector<Option>;

// Narrows `legal` to one kind of action, and to one origin for the kinds that have one. A fuzzer needs no more.
struct Scope {
    std::optional<ActionKind> kind{};
    AreaId from = kNoArea;
    bool with_permits = true;  // without, it offers only what needs none

    bool includes(ActionKind wanted) const { return !kind || kind == wanted; }
};

// Whether `action` belongs to one of the families in `options`. It does not call `validate`: each is the other's check.
bool offers(const Game& game, const State& state, const Options& options, const Action& action);

}  // namespace dust
