#include "checkers/odds/grid.hpp"

#include "checkers/odds/scripts.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool has_one_type(const Units& units) {
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        if (units[unit] == units.total()) {
            return true;
        }
    }
    return false;
}

// The grid asks for both sides' dice at once.
bool may_read_who_rolls(const Ruleset& rules) {
    const std::vector<const Expression*> all = expressions_of_battle(rules);
    return std::any_of(all.begin(), all.end(),
                       [](const Expression* one) { return contains_words(one->code, "to_roll"); });
}

}  // namespace

bool fits_grid(const Game& game, const State& state, Policy policy) {
    const Battle& battle = *state.battle;
    const bool both_choose_at_once = battle.kind == AttackKind::Naval && policy == Policy::Optimal &&
                                     !(has_one_type(battle.attackers) && has_one_type(state.units(battle.to)));
    const bool endless_count = game.rules().ceasefire_rolls == 0 && rolls_depend_on_misses(game.rules());
    return !is_strike(battle.kind) && !game.forbids(Verb::Roll) && !both_choose_at_once && !endless_count &&
           !scripts_bear_on_rolls(game) && !may_read_who_rolls(game.rules());
}

Grid::Grid(const Game& game, const State& state, Policy policy, BySide<bool> retreats)
    : game_(game),
      state_(state),
      attackers_(game, state.battle->kind, policy, state.units_in_battle(Side::Attacker), retreats.attacker),
      defenders_(game, state.battle->kind, policy, state.units_in_battle(Side::Defender), retreats.defender),
      roll_states_(roll_states_of(game, state)),
      pair_count_(std::size_t{1} * attackers_.count() * defenders_.count()),
      adjusted_(game.adjusts(Adjusted::Dice) || game.adjusts(Adjusted::HitFaces) || game.adjusts(Adjusted::Rerolls)),
      steady_(!rolls_depend_on_misses(game.rules())),
      hit_chances_{HitChanceCache(defenders_.size(0)), HitChanceCache(attackers_.size(0))},
      current_(steady_ ? 1 : roll_states_.all.size()) {
    check_limits();
    for (const Side side : kSides) {
        for (int army = 0; army < armies(side).nothing() && !adjusted_; ++army) {
            set_army(state_, side, armies(side).units(army));
            by_army_[side].push_back(&hit_chances_[side].of(game, state_, side));
        }
    }
}

void Grid::check_limits() const {
    constexpr double kMostStates = 60e6;
    constexpr double kMostSteps = 20e9;
    constexpr double kStepsForARollState = 10;
    constexpr double kStepsForHouseRules = 800;
    const auto roll_states = static_cast<double>(roll_states_.all.size());
    const BySide<double> hits{defenders_.size(0) / 2.0 * defenders_.mean_choices(),
                              attackers_.size(0) / 2.0 * attackers_.mean_choices()};
    const double for_a_roll =
        state_.battle->kind == AttackKind::Naval ? hits.attacker * hits.defender : (hits.attacker + hits.defender) / 2;
    const double for_a_pair = roll_states * kStepsForARollState + (steady_ ? entry_count() : roll_states) * for_a_roll +
                              (adjusted_ ? kStepsForHouseRules * static_cast<double>(current_.size()) : 0);
    // best_capture_chances keeps rows of its own for the attackers of two sizes.
    const double rows =
        offers_choice() ? 1.0 * attackers_.most_of_one_size() * defenders_.count() * attackers_.size(0) * entry_count()
                        : 0;
    if (static_cast<double>(cell_count()) > kMostStates || rows > 2 * kMostStates) {
        throw BattleTooLarge(kMostStates, msg("odds-limit.states"));
    }
    if (static_cast<double>(pair_count_) * for_a_pair > kMostSteps) {
        throw BattleTooLarge(kMostSteps, msg("odds-limit.transitions"));
    }
}

void Grid::enter(ArmyPair pair) {
    if (!adjusted_) {
        current_[0] = {by_army_.attacker[pair.attacker], by_army_.defender[pair.defender]};
        return;
    }
    for (const Side side : kSides) {
        set_army(state_, side, armies(side).units(pair[side]));
    }
    for (std::size_t roll_state = 0; roll_state < current_.size(); ++roll_state) {
        state_.battle->to_roll = roll_states_.all[roll_state].to_roll;
        state_.battle->misses = roll_states_.all[roll_state].misses;
        for (const Side side : kSides) {
            if (steady_ || state_.battle->rolls(side)) {
                current_[roll_state][side] = &hit_chances_[side].of(game_, state_, side);
            }
        }
    }
}

}  // namespace dust
