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
                        partial_matchup(request.base, *rules),
                        with_policy(request.tactics, *rules)};
        const int count = request.size * request.size;
        session.log().info(msg("log.table", {{"count", count}, {"jobs", request.jobs}}));
        table.cells.resize(count);
        table.values.resize(count);
        const Progress progress = session.progress(msg("progress.battles"));
        const Stopwatch clock;
        // The largest come first, so that a refusal is quick.
        in_parallel(count, request.jobs, [&](int /*worker*/, std::int64_t item) {
            const int cell = count - 1 - static_cast<int>(item);
            const StagedBattle staged = stage(rules, table.matchup(cell), request.tactics.retreats);
            const auto tick = [&](std::int64_t, std::int64_t) { progress(item, count); };
            Forecast forecast =
                forecast_attack(staged.game, staged.state, request.tactics, progress ? Progress(tick) : nullptr);
            table.cells[cell] = std::move(forecast.odds);
            table.values[cell] = forecast.value;
            if (progress) {
                progress(item + 1, count);
            }
            return true;
        });
        table.seconds = clock.seconds();
        table.elsewhere = stage(rules, table.matchup(0), request.tactics.retreats).elsewhere;
        return table;
    });
}

Doc to_doc(const OddsTable& table) {
    Doc cells = Doc::list();
    for (int cell = 0; cell < std::ssize(table.cells); ++cell) {
        Doc doc = Doc::mapping();
        add_odds(doc, table.cells[cell]);
        if (table.tactics.retreats) {
            doc["value"] = table.values[cell];
        }
        doc["attack"] = write_units(*table.rules, table.matchup(cell).units.attacker);
        doc["defend"] = write_units(*table.rules, table.matchup(cell).units.defender);
        cells.add(std::move(doc));
    }
    return Doc::mapping({{"table", std::move(cells)}, {"seconds", table.seconds}});
}

}  // namespace dust
