#pragma once

#include "dsl/model/scenario.hpp"
#include "dsl/write/doc.hpp"
#include "engine/parameters.hpp"

// Things in the vocabulary of the file formats. Reading what these write gives the same thing back.
namespace dust {

Doc write_units(const Ruleset& rules, const Units& units);
Doc write_cards(const std::vector<Card>& cards);
Doc write_players(const Game& game, const std::vector<PlayerId>& players);
Doc write_area_contents(const Game& game, const AreaContents& contents);

// Plain text, unless it was given by language.
Doc write_translated(const std::string& text, const Translations& translations);

Doc write_map(const Map& map);

// With a `base`, which has no house rules, only what differs from it.
Doc write_ruleset(const Ruleset& rules, const Ruleset* base);

Doc write_parameter(const Parameter& parameter, const Ruleset& rules);
Doc write_unit_field(const UnitSetting& field, const UnitType& unit, const Ruleset& rules);
Doc write_house_rule(const HouseRule& rule);
Doc write_counter(const Counter& counter);
// The key of an entry of `define`, such as "allied(a, b)", and its value.
std::string heading_of(const Definition& definition);
Doc write_definition(const Definition& definition);

Doc write_position(const Game& game, const Position& position);

Doc write_value(const Game& game, const StateField& field, const Value& value);
// The keys that lead to a statement inside `expect`.
std::vector<std::string_view> path_of(const Game& game, const StateField& field, int subject);
// Likewise inside `counters`.
std::vector<std::string_view> path_of(const Game& game, const CounterEntry& entry);
Doc write_expectation(const Game& game, const Expectation& expectation);

Doc write_field_value(const Game& game, const FieldValue& value);
Doc write_step(const Game& game, const Step& step);

enum class WithRules : std::uint8_t { No, Yes };

// Self-contained: a map or ruleset that is not built in stands inline.
Doc write_scenario(const Scenario& scenario, WithRules with_rules = WithRules::Yes);

// A whole file, with its format version.
std::string to_yaml_file(const Doc& document);

}  // namespace dust
