#pragma once

#include <rapidcheck.h>

#include <ostream>

#include "checkers/fuzz/game_case.hpp"

// RapidCheck generators. Each shrinks the value itself, so a smaller case keeps the rest of the one that failed.
namespace dust {

// A built-in ruleset with a few parameters changed. It shrinks towards `standard`.
rc::Gen<Ruleset> rulesets();
// `standard` with other numbers, but the same switches, choices and house rules.
rc::Gen<Ruleset> rulesets_with_other_numbers();
std::vector<Ruleset> simpler_rulesets(const Ruleset& rules);

rc::Gen<Map> maps();
std::vector<Map> maps_with_a_link_less(const Map& map);

// Rules, a map, players and a start, with no actions.
rc::Gen<GameCase> positions(const rc::Gen<Ruleset>& rules = rulesets());
// Up to `steps` legal actions from such a position.
rc::Gen<GameCase> legal_games(int steps);
// The same, with `misses` near misses tried before each. Most of those are refused, and the others are played.
rc::Gen<GameCase> games_with_near_misses(int steps, int misses);

enum class Refusals : std::uint8_t { Kept, Dropped };
rc::Seq<GameCase> simpler_games(const GameCase& whole, Refusals refusals);

// Counterexamples print as files that the program reads.
void showValue(const Ruleset& rules, std::ostream& out);
void showValue(const Map& map, std::ostream& out);
void showValue(const GameCase& played, std::ostream& out);

}  // namespace dust
