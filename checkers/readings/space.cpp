#include "checkers/readings/space.hpp"

#include <algorithm>

#include "words/text.hpp"

namespace dust {
namespace {

// An expression can reach a function only by its name.
bool may_call(const Ruleset& rules, std::string_view function) {
    const std::vector<const Expression*> all = rules.expressions();
    return std::any_of(all.begin(), all.end(),
                       [&](const Expression* one) { return contains_words(one->code, function); });
}

// Whether the values of a rule can bear on a step: on its ruling, on the state after it, or on the dice to roll next.
// When in doubt they can, which only costs time.
bool can_bear_on(Rule rule, Verb verb, const Ruleset& rules) {
    // A new action may end the cards phase, open a strike, or change or end a battle.
    const bool used = verb == Verb::Use;
    const bool in_battle = used || verb == Verb::Attack || verb == Verb::Roll || verb == Verb::Retreat;
    switch (rule) {
        case Rule::IncomeCapital:
        case Rule::IncomeMinimum: return used || verb == Verb::Play || verb == Verb::End;
        case Rule::MoveLockedCapital: return verb == Verb::Move;
        case Rule::MoveGarrison: return verb == Verb::Move || verb == Verb::Attack;
        case Rule::AttackCapitalLock: return verb == Verb::Move || verb == Verb::Attack || may_call(rules, "is_locked");
        case Rule::BattleInitiative: return verb == Verb::Attack || may_call(rules, "unit_info");
        case Rule::BattleCapitalInitiative: return verb == Verb::Attack;
        case Rule::BattleDice: return in_battle || may_call(rules, "unit_info");
        case Rule::BattleCentreDice: return in_battle;
        case Rule::BattleShield:
        case Rule::CeasefireLand:
        case Rule::CeasefireNaval: return verb == Verb::Roll;
        case Rule::CeasefireAmphibious: return verb == Verb::Roll || (in_battle && may_call(rules, "call_off"));
        case Rule::RetreatTiming:
        case Rule::RetreatSeaRoute: return verb == Verb::Retreat;
        default: return true;
    }
}

}  // namespace

ReadingSpace::ReadingSpace(const std::vector<Guess>& guesses) {
    Axis numbers;
    for (const Guess& guess : guesses) {
        Axis& axis = guess.doubt == Doubt::Open ? axes_.emplace_back() : numbers;
        for (const int value : guess.others) {
            axis.alternatives.push_back({&guess, value});
        }
    }
    axes_.push_back(numbers);
    for (Axis& axis : axes_) {
        axis.stride = size_;
        size_ *= axis.size();
    }
}

Reading ReadingSpace::reading(int number) const {
    Reading reading;
    for (const Axis& axis : axes_) {
        if (const int place = axis.place_of(number); place > 0) {
            reading.push_back(axis.alternatives[place - 1]);
        }
    }
    return reading;
}

ReadingSpace::Cases ReadingSpace::cases_for(Verb verb, const Ruleset& rules) const {
    Cases cases{std::vector<Reading>(1), std::vector<int>(size_)};
    for (const Axis& axis : axes_) {
        const std::vector<Reading> without = cases.readings;
        auto next = cases.case_of.begin() + axis.stride;
        for (const Alternative& alternative : axis.alternatives) {
            int offset = 0;
            if (can_bear_on(alternative.guess->rule, verb, rules)) {
                offset = static_cast<int>(cases.readings.size());
                for (const Reading& reading : without) {
                    cases.readings.emplace_back(reading).push_back(alternative);
                }
            }
            next = std::transform(cases.case_of.begin(), cases.case_of.begin() + axis.stride, next,
                                  [offset](int one) { return one + offset; });
        }
    }
    return cases;
}

}  // namespace dust
