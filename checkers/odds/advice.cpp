#include "checkers/odds/advice.hpp"

#include <span>
#include <tuple>

#include "checkers/odds/battle_state.hpp"

namespace dust {
namespace {

bool decided_before(const RetreatDecision& one, const RetreatDecision& other) {
    for (const Side side : kSides) {
        if (one.armies[side] != other.armies[side]) {
            return larger(one.armies[side], other.armies[side]);
        }
    }
    return std::tie(one.to_roll, one.misses.attacker, one.misses.defender) <
           std::tie(other.to_roll, other.misses.attacker, other.misses.defender);
}

// The case of one decision, among all that have its armies. It names only what tells it from the others.
RetreatCase case_among(std::span<const RetreatDecision> all, const RetreatDecision& one) {
    RetreatCase found{one.armies, one.withdrawal, one.to_roll};
    bool count_matters = false;
    for (const RetreatDecision& other : all) {
        if (other.to_roll != one.to_roll) {
            continue;
        }
        if (other.withdrawal != one.withdrawal) {
            count_matters = true;
        } else {
            found.weight += other.weight;
            const bool known = !found.misses.empty() && found.misses.back() == other.misses;
            found.misses.insert(found.misses.end(), known ? 0 : 1, other.misses);
        }
    }
    bool other_counts = false;
    for (const RetreatDecision& other : all) {
        if (count_matters && other.to_roll == one.to_roll && other.withdrawal != one.withdrawal) {
            const bool same_count = std::count(found.misses.begin(), found.misses.end(), other.misses) > 0;
            (same_count ? found.sometimes : other_counts) = true;
        }
    }
    found.misses.resize(other_counts ? found.misses.size() : 0);
    return found;
}

void add_cases(std::span<const RetreatDecision> same_armies, std::vector<RetreatCase>& cases) {
    const auto first = std::ssize(cases);
    for (auto one = same_armies.begin(); one != same_armies.end(); ++one) {
        const auto alike = [&](const auto& other) {
            return other.to_roll == one->to_roll && other.withdrawal == one->withdrawal;
        };
        if (one->withdrawal.units.empty() || std::any_of(same_armies.begin(), one, alike)) {
            continue;
        }
        RetreatCase found = case_among(same_armies, *one);
        const auto twin = std::find_if(cases.begin() + first, cases.end(), [&](const RetreatCase& other) {
            return other.withdrawal == found.withdrawal && other.misses == found.misses &&
                   other.sometimes == found.sometimes;
        });
        if (twin == cases.end()) {
            cases.push_back(std::move(found));
        } else {
            twin->to_roll = Side::Both;
            twin->weight += found.weight;
        }
    }
}

}  // namespace

void Adviser::note_first(const Withdrawal& withdrawal) {
    advice_.has_choice = true;
    advice_.now = withdrawal;
}

void Adviser::note(const RetreatDecision& decision) {
    constexpr double kWorthKeeping = 1e-9;
    advice_.has_choice = true;
    if (decision.weight >= kWorthKeeping) {
        decisions_.push_back(decision);
    } else if (!decision.withdrawal.units.empty()) {
        advice_.complete = false;
    }
}

void Adviser::note_retreated(const Units& units, double p) {
    for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
        advice_.retreated[unit] += p * units[unit];
    }
}

// The ratio, in tenths, that agrees most often with best play. It must be right far more often than "never".
std::optional<RuleOfThumb> Adviser::rule_of_thumb() const {
    constexpr int kAlways = 50;
    std::array<double, kAlways + 1> gain{};  // of retreating at each ratio
    double all = 0;
    double retreats = 0;
    for (const RetreatDecision& decision : decisions_) {
        const double own = game_.total(decision.armies[side_], &UnitType::cost);
        const double enemy = game_.total(decision.armies[opposite(side_)], &UnitType::cost);
        const bool leaves = !decision.withdrawal.units.empty();
        gain[10 * own < kAlways * enemy ? static_cast<int>(10 * own / enemy) : kAlways] +=
            leaves ? decision.weight : -decision.weight;
        all += decision.weight;
        retreats += leaves ? decision.weight : 0;
    }
    std::optional<RuleOfThumb> best;
    double fewest_errors = retreats / 2;
    double errors = retreats;
    for (int tenths = 0; tenths <= kAlways; ++tenths) {
        errors -= gain[tenths];
        if (errors < fewest_errors) {
            fewest_errors = errors;
            best = {tenths == kAlways ? std::nullopt : std::optional((tenths + 1) / 10.0),
                    std::min(1.0, 1 - errors / all)};
        }
    }
    if (best && errors <= fewest_errors + kTie) {
        best->ratio.reset();
    }
    return best;
}

RetreatAdvice Adviser::advice() && {
    std::vector<RetreatCase>& cases = advice_.later;
    std::stable_sort(decisions_.begin(), decisions_.end(), decided_before);
    for (auto first = decisions_.begin(); first != decisions_.end();) {
        const auto last = std::find_if(first, decisions_.end(), [&](auto& one) { return one.armies != first->armies; });
        add_cases({&*first, static_cast<std::size_t>(last - first)}, cases);
        first = last;
    }
    std::stable_sort(cases.begin(), cases.end(), [](auto& one, auto& other) { return one.weight > other.weight; });
    if (cases.size() > RetreatAdvice::kMostCases) {
        cases.resize(RetreatAdvice::kMostCases);
        cases.shrink_to_fit();
        advice_.complete = false;
    }
    advice_.rule_of_thumb = rule_of_thumb();
    return std::move(advice_);
}

}  // namespace dust
