#include "checkers/compare/lockstep.hpp"

#include "engine/queries.hpp"

namespace dust {
namespace {

Scenario under(Scenario setting, const SharedRules& rules) {
    setting.rules = rules;
    return setting;
}

bool rolls_alike(const Lockstep& both) {
    return std::all_of(kSides.begin(), kSides.end(), [&](Side side) {
        const auto odds = [&](int half) {
            return std::tuple(dice_of(both.game(half), both.state(half), side),
                              chance_of_a_hit(both.game(half), both.state(half), side));
        };
        return odds(0) == odds(1);
    });
}

}  // namespace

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
    for (Statement& statement : snapshot(a_.game, a_.state).statements) {
        // Beside an area's occupants, a centre is stated only where they are.
        if (differing.size() < kMostStated && statement.field->subkey != "centre" &&
            statement.value != observe(b_.game, b_.state, *statement.field, statement.subject)) {
            differing.push_back(std::move(statement));
        }
    }
    return differing.empty() ? Result::Agreed : Result::Diverged;
}

}  // namespace dust
