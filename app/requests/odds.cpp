#include "app/requests/odds.hpp"

#include <algorithm>

#include "app/requests/support/opening.hpp"
#include "checkers/odds/scripts.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/write/writers.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

OddsReport solve_battle(const Session& session, const SharedRules& rules, const Game& game, const State& state,
                        const Tactics& tactics, bool staged) {
    const Battle& battle = *state.battle;
    OddsReport report{rules,
                      {{battle.attackers, state.units(battle.to)},
                       battle.kind,
                       state.is_live_capital(battle.to),
                       state.has_centre(battle.to)},
                      with_policy(tactics, *rules)};
    Journal journal;
    const State begun = staged ? after_attack_triggers(game, state, journal) : state;
    if (begun.battle) {
        report.to_roll = begun.battle->to_roll;
        for (const Side side : kSides) {
            report.dice[side] = begun.battle->rolls(side) ? dice_of(game, begun, side) : 0;
        }
    }
    report.ceasefire_count = battle.ceasefire_count();
    const Stopwatch clock;
    const Progress progress = session.progress(msg("progress.states"));
    Forecast forecast = (staged ? forecast_attack : forecast_battle)(game, state, tactics, progress);
    report.seconds = clock.seconds();
    report.odds = std::move(forecast.odds);
    report.value = forecast.value;
    for (const Side side : kSides) {
        if (tactics.retreats && begun.battle) {
            report.advice[side] = advice_for(game, begun, side, forecast.advice[side]);
        }
    }
    session.log().info(msg("log.solved", {{"seconds", Decimal{report.seconds, 3}},
                                          {"attacker", report.odds.survivors.attacker.size()},
                                          {"defender", report.odds.survivors.defender.size()}}));
    return report;
}

OddsReport solve_open_battle(const Session& session, const OddsRequest& request) {
    const BattleSelection& battle = request.battle;
    if (battle.has_units() || battle.kind || battle.capital || battle.centre) {
        refuse_request(msg("odds.file-with-battle"));
    }
    const Opened opened = open_moment(session, request.moment);
    const Trace& trace = opened.trace;
    if (!trace.state.battle) {
        const std::vector<Frame> frames = replay(opened.scenario, {.keep_frames = true}).frames;
        const auto open = std::find_if(frames.begin(), frames.end(),
                                       [](const Frame& frame) { return frame.after.battle.has_value(); });
        const Message hint = open == frames.end() ? msg("hint.end-with-attack")
                                                  : msg("hint.battle-at-step", {{"step", open - frames.begin()}});
        throw InputError(request.moment.path,
                         with_hint(with_hint(msg("odds.no-battle", {{"step", trace.steps}}), hint),
                                   trace.state.phase == Phase::Combat ? msg("hint.rank-attacks") : Message()));
    }
    return solve_battle(session, opened.scenario.rules, trace.game, trace.state, request.tactics, false);
}

}  // namespace

Answer<OddsReport> ask(const OddsRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        if (!request.moment.path.empty()) {
            return solve_open_battle(session, request);
        }
        if (request.moment.names_step()) {
            refuse_request(msg("odds.step-without-file"));
        }
        if (!request.battle.has_units()) {
            refuse_request(msg("odds.nothing-asked"));
        }
        const SharedRules rules = session.ruleset(request.moment.rules);
        const StagedBattle staged = stage(rules, whole_matchup(request.battle, *rules), request.tactics.retreats);
        OddsReport report = solve_battle(session, rules, staged.game, staged.state, request.tactics, true);
        report.elsewhere = staged.elsewhere;
        return report;
    });
}

Tactics with_policy(Tactics tactics, const Ruleset& rules) {
    tactics.policy = tactics.policy.value_or(default_policy(rules));
    return tactics;
}

void add_tactics(Doc& doc, const Tactics& tactics) {
    doc["policy"] = word(tactics.policy.value_or(Policy{}));
    if (tactics.retreats) {
        doc["worth"] = tactics.worth;
    }
}

void add_odds(Doc& doc, const Odds& odds) {
    for (const Outcome ending : kBattleEndings) {
        doc["outcomes"][ending_word(ending)] = odds[ending];
    }
    for (const Side side : kSides) {
        doc["expected_loss"][word(side)] = odds.expected_loss[side];
    }
}

Doc to_doc(const OddsReport& report) {
    Doc doc = Doc::mapping();
    add_odds(doc, report.odds);
    for (const Side side : kSides) {
        Doc& list = doc["survivors"][word(side)] = Doc::list();
        for (const Survivors& some : report.odds.survivors[side]) {
            list.add(Doc::mapping({{"units", write_units(*report.rules, some.units)}, {"p", some.p}}));
        }
    }
    doc["kind"] = word(report.matchup.kind);
    add_tactics(doc, report.tactics);
    if (report.tactics.retreats) {
        doc["value"] = report.value;
        for (const Side side : kSides) {
            doc["advice"][word(side)] = report.advice[side].details;
        }
    }
    doc["seconds"] = report.seconds;
    return doc;
}

Message ending_name(Outcome ending) {
    return ending == kEndless ? msg("odds.endless") : keyword(ending);
}

}  // namespace dust
