#include "dsl/model/expectation.hpp"

namespace dust {
namespace {

// 0 for a field that is stated with no subject.
int subject_count(const Game& game, const State& state, Subject subject) {
    switch (subject) {
        case Subject::Player: return game.player_count();
        case Subject::Area: return game.area_count();
        case Subject::Supremacy: return kSupremacies.size();
        case Subject::Side: return state.battle->to_roll == Side::Both ? int{kSides.size()} : 0;
        case Subject::Game: break;
    }
    return 0;
}

}  // namespace

Expectation snapshot(const Game& game, const State& state) {
    Expectation whole;
    const StateField* previous = nullptr;
    for (const StateField& field : state_fields()) {
        const bool restates = previous != nullptr && previous->key == field.key && previous->subkey == field.subkey;
        previous = &field;
        if (restates || (state.battle ? field.type == FieldType::Presence : field.is_of_battle())) {
            continue;
        }
        const int subjects = subject_count(game, state, field.subject);
        for (int subject = subjects == 0 ? kNoSubject : 0; subject < subjects; ++subject) {
            // Most areas have no centre, which goes without saying.
            if (field.subject != Subject::Area || field.number == nullptr || field.number(game, state, subject) != 0) {
                whole.statements.push_back({&field, subject, observe(game, state, field, subject)});
            }
        }
    }
    return whole;
}

}  // namespace dust
