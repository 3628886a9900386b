#include "app/requests/odds_table.hpp"

#include "app/requests/support/session.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/write/writers.hpp"

namespace dust {

Matchup OddsTable::matchup(int cell) const {
    Matchup whole = base;
    whole.units.attacker[units.attacker] += cell / size + 1;
    whole.units.defender[units.defender] += cell % size + 1;
    return whole;
}

double OddsTable::chance_of_success(int cell) const {
    const Survivors& fewest = cells[cell].survivors.defender.back();
    return !is_strike(base.kind) ? cells[cell][Outcome::Captured] : fewest.units.empty() ? fewest.p : 0;
}

Answer<OddsTable> ask(const OddsTableRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const SharedRules rules = session.ruleset(request.rules);
        OddsTable table{rules,
                        {unit_named(*rules, "--table", request.units.attacker),
                         unit_named(*rules, "--table", request.units.defender)},
                        request.size,
                        partial_matchup(request.base, *rules)};
        const int count = request.size * request.size;
        session.log().info(msg("log.table", {{"count", count}, {"jobs", request.jobs}}));
        table.cells.resize(count);
        const Progress progress = session.progress(msg("progress.battles"));
        const Stopwatch clock;
        // The largest come first, so that a refusal is quick.
        in_parallel(count, request.jobs, [&](int /*worker*/, std::int64_t item) {
            const int cell = count - 1 - static_cast<int>(item);
            const StagedBattle staged = stage(rules, table.matchup(cell));
            const auto tick = [&](std::int64_t, std::int64_t) { progress(item, count); };
            table.cells[cell] =
                attack_odds(staged.game, staged.state, request.policy, progress ? Progress(tick) : nullptr);
            if (progress) {
                progress(item + 1, count);
            }
            return true;
        });
        table.seconds = clock.seconds();
        table.elsewhere = stage(rules, table.matchup(0)).elsewhere;
        return table;
    });
}

Doc to_doc(const OddsTable& table) {
    Doc cells = Doc::list();
    for (int cell = 0; cell < std::ssize(table.cells); ++cell) {
        Doc doc = to_doc(table.cells[cell]);
        doc["attack"] = write_units(*table.rules, table.matchup(cell).units.attacker);
        doc["defend"] = write_units(*table.rules, table.matchup(cell).units.defender);
        cells.add(std::move(doc));
    }
    return Doc::mapping({{"table", std::move(cells)}, {"seconds", table.seconds}});
}

}  // namespace dust
