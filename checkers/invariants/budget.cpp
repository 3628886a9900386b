// inv.budget
#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "checkers/invariants/recount.hpp"

namespace dust::inv {
namespace {

std::int64_t points_spent(const Transition& t) {
    const Ruleset& rules = t.game.rules();
    std::int64_t spent = t.action.verb() == Verb::Buy ? rules.card_cost : 0;
    spent += t.action.verb() == Verb::Build && t.before.phase == Phase::Production ? rules.centre_cost : 0;
    const auto* produce = t.action.as<Produce>();
    for (UnitId unit = 0; produce != nullptr && unit < rules.unit_count(); ++unit) {
        if (produce->units[unit] > 0) {
            spent += produce->units[unit] * with_house_rules(t.game, Adjusted::Cost, rules.units[unit].cost,
                                                             {.state = &t.before, .player = t.action.by, .unit = unit});
        }
    }
    return spent;
}

Finding counter(const Transition& t, int State::*left, Message (*noun)(), bool in_its_phase, std::int64_t spent) {
    if (spent > t.before.*left) {
        return msg("breach.overspent", {{"player", t.game.player_name(t.action.by)},
                                        {"spent", spent},
                                        {"left", t.before.*left},
                                        {"noun", noun()}});
    }
    const std::int64_t due = !in_its_phase || t.only_ends_phase() ? 0
                             : t.begins_phase()                   ? allowance_due(t.game, t.after)
                                                                  : t.before.*left - spent;
    if (t.after.*left != due) {
        return msg("breach.allowance", {{"noun", noun()}, {"due", due}, {"left", t.after.*left}});
    }
    return {};
}

Finding output_of_centres(const Transition& t) {
    const auto* produce = t.action.as<Produce>();
    if (produce != nullptr) {
        const int output = t.before.produced(produce->at) + produce->units.total();
        const Centre centre = t.before.centre(produce->at);
        const bool works = centre == Centre::Working || (centre == Centre::New && t.is_waived(Rule::ProduceNewCentre));
        const int capacity = works ? t.game.rules().capacity : 0;
        if ((output > capacity && !(works && t.is_waived(Rule::ProduceCapacity))) ||
            std::min(output, kMaxCount) != t.after.produced(produce->at)) {
            return msg("breach.capacity", {{"area", t.game.area_name(produce->at)},
                                           {"produced", output},
                                           {"counted", t.after.produced(produce->at)},
                                           {"capacity", capacity}});
        }
    }
    if (!t.changes.centres) {
        return {};
    }
    for (const AreaId area : t.changes.areas) {
        const bool recounted = t.after.produced(area) != t.before.produced(area);
        if (recounted && !t.begins_phase() && !t.only_ends_phase() && (produce == nullptr || produce->at != area)) {
            return msg("breach.output-changes", {{"area", t.game.area_name(area)}});
        }
    }
    return {};
}

}  // namespace

Finding budget(const Transition& t) {
    const Verb verb = t.action.verb();
    const Phase phase = t.after.phase;
    if (Finding found = counter(
            t, &State::points, [] { return msg("allowance.points"); }, is_spending_phase(phase), points_spent(t))) {
        return found;
    }
    if (Finding found = counter(
            t, &State::moves_left, [] { return msg("allowance.moves"); }, phase == Phase::Movement,
            verb == Verb::Move && (t.before.moves_left > 0 || !t.is_waived(Rule::MoveLimit)) ? 1 : 0)) {
        return found;
    }
    if (Finding found = counter(
            t, &State::attacks_left, [] { return msg("allowance.attacks"); }, phase == Phase::Combat,
            verb == Verb::Attack && (t.before.attacks_left > 0 || !t.is_waived(Rule::AttackLimit)) ? 1 : 0)) {
        return found;
    }
    return output_of_centres(t);
}

}  // namespace dust::inv
