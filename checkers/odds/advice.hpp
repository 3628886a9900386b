#pragma once

#include <optional>
#include <vector>

#include "engine/state.hpp"

// When a side retreats under best play, in terms that a player can use.
namespace dust {

// All that one side retreats before one roll. It may be nothing.
struct Withdrawal {
    Units units{};
    AreaId to = kNoArea;  // of the first, where house rules could tell one destination from another

    bool operator==(const Withdrawal&) const = default;
};

// A point of a battle at which a side may retreat, and what it does there.
struct RetreatDecision {
    BySide<Units> armies{};
    Side to_roll{};
    BySide<int> misses{};
    Withdrawal withdrawal{};
    double weight = 0;  // about how likely the battle is to come here
};

// Decisions with the same armies and the same withdrawal.
struct RetreatCase {
    BySide<Units> armies{};
    Withdrawal withdrawal{};
    Side to_roll = Side::Both;          // `Both` is any roll
    std::vector<BySide<int>> misses{};  // none if the ceasefire count makes no difference
    bool sometimes = false;             // it also depends on something that house rules keep track of
    double weight = 0;
};

// "Retreat while your army costs less than so many times the enemy's." It is not best play, but close to it.
struct RuleOfThumb {
    std::optional<double> ratio{};  // none for "always"
    double agreement = 0;           // the share of decisions in which best play does the same
};

struct RetreatAdvice {
    static constexpr std::size_t kMostCases = 200;

    bool has_choice = false;           // best play comes to a point where the side may retreat
    std::optional<Withdrawal> now{};   // before the next roll, if it may retreat then
    std::vector<RetreatCase> later{};  // the likeliest first
    bool complete = true;              // `later` has every retreat that best play comes to
    std::optional<RuleOfThumb> rule_of_thumb{};
    std::array<double, kMaxUnitTypes> retreated{};  // how many of each type get away, on average
};

// Sums up the decisions of one side.
class Adviser {
public:
    Adviser(const Game& game, Side side) : game_(game), side_(side) {}

    void note_first(const Withdrawal& withdrawal);
    void note(const RetreatDecision& decision);
    // With chance `p`, these are all that have retreated when the battle ends.
    void note_retreated(const Units& units, double p);

    RetreatAdvice advice() &&;

private:
    std::optional<RuleOfThumb> rule_of_thumb() const;

    const Game& game_;
    Side side_;
    std::vector<RetreatDecision> decisions_;
    RetreatAdvice advice_;
};

}  // namespace dust
