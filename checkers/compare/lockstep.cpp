#include "checkers/compare/lockstep.hpp"

#include "dsl/model/carry_over.hpp"
#include "dsl/values/vocabulary.hpp"
#include "engine/parameters.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

Scenario under(Scenario setting, const SharedRules& rules) {
    if (setting.given) {
        setting.given = carried_over(*setting.given, *setting.rules, *rules);
    }
    setting.rules = rules;
    return setting;
}

bool rolls_alike(const Lockstep& both) {
    return std::all_of(kSides.begin(), kSides.end(), [&](Side side) {
        const auto odds = [&](int half) {
            return std::tuple(dice_of(both.game(half), both.state(half), side),
                              hit_faces(both.game(half), both.state(half), side), both.game(half).rules().die_sides);
        };
        return odds(0) == odds(1);
    });
}

}  // namespace

SharedRules aligned_with(const Ruleset& a, const Ruleset& b) {
    Ruleset aligned = b;
    aligned.units = a.units;
    for (UnitType& type : aligned.units) {
        type.supply = 0;
    }
    const Vocabulary in_a = unit_vocabulary(a);
    std::vector<UnitId> new_ids;
    for (const UnitType& type : b.units) {
        const std::optional<UnitId> twin = in_a.find(type.name);
        new_ids.push_back(twin ? *twin : aligned.unit_count() < kMaxUnitTypes ? aligned.unit_count() : kNoUnit);
        aligned.units.resize(std::max(aligned.unit_count(), new_ids.back() + 1));
    }
    for (UnitId unit = 0; unit < b.unit_count(); ++unit) {
        if (new_ids[unit] != kNoUnit) {
            UnitType& type = aligned.units[new_ids[unit]] = b.units[unit];
            type.shielded_by = type.shielded_by == kNoUnit ? kNoUnit : new_ids[type.shielded_by];
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (parameter.kind == ValueKind::Units) {
            aligned.*parameter.units = {};
            for (UnitId unit = 0; unit < b.unit_count(); ++unit) {
                if (new_ids[unit] != kNoUnit) {
                    (aligned.*parameter.units)[new_ids[unit]] = (b.*parameter.units)[unit];
                }
            }
        }
    }
    return std::make_shared<const Ruleset>(std::move(aligned));
}

Lockstep::Half::Half(const Scenario& setting)
    : game(setting.game()), state(setting.start(game, events)), before(state), invariants(game) {}

Lockstep::Lockstep(const Scenario& setting, const SharedRules& b) : a_(setting), b_(under(setting, b)) {}

Lockstep::Result Lockstep::begin() {
    // A start that B rules out is a difference too, but it would not show how play meets it.
    return a_.invariants.check_state(a_.state) || b_.invariants.check_state(b_.state) ? Result::Unusable
                                                                                      : compare_states();
}

Lockstep::Result Lockstep::play(const Action& action) {
    divergence_ = {};
    for (Half* half : {&a_, &b_}) {
        validate(half->game, half->state, action, half->verdict);
    }
    if (!a_.verdict.allowed()) {
        divergence_.illegal = {a_.verdict.violations().front().rule};
        return b_.verdict.allowed() ? Result::Diverged : Result::Refused;
    }
    const auto breach_in = [&](Half& half) {
        half.before = half.state;
        apply(half.game, half.state, action, half.events);
        return half.invariants.check_transition(half.before, action, half.state);
    };
    if (breach_in(a_)) {
        return Result::Unusable;
    }
    if (!b_.verdict.allowed()) {
        return Result::Diverged;
    }
    const std::optional<Breach> breach = breach_in(b_);
    return !breach ? compare_states() : breach->undecided ? Result::Unusable : Result::Diverged;
}

Lockstep::Result Lockstep::compare_states() {
    constexpr std::size_t kMostStated = 4;
    if (a_.state == b_.state && (!a_.state.battle || rolls_alike(*this))) {
        return Result::Agreed;
    }
    std::vector<Statement>& differing = divergence_.expect.statements;
    for (Statement& statement : differences(a_.game, a_.state, b_.game, b_.state)) {
        if (differing.size() >= kMostStated) {
            break;
        }
        if (statement.field->subkey == "centre") {
            // A file can state a centre only beside the area's occupants, which are the row before.
            const StateField& occupants = *std::prev(statement.field);
            const Statement beside{&occupants, statement.subject,
                                   observe(a_.game, a_.state, occupants, statement.subject)};
            differing.insert(differing.end(), std::count(differing.begin(), differing.end(), beside) == 0 ? 1 : 0,
                             beside);
        }
        differing.push_back(std::move(statement));
    }
    return differing.empty() ? Result::Agreed : Result::Diverged;
}

}  // namespace dust
