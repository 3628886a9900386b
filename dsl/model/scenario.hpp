#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dsl/lua/expression.hpp"
#include "dsl/model/correction.hpp"
#include "engine/action.hpp"
#include "engine/position.hpp"
#include "words/message.hpp"

namespace dust {

using SharedRules = std::shared_ptr<const Ruleset>;

// The parts of an action that are written as `random`.
struct Chance {
    bool whole = false;
    PerPlayer<bool> players{};  // in a deal or a play
    BySide<bool> shots{};       // in a roll at sea

    bool operator==(const Chance&) const = default;
};

struct Step {
    std::optional<ActionBody> body{};  // the parts that `chance` and `all_units` leave open are blank
    Chance chance{};
    bool all_units = false;
    std::optional<PlayerId> by{};
    std::vector<Rule> illegal{};
    Expectation expect{};
    std::string note{};
    Place place{};
    std::string id{};
    Translations notes{};
    Correction set{};  // never beside an action

    // Where it was written is no part of what it means.
    bool operator==(const Step& other) const {
        return body == other.body && chance == other.chance && all_units == other.all_units && by == other.by &&
               illegal == other.illegal && expect == other.expect && note == other.note && id == other.id &&
               notes == other.notes && set == other.set;
    }
};

struct Scenario {
    std::string name;
    std::string note;
    std::vector<std::string> tags;
    SharedRules rules;
    std::shared_ptr<const Map> map;
    std::vector<std::string> players;
    PerPlayer<std::string> colours;  // as written; empty where none is
    std::uint64_t seed = 0;
    std::optional<Position> given;
    std::vector<Step> steps;
    Expectation expect;

    std::shared_ptr<const Source> source;  // null if it was not read from a file
    Place place;
    Place given_place;

    std::string title{};  // for figures and books; empty means the name
    Translations titles{};
    Translations notes{};

    Game game() const;
    // The state before the first step. `events` gets what happens as its phase begins.
    State start(const Game& game, Events& events) const;

    bool operator==(const Scenario& other) const {
        return name == other.name && note == other.note && tags == other.tags && *rules == *other.rules &&
               *map == *other.map && players == other.players && colours == other.colours && seed == other.seed &&
               given == other.given && steps == other.steps && expect == other.expect && title == other.title &&
               titles == other.titles && notes == other.notes;
    }
};

inline Message title_of(const Scenario& scenario) {
    return scenario.title.empty() ? verbatim(scenario.name) : translated(scenario.title, scenario.titles);
}

// Of a step, from 1, or with 0 of the whole scenario.
inline Message note_of(const Scenario& scenario, int step) {
    return step == 0 ? translated(scenario.note, scenario.notes)
                     : translated(scenario.steps[step - 1].note, scenario.steps[step - 1].notes);
}

// Throws InputError for a string in any of its expressions that names nothing in its game, and warns of lint.
void check_expressions(const Scenario& scenario);

// The names of the first `count` seats where nobody chooses any.
inline std::vector<std::string> default_players(int count = kMinPlayers) {
    std::vector<std::string> names{"red", "blue", "green", "yellow", "purple", "black"};
    names.resize(count);
    return names;
}

}  // namespace dust
