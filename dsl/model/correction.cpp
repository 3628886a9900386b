#include "dsl/model/correction.hpp"

#include <algorithm>

namespace dust {

bool is_correctable(const Statement& statement) {
    return statement.field->subject != Subject::Counter &&
           std::find(kCorrectableKeys.begin(), kCorrectableKeys.end(), statement.field->key) != kCorrectableKeys.end();
}

void correct(const Game& game, State& state, const Correction& correction) {
    for (const auto& [field, subject, value, place] : correction) {
        if (const auto* contents = std::get_if<AreaContents>(&value)) {
            state.remove(subject, state.units(subject));
            state.place(subject, contents->owner, contents->units);
            continue;
        }
        const auto number = static_cast<int>(std::get<std::int64_t>(value));
        if (field->subject == Subject::Area) {
            if (state.has_centre(subject) != (number != 0)) {
                state.set_centre(subject, number != 0 ? Centre::Working : Centre::None);
                state.set_produced(subject, 0);
            }
        } else if (field->subject == Subject::Entry) {
            state.set_house_cell(game.cell_of(entry_of(subject)), number);
        } else if (field->count != nullptr) {
            (state.*field->count)[subject] = number;
        } else {
            (field->key == "points"       ? state.points
             : field->key == "moves_left" ? state.moves_left
                                          : state.attacks_left) = number;
        }
    }
}

}  // namespace dust
