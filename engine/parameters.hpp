#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rule.hpp"
#include "engine/ruleset.hpp"

namespace dust {

enum class ValueKind : std::uint8_t { Number, Switch, Choice, OneUnit, Units, Deck };

// How far the sources settle a standard value. An open one has a few readings; an assumed one could be anything.
enum class Doubt : std::uint8_t { None, Open, Assumed };

// One key of a ruleset or of a unit in it. Loading, exporting and explaining are loops over these.
template <class Owner>
struct Setting {
    std::string_view key;
    Rule rule{};  // the rule that it belongs to
    ValueKind kind{};
    std::span<const std::string_view> choices{};  // of a Switch or a Choice
    int (*get)(const Owner&) = nullptr;           // for all kinds but Units and Deck
    void (*set)(Owner&, int) = nullptr;
    Units Owner::*units = nullptr;  // for the kind Units
    Doubt doubt = Doubt::None;
    int rival = 0;                                      // what other sources give for an open number
    std::span<const std::string_view> doubted_units{};  // the standard units for which a field is in doubt
};

using Parameter = Setting<Ruleset>;
using UnitSetting = Setting<UnitType>;

// Keys are "section.name", and those of a section stand together.
std::span<const Parameter> parameters();
std::span<const UnitSetting> unit_fields();

// For keys written in our own source: an unknown one throws std::logic_error.
const Parameter& parameter_called(std::string_view key);

inline std::string_view section_of(const Parameter& parameter) {
    return parameter.key.substr(0, parameter.key.find('.'));
}
inline std::string_view name_of(const Parameter& parameter) {
    return parameter.key.substr(parameter.key.find('.') + 1);
}

// A value in the notation of JSON and of mutants' names, which is the same in every language: "20", "shared",
// "2 tank, 1 mech".
std::string show(const Parameter& parameter, const Ruleset& rules);
std::string show(const UnitSetting& field, const UnitType& unit, const Ruleset& rules);
std::string show(const Units& units, const Ruleset& rules);

}  // namespace dust
