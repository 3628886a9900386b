#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/action.hpp"
#include "engine/remark.hpp"
#include "engine/state.hpp"
#include "words/terms.hpp"

namespace dust {

// Tells a game: its actions, the rules' particulars, and how it stands.
class Narrator {
public:
    explicit Narrator(const Game& game, Naming naming = Naming::Declared) : game_(game), naming_(naming) {}

    // Among labels, a player who is named after one of the usual colours is translated.
    Message player(PlayerId player) const;
    // "Somebody" among labels, for an action at a moment when it is nobody's turn.
    Message actor(PlayerId player) const;
    Message area(AreaId area) const;
    // The same, to stand alone and not in a sentence.
    Message player_name(PlayerId player) const;
    Message area_name(AreaId area) const;
    Message units(const Units& units) const { return units_in_words(units, game_.rules(), naming_); }
    Message sentence(Rule rule) const { return dust::sentence(rule, game_.rules(), naming_); }

    // Of a field of a new action.
    Message value(const FieldValue& value) const;
    // "saved (red)"
    Message counter(const CounterEntry& entry) const;

    // "red attacks turin from lyon with 2 tanks and 1 mech"
    Message action(const Action& action, const State& before) const;
    // How a rule was broken, or what it did.
    Message particulars(const Remark& remark) const;
    // Sentences about what the events of a step brought beyond the board: turn order, supremacies and VP.
    std::vector<Message> consequences(const Events& events) const;
    // "Victory for Red.", or nothing while nobody has won.
    Message victory(const State& state) const;

private:
    Message in_a_sentence(Message name) const;

    const Game& game_;
    Naming naming_;
};

std::vector<std::string> names_of(const Map& map, const AreaSet& areas);

}  // namespace dust
