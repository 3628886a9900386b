#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rule.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// Where a rule comes from.
enum class RuleSource : std::uint8_t { Core, Interpreted, Published, Assumed, House };

template <>
inline constexpr auto kWords<RuleSource> = word_list("core", "interpreted", "published", "assumed", "house");

template <>
inline constexpr std::string_view kWordGroup<RuleSource> = "source";

// The parts of the Italian player aid, by their headings.
enum class AidSection : std::uint8_t {
    None,
    Setup,
    Neutrals,
    Reinforcements,
    Round,
    Production,
    Units,
    Movement,
    Combat,
    Ceasefire,
    Retreat,
    Scoring
};

template <>
inline constexpr auto kWords<AidSection> = word_list("", "SETUP", "ARMATE NEUTRALI", "RINFORZI INIZIALI",
                                                     "ROUND DI GIOCO", "PRODUZIONE", "UNITÀ", "MOVIMENTI",
                                                     "COMBATTIMENTI", "CESSATE IL FUOCO", "RITIRATA",
                                                     "CALCOLO PUNTI VITTORIA");

// Its sentence is the entry "rule." and its ID, in words/en.po.
struct RuleInfo {
    Rule rule;
    std::string_view id;
    bool refuses;
    RuleSource source;
    AidSection section = AidSection::None;
};

// A part of a rule that has a source of its own. Its words are the entry "clause." and its name.
struct Clause {
    Rule rule;
    RuleSource source;
    std::string_view name;
};

std::span<const RuleInfo> catalogue();

// For a built-in rule.
inline const RuleInfo& info(Rule rule) {
    return catalogue()[index_of(rule)];
}

// These take a built-in rule, or a house rule of `rules`.
std::string_view id_of(Rule rule, const Ruleset& rules);
RuleSource source_of_rule(Rule rule, const Ruleset& rules);
bool can_refuse(Rule rule, const Ruleset& rules);
AidSection section_of(Rule rule);
std::vector<Clause> clauses_of(Rule rule);

// False for a rule that the ruleset's options leave with nothing to do.
bool is_switched_on(Rule rule, const Ruleset& rules);

}  // namespace dust
