// inv.counters
#include "checkers/invariants/checks.hpp"
#include "words/narrator.hpp"

namespace dust::inv {

Finding house_cell_differs(const Game& game, int cell, int due, int value) {
    const std::size_t counters = game.rules().counters.size();
    if (counters == 0 || cell >= game.house_cells()[counters - 1].end) {
        return msg("breach.used", {{"value", value != 0}});
    }
    return msg("breach.counter",
               {{"entry", Narrator(game).counter(game.entry_in(cell))}, {"due", due}, {"value", value}});
}

Finding counters(const Transition& t, Span reset) {
    const auto* use = t.action.as<Use>();
    const int spent =
        use != nullptr && t.game.new_action(use->rule).once ? t.game.used_cell(use->rule, t.action.by) : -1;
    if (t.before.out != t.after.out) {
        return msg("breach.out");
    }
    if (spent < 0 && t.stage != Stage::Reset &&
        std::equal(t.before.house_cells().begin(), t.before.house_cells().end(), t.after.house_cells().begin())) {
        return {};
    }
    for (const Game::CellRun& run : t.game.house_cells()) {
        for (int cell = run.first; cell < run.end; ++cell) {
            const int due = t.stage == Stage::Reset && run.reset == reset
                                ? run.start
                                : t.before.house_cell(cell) + (cell == spent ? 1 : 0);
            if (t.after.house_cell(cell) != due || (cell == spent && due != 1)) {
                return house_cell_differs(t.game, cell, cell == spent ? 0 : due, t.after.house_cell(cell));
            }
        }
    }
    return {};
}

Finding resets(const Game& game, const State& before, const Journal& journal) {
    if (game.house_cells().empty()) {
        return {};
    }
    std::array<int, kWords<Span>.size()> owed{};
    const State* previous = &before;
    for (const auto& [stage, span, events_end, state] : journal.entries()) {
        owed[index_of(Span::Battle)] += previous->battle && !state.battle ? 1 : 0;
        owed[index_of(Span::Turn)] +=
            stage == Stage::PhaseEnds && (state.phase == Phase::Combat || state.phase == Phase::Reinforce) ? 1 : 0;
        owed[index_of(Span::Round)] += state.round - previous->round;
        owed[index_of(span)] -= stage == Stage::Reset ? 1 : 0;
        previous = &state;
    }
    // A battle whose end wins the game is not reset.
    owed[index_of(Span::Battle)] -= previous->phase == Phase::Over && owed[index_of(Span::Battle)] > 0 ? 1 : 0;
    for (const Span span : {Span::Battle, Span::Turn, Span::Round}) {
        if (owed[index_of(span)] != 0) {
            return msg("breach.reset", {{"missed", owed[index_of(span)] > 0}, {"span", span}});
        }
    }
    return {};
}

}  // namespace dust::inv
