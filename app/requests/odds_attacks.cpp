#include "app/requests/odds_attacks.hpp"

#include <cmath>

#include "app/requests/support/opening.hpp"
#include "app/requests/support/typed_steps.hpp"
#include "checkers/odds/attacks.hpp"
#include "checkers/replay/resolve.hpp"
#include "checkers/stopwatch.hpp"
#include "dsl/write/writers.hpp"
#include "engine/allowed.hpp"
#include "engine/queries.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

RatedAttack rate_attack(const Game& game, const State& state, const FullAttack& full, const Tactics& tactics,
                        const Progress& progress) {
    const Attack& attack = full.attack;
    RatedAttack rated{std::string(game.area_name(attack.force.from)),
                      std::string(game.area_name(attack.to)),
                      std::string(game.player_name(state.owner(attack.to))),
                      {{attack.force.units, state.units(attack.to)},
                       attack.kind,
                       state.is_live_capital(attack.to),
                       state.has_centre(attack.to)},
                      full.decided ? step_on_one_line(game, step_for(game, state, {state.turn(), attack})) : ""};
    for (const Rule rule : full.limited_by) {
        rated.limited_by.emplace_back(id_of(rule, game.rules()));
    }
    if (!full.decided) {
        rated.unsolved = msg("attacks.too-many-forces", {{"limit", Grouped{kMostActionsJudged}}});
        return rated;
    }
    try {
        Forecast forecast = forecast_of(game, state, attack, tactics, progress);
        rated.odds = std::move(forecast.odds);
        rated.value = forecast.value;
    } catch (const BattleUnsolved& error) {
        rated.unsolved = error.first().message;
    }
    return rated;
}

// Figures that differ only by rounding are equal, so that such attacks keep the order of the map.
std::pair<double, double> merit_of(const RatedAttack& attack, const Tactics& tactics) {
    constexpr double kSteps = 1e12;
    const double value = std::round(attack.value * kSteps);
    const double capture = std::round(attack.odds[Outcome::Captured] * kSteps);
    return tactics.retreats ? std::pair(value, capture) : std::pair(capture, value);
}

std::vector<Message> why_no_attack(const Game& game, const State& state) {
    std::vector<Message> reasons;
    for (const Remark& refusal : refusals_of_attacks(game, state)) {
        const Message hint = refusal.rule == Rule::TurnBattle ? msg("hint.odds-of-open-battle")
                             : refusal.rule == Rule::TurnPhase && is_turn_phase(state.phase)
                                 ? msg("hint.end-phases", {{"production", state.phase == Phase::Production}})
                                 : Message();
        const Message why =
            is_house_rule(refusal.rule) ? sentence(refusal.rule, game.rules()) : Narrator(game).particulars(refusal);
        reasons.push_back(
            msg("attacks.barred", {{"rule", id_of(refusal.rule, game.rules())}, {"why", with_hint(why, hint)}}));
    }
    if (reasons.empty()) {
        reasons.push_back(msg("attacks.out-of-reach", {{"player", Narrator(game).player(state.turn())}}));
    }
    return reasons;
}

Doc attack_doc(const AttacksReport& report, const RatedAttack& attack) {
    Doc doc = Doc::mapping({{"from", attack.from},
                            {"to", attack.to},
                            {"kind", word(attack.matchup.kind)},
                            {"units", write_units(*report.rules, attack.matchup.units.attacker)},
                            {"defender", attack.defender},
                            {"defenders", write_units(*report.rules, attack.matchup.units.defender)},
                            {"limited_by", Doc::list_of(attack.limited_by)},
                            {"step", attack.step.empty() ? Doc() : Doc(attack.step)}});
    if (!attack.unsolved.empty()) {
        doc["reason"] = attack.unsolved;
        return doc;
    }
    add_odds(doc, attack.odds);
    if (report.tactics.retreats) {
        doc["value"] = attack.value;
    }
    return doc;
}

}  // namespace

Answer<AttacksReport> ask(const AttacksRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const Opened opened = open_moment(session, request.moment);
        const Game& game = opened.trace.game;
        const State& state = opened.trace.state;
        AttacksReport report{opened.scenario.rules, Narrator(game).player(state.turn()), state.attacks_left,
                             with_policy(request.tactics, game.rules())};
        const Stopwatch clock;
        const Progress progress = session.progress(msg("progress.battles"));
        const std::vector<FullAttack> attacks = full_attacks(game, state, progress);
        const auto count = std::ssize(attacks);
        std::vector<RatedAttack> rated(count);
        const std::vector<Game> games(std::min<std::int64_t>(request.jobs, count), game);
        in_parallel(count, static_cast<int>(games.size()), [&](int worker, std::int64_t item) {
            const auto tick = [&](std::int64_t, std::int64_t) { progress(item, count); };
            rated[item] =
                rate_attack(games[worker], state, attacks[item], request.tactics, progress ? Progress(tick) : nullptr);
            return true;
        });
        for (RatedAttack& attack : rated) {
            (attack.unsolved.empty() ? report.attacks : report.unsolved).push_back(std::move(attack));
        }
        std::stable_sort(report.attacks.begin(), report.attacks.end(), [&](auto& one, auto& other) {
            return merit_of(one, request.tactics) > merit_of(other, request.tactics);
        });
        if (attacks.empty()) {
            report.why_none = why_no_attack(game, state);
        }
        report.seconds = clock.seconds();
        session.conclude(report.unsolved.empty());
        return report;
    });
}

Doc to_doc(const AttacksReport& report) {
    Doc doc = Doc::mapping({{"attacks", Doc::list()}, {"unsolved", Doc::list()}});
    for (const RatedAttack& attack : report.attacks) {
        doc["attacks"].add(attack_doc(report, attack));
    }
    for (const RatedAttack& attack : report.unsolved) {
        doc["unsolved"].add(attack_doc(report, attack));
    }
    doc["why_none"] = Doc::list_of(report.why_none);
    add_tactics(doc, report.tactics);
    doc["seconds"] = report.seconds;
    return doc;
}

}  // namespace dust
