#include "checkers/compare/lockstep.hpp"

#include "dsl/model/carry_over.hpp"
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

bool number_cells_alike(const Ruleset& a, const Ruleset& b) {
    const auto keepers = [](const Ruleset& rules) {
        std::vector<std::string> names(rules.counters.size());
        std::transform(rules.counters.begin(), rules.counters.end(), names.begin(), [](auto& one) { return one.name; });
        for (const HouseRule& rule : rules.house) {
            names.insert(names.end(), rule.action.once ? 1 : 0, rule.action.name);
        }
        return names;
    };
    return keepers(a) == keepers(b);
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

Lockstep::Lockstep(const Scenario& setting, const SharedRules& b)
    : a_(setting), b_(under(setting, b)), same_cells_(number_cells_alike(*setting.rules, *b)) {}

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
        apply(half.game, half.state, action, half.events, half.invariants.journal());
        return half.invariants.check_transition(half.before, action, half.state, &half.events);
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
    if (same_cells_ && a_.state == b_.state && (!a_.state.battle || rolls_alike(*this))) {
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
