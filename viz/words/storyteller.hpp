#pragma once

#include "checkers/replay/replay.hpp"
#include "viz/words/words.hpp"
#include "words/direction.hpp"

namespace dust {

// Tells a game in the reader's language, with the labels of its areas and units.
class Storyteller {
public:
    Storyteller(const Game& game, Language language) : game_(game), say_(language) {}

    // A player named after one of the usual colours is translated, and any other name is left alone.
    std::string player_name(PlayerId player) const;
    std::vector<std::string> players() const;
    std::string area_name(AreaId area) const;
    // The same, for use in a sentence.
    std::string player(PlayerId player) const { return isolated(player_name(player)); }
    std::string area(AreaId area) const { return isolated(area_name(area)); }

    // "Red attacks Turin from Lyon with 2 tanks and 1 mech"
    std::string action(const Action& action, const State& before) const;
    // "Round 2 · Combat · Red's turn · 2 attacks left"
    std::string status(const State& state) const;
    // Sentences about what a step brought beyond the board: turn order, supremacies and VP.
    std::vector<std::string> consequences(const State& before, const State& after) const;
    // "Victory for Red.", or nothing while nobody has won.
    std::string victory(const State& state) const;
    // How a rule was broken, or what it did. The engine says that in English only, so in Italian it is empty.
    std::string particulars(const Remark& remark) const;

private:
    std::string units(const Units& units) const { return say_.units(units, game_.rules()); }
    std::string tell(const Play& play) const;
    std::string tell(const std::string& actor, const Move& move) const;
    std::string tell(const std::string& actor, const Attack& attack) const;
    std::string tell(const std::string& actor, const Shot& shot) const;

    const Game& game_;
    Tongue say_;
};

}  // namespace dust
