#include "checkers/fuzz/simplify.hpp"
#include "checkers/replay/restart.hpp"

namespace dust {

Edits restarts(const GameCase& whole) {
    constexpr std::size_t kMostKept = 128;
    const Game game = whole.setting.game();
    Events events;
    State state = whole.setting.start(game, events);
    Edits edits;
    for (int done = 1; done < std::ssize(whole.actions); ++done) {
        apply(game, state, whole.actions[done - 1], events);
        // A failure nearly always survives a restart at the start of its turn, so early ones are only sampled.
        if (whole.actions.size() - done > kMostKept && state.phase != Phase::ClaimCapital && done % kMostKept != 0) {
            continue;
        }
        if (std::optional<Position> position = position_of(game, state); position && can_be_written(*position)) {
            edits.emplace_back([done, position = std::move(position)](GameCase& edited) {
                edited.setting.given = position;
                edited.actions.erase(edited.actions.begin(), edited.actions.begin() + done);
            });
        }
    }
    std::reverse(edits.begin(), edits.end());
    return edits;
}

}  // namespace dust
