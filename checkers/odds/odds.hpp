#pragma once

#include <vector>

#include "checkers/odds/matchup.hpp"
#include "checkers/parallel.hpp"

// The exact outcome of a battle that nobody retreats from.
namespace dust {

// How casualties are chosen.
enum class Policy : std::uint8_t { Costliest, Cheapest, Optimal };

template <>
inline constexpr auto kWords<Policy> = word_list("costliest", "cheapest", "optimal");

// That of a roll which states no casualties.
inline Policy default_policy(const Ruleset& rules) {
    return rules.casualties == CasualtiesChosenBy::Owner ? Policy::Cheapest : Policy::Costliest;
}

// A battle that can never end keeps the outcome of one that is open.
inline constexpr Outcome kEndless = Outcome::None;
inline constexpr std::array kBattleEndings{Outcome::Captured, Outcome::Repelled, Outcome::Ceasefire,
                                           Outcome::Mutual,   Outcome::Strike,   kEndless};

constexpr std::string_view ending_word(Outcome outcome) {
    return outcome == kEndless ? "endless" : word(outcome);
}

struct Survivors {
    Units units;
    double p = 0;
};

struct Odds {
    std::array<double, kBattleEndings.size()> outcomes{};
    BySide<std::vector<Survivors>> survivors{};  // the largest army first
    BySide<double> expected_loss{};              // at the listed costs, less what joins

    double& operator[](Outcome outcome) { return outcomes[index_of(outcome)]; }
    double operator[](Outcome outcome) const { return outcomes[index_of(outcome)]; }
};

// The refusal of a battle that has no exact odds, though nothing is wrong with it.
struct BattleUnsolved : InputError {
    explicit BattleUnsolved(const Message& why) : InputError("", why) {}
};

// That of a battle that is past one of the solver's limits.
struct BattleTooLarge : BattleUnsolved {
    BattleTooLarge(double limit, const Message& of_what);
};

// Of the battle open in `state`, from where it stands. Throws BattleUnsolved, or InputError for a bad expression.
Odds battle_odds(const Game& game, const State& state, std::optional<Policy> policy = {},
                 const Progress& progress = {});

// The same for a battle that was opened by hand, so that the triggers of `attack` have yet to run.
Odds attack_odds(const Game& game, const State& opened, std::optional<Policy> policy = {},
                 const Progress& progress = {});

// Of the battle that `stage` sets up.
Odds battle_odds(const SharedRules& rules, const Matchup& matchup, std::optional<Policy> policy = {});

// For the solvers: sorts and merges the survivors, and works out the losses.
void complete_odds(const Game& game, const State& start, Odds& odds);
void count_losses(const Game& game, const State& start, Odds& odds);

}  // namespace dust
