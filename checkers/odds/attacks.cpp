#include "checkers/odds/attacks.hpp"

#include "engine/allowed.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// Of an option with one target. Nothing if it is certain that no force is allowed.
std::optional<FullAttack> fullest_of(const Game& game, const State& state, const Option& option, const Reads& reads) {
    FullAttack full{{attack_kind(option.kind), {option.from, option.units}, option.areas.nth(0)}};
    Verdict verdict;
    int judged = 0;
    const auto allows = [&](const Units& units) {
        validate(game, state, {option.by, Attack{full.attack.kind, {option.from, units}, full.attack.to}}, verdict);
        ++judged;
        return verdict.allowed();
    };
    if (allows(option.units)) {
        return full;
    }
    for (const Remark& violation : verdict.violations()) {
        const bool known = std::count(full.limited_by.begin(), full.limited_by.end(), violation.rule) > 0;
        full.limited_by.insert(full.limited_by.end(), known ? 0 : 1, violation.rule);
    }
    Units best;
    const auto consider = [&](const Units& units) {
        const auto size_and_cost = [&](const Units& of) {
            return std::pair(of.total(), game.total(of, &UnitType::cost));
        };
        best = size_and_cost(units) > size_and_cost(best) && allows(units) ? units : best;
        return ++judged < kMostActionsJudged;
    };
    // The forces that house rules can tell apart give the size, and all those of that size give the costliest.
    full.decided =
        for_each_distinct_action(game, state, {option}, 0, reads,
                                 [&](const Action& action) { return consider(action.as<Attack>()->force.units); }) &&
        (best.empty() || for_each_selection(game, option.units, best.total(), best.total(), consider));
    if (full.decided) {
        full.attack.force.units = best;
    }
    return full.attack.force.units.empty() ? std::nullopt : std::optional(std::move(full));
}

void add_refusals(const Verdict& verdict, std::vector<Remark>& refusals) {
    constexpr std::array kOutOfReach{Rule::AttackAdjacent, Rule::AttackAmphibiousRoute, Rule::AttackNavalPath};
    if (std::any_of(kOutOfReach.begin(), kOutOfReach.end(), [&](Rule rule) { return verdict.breaks(rule); })) {
        return;
    }
    for (const Remark& violation : verdict.violations()) {
        if (std::none_of(refusals.begin(), refusals.end(), [&](auto& one) { return one.rule == violation.rule; })) {
            refusals.push_back(violation);
        }
    }
}

}  // namespace

std::vector<FullAttack> full_attacks(const Game& game, const State& state, const Progress& progress) {
    const Reads reads = reads_of_forbids(game, Verb::Attack);
    Options options;
    legal(game, state, {}, options);
    std::erase_if(options, [](const Option& option) { return !is_attack(option.kind); });
    std::vector<FullAttack> attacks;
    for (int index = 0; index < std::ssize(options); ++index) {
        for (const AreaId target : options[index].areas) {
            if (progress) {
                progress(index, std::ssize(options));
            }
            Option option = options[index];
            option.areas = {};
            option.areas.insert(target);
            if (std::optional<FullAttack> full = fullest_of(game, state, option, reads)) {
                attacks.push_back(*std::move(full));
            }
        }
    }
    return attacks;
}

std::vector<Remark> refusals_of_attacks(const Game& game, const State& state) {
    const PlayerId by = state.turn();
    Verdict verdict;
    if (!passes_gates(game, state, {by, Attack{}}, verdict)) {
        return verdict.violations();
    }
    std::vector<Remark> refusals;
    for (AreaId from = 0; from < game.area_count(); ++from) {
        for (int index = 0; index < static_cast<int>(kDeclaredAttackKinds) && state.owner(from) == by; ++index) {
            const auto kind = static_cast<AttackKind>(index);
            const Units able = able_to(game, state.units(from), kind);
            if (able.empty() || game.map().terrain(from) != terrain_of(kind, Side::Attacker)) {
                continue;
            }
            for (const AreaId to : game.map().all(terrain_of(kind, Side::Defender))) {
                if (!state.is_free(to) && state.owner(to) != by) {
                    validate(game, state, {by, Attack{kind, {from, able}, to}}, verdict);
                    add_refusals(verdict, refusals);
                }
            }
        }
    }
    return refusals;
}

Forecast forecast_of(const Game& game, State state, const Attack& attack, const Tactics& tactics,
                     const Progress& progress) {
    Events events;
    state.attacks_left = std::max(0, state.attacks_left - 1);
    open_battle(game, state, state.turn(), attack, events);
    return forecast_attack(game, state, tactics, progress);
}

}  // namespace dust
