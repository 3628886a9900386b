#include "checkers/odds/armies.hpp"

#include <map>

#include "engine/queries.hpp"

namespace dust {

Armies::Armies(const Game& game, AttackKind kind, Policy policy, const Units& whole, bool retreats)
    : units_{whole}, sizes_{whole.total()}, ranks_{0}, first_next_{0}, first_remainder_{0} {
    constexpr int kMostArmies = 200'000;
    std::map<Units, int, decltype(&larger)> smaller(larger);
    const auto number_of = [&](const Units& units) {
        const auto [entry, added] = smaller.try_emplace(units, count());
        if (added) {
            units_.push_back(units);
            sizes_.push_back(units.total());
            ranks_.push_back(static_cast<int>(smaller.size()) - 1);
        }
        return entry->second;
    };
    for (int army = 0; army < count(); ++army) {
        if (count() > kMostArmies) {
            throw BattleTooLarge(kMostArmies, msg("odds-limit.armies"));
        }
        if (rank(army) == 0) {
            smaller.clear();
        }
        const Units standing = units(army);
        const Units usual = policy_losses(game, kind, policy, standing, 1);
        if (!standing.empty()) {
            next_.push_back(number_of(standing - usual));
        }
        for (UnitId unit = 0; unit < game.unit_count() && policy == Policy::Optimal; ++unit) {
            if (standing[unit] > 0 && usual[unit] == 0 && !is_shielded(game, kind, standing, unit)) {
                next_.push_back(number_of(standing - Units::of(unit, 1)));
            }
        }
        first_next_.push_back(static_cast<int>(next_.size()));
        for (UnitId unit = 0; unit < game.unit_count() && retreats; ++unit) {
            if (standing[unit] > 0) {
                remainders_.push_back({unit, number_of(standing - Units::of(unit, 1))});
            }
        }
        first_remainder_.push_back(static_cast<int>(remainders_.size()));
    }
}

}  // namespace dust
