#include "engine/rules/permits.hpp"
#include "engine/effect_events.hpp"
#include "engine/rules/verb_rules.hpp"
#include "engine/waivers.hpp"

namespace dust {

Verbs verbs_if_waivable(Rule rule) {
    const auto only = [](Verb verb) { return Verbs().set(index_of(verb)); };
    switch (rule) {
        case Rule::SetupCapitalSpacing: return only(Verb::Claim);
        case Rule::SetupNoSubs:
        case Rule::ProduceNewCentre:
        case Rule::ProduceCapacity: return only(Verb::Produce);
        case Rule::MoveLimit:
        case Rule::MoveLandPath:
        case Rule::MoveSeaPath:
        case Rule::MoveAmphibiousRoute:
        case Rule::MoveStrategic:
        case Rule::MoveLockedCapital: return only(Verb::Move);
        case Rule::MoveGarrison: return only(Verb::Move) | only(Verb::Attack);
        case Rule::AttackLimit:
        case Rule::AttackAdjacent:
        case Rule::AttackAmphibiousRoute:
        case Rule::AttackNavalPath:
        case Rule::AttackTruce:
        case Rule::AttackCapitalLock:
        case Rule::AttackRepeat: return only(Verb::Attack);
        case Rule::RetreatTiming:
        case Rule::RetreatAmphibious:
        case Rule::RetreatNeutral:
        case Rule::RetreatSeaRoute: return only(Verb::Retreat);
        default: return {};
    }
}

std::optional<Rule> permit_for(const Game& game, const State& state, const Action& action, Rule broken) {
    const std::vector<HouseRule>& house = game.rules().house;
    for (int i = 0; i < std::ssize(house) && game.may_waive(broken); ++i) {
        if (house[i].waives[index_of(broken)] &&
            (house[i].expression.code.empty() ||
             game.holds(house[i].expression, {&state, action.by, &action, state.phase}))) {
            return house_rule(i);
        }
    }
    return std::nullopt;
}

void check_with_permits(const Game& game, const State& state, const Action& action, Verdict& verdict, Events* events) {
    std::visit([&](const auto& body) { check(game, state, action.by, body, verdict); }, action.body);
    if (verdict.allowed() || !game.permits(action.verb())) [[likely]] {
        return;
    }
    RuleBits judged;
    for (const Remark& violation : std::vector(verdict.violations())) {
        const Rule broken = violation.rule;
        if (judged[index_of(broken)]) {
            continue;
        }
        judged.set(index_of(broken));
        if (const std::optional<Rule> permit = permit_for(game, state, action, broken)) {
            verdict.waive(broken);
            if (events != nullptr) {
                events->push_back({*permit, RuleWaived{index_of(broken)}});
            }
        }
    }
}

std::vector<Rule> permits_used(const Game& game, const State& state, const Action& action) {
    Verdict verdict;
    Events waivers;
    check_with_permits(game, state, action, verdict, &waivers);
    std::vector<Rule> permits;
    for (const Remark& waiver : waivers) {
        permits.insert(permits.end(), verdict.allowed() ? 1 : 0, waiver.rule);
    }
    return permits;
}

}  // namespace dust
