#include "checkers/simulate/plans.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// What comes first when points are short. Land units are between 1 and 2.
constexpr double kCentreUrgency = 8;
constexpr double kNavyUrgency = 4;
constexpr double kLoneUnitUrgency = 0.5;
constexpr double kCardUrgency = 0.1;

class SpendingPlanner {
public:
    explicit SpendingPlanner(const Planning& planning) : p_(planning), held_(planning.valuation.held()) {
        for (UnitId unit = 0; unit < p_.game.unit_count(); ++unit) {
            prices_[unit] = price(p_.game, p_.state, p_.player, unit);
        }
        AreaSet centres;
        for (const Option& option : p_.options) {
            if (option.kind == ActionKind::Produce && !centres.contains(option.from)) {
                centres.insert(option.from);
                slots_ += std::max(0, capacity_left(p_.game, p_.state, option.from));
            }
        }
    }

    void plan() {
        const double navy = navy_urgency();
        for (const Option& option : p_.options) {
            if (option.kind == ActionKind::Produce) {
                plan_army(option);
                plan_navy(option, navy);
            } else if (option.kind == ActionKind::Build && wants_centre()) {
                plan_centre(option);
            } else if (option.kind == ActionKind::Buy) {
                p_.propose(kCardUrgency, Buy{});
            }
        }
    }

private:
    // Strength for the price, where a place in a centre has a price too once there are more points than places.
    double appeal(UnitId unit) const {
        const UnitType& type = p_.game.unit(unit);
        const double strength = 0.6 + type.dice + 0.5 * type.initiative + (type.shielded_by != kNoUnit ? 0.5 : 0) +
                                (type.strategic ? 0.4 : 0);
        const double ratio = strength / std::max({1.0 * prices_[unit], 0.5, p_.state.points / std::max(1.0, slots_)});
        return ratio * ratio * ratio * ratio;
    }

    // Better buys are likelier, but each has its chance, since a mixed army is stronger.
    UnitId pick_unit(const Units& stock, int points) const {
        UnitId picked = kNoUnit;
        double total = 0;
        for (UnitId unit = 0; unit < p_.game.unit_count(); ++unit) {
            if (stock[unit] > 0 && prices_[unit] <= points) {
                total += appeal(unit);
                picked = p_.tie_breaker() * total <= appeal(unit) ? unit : picked;
            }
        }
        return picked;
    }

    void plan_army(const Option& option) const {
        constexpr int kBatch = 3;
        const Units stock = p_.game.only(option.units, Terrain::Land);
        const int size = std::min(option.most, std::max(kBatch, option.most / 2));
        Units batch;
        int points = p_.state.points;
        for (int count = 0; count < size; ++count) {
            if (const UnitId unit = pick_unit(stock - batch, points); unit != kNoUnit) {
                ++batch[unit];
                points -= prices_[unit];
            }
        }
        if (batch.empty()) {
            return;
        }
        const Strength& there = p_.valuation.strength(option.from);
        const double gain = std::max(0.0, p_.valuation.prospects(option.from, there + strength_of(p_.game, batch)) -
                                              p_.valuation.prospects(option.from, there));
        p_.propose(1 + gain / (gain + 1), Produce{option.from, batch});
        // A house rule may forbid the batch, and allow a part of it.
        for (UnitId unit = 0; unit < p_.game.unit_count() && p_.game.forbids(Verb::Produce); ++unit) {
            if (stock[unit] > 0) {
                p_.propose(kLoneUnitUrgency, Produce{option.from, Units::of(unit, 1)});
            }
        }
    }

    // One sea unit at a time is worth it for a deposit, for the supremacy, for a wanted area, or to get at an enemy at
    // all.
    double navy_urgency() const {
        const Map& map = p_.game.map();
        double fleet = 0;
        double on_deposits = 0;
        bool land_front = false;
        const AreaSet own = held_by(p_.game, p_.state, p_.player);
        for (const AreaId area : own) {
            const bool at_sea = map.sea.contains(area);
            fleet += at_sea ? p_.valuation.strength(area).count : 0;
            on_deposits += at_sea && map.vk.contains(area) ? 1 : 0;
            land_front = land_front || (!at_sea && !((map.links(area) & map.land) - own).empty());
        }
        const bool free_deposit = !(map.sea & map.vk & held_by(p_.game, p_.state, kNobody)).empty();
        const int rival = p_.valuation.best_rival(Supremacy::Sea);
        const bool contest = (p_.valuation.worth(Supremacy::Sea) > 0 && fleet <= rival && fleet + 2 > rival) ||
                             (p_.valuation.wishes().at_sea && fleet <= held_.sea + 1);
        const bool stranded = !land_front && fleet < map.sea.size();
        if ((free_deposit && fleet == on_deposits) || ((contest || stranded) && p_.random.one_in(2))) {
            return kNavyUrgency;
        }
        return p_.random.one_in(20) ? kNavyUrgency : kLoneUnitUrgency / 2;
    }

    void plan_navy(const Option& option, double urgency) const {
        const UnitId unit = pick_unit(p_.game.only(option.units, Terrain::Sea), p_.state.points);
        for (const AreaId sea : unit == kNoUnit ? AreaSet{} : option.areas) {
            const double gain =
                std::max(0.0, p_.state.is_free(sea) ? p_.valuation.prize(sea)
                                                    : p_.valuation.risk(sea, p_.valuation.strength(sea)));
            p_.propose(urgency * (1 + gain / (gain + 1)), Produce{option.from, Units::of(unit, 1), sea});
        }
    }

    bool wants_centre() const {
        const Ruleset& rules = p_.game.rules();
        const int centres = held_.centres;
        const bool pays = (held_.vk > centres && rules.centre_income > 0 && !p_.valuation.goals().is_late(p_.state)) ||
                          p_.valuation.wishes().new_centre > 1;
        const bool wins_supremacy = p_.valuation.worth(Supremacy::Centres) > 0 &&
                                    centres == p_.valuation.best_rival(Supremacy::Centres) &&
                                    p_.state.points >= 2 * rules.centre_cost;
        return pays || wins_supremacy || centres == 0 || (slots_ == 0 && p_.state.points >= 2 * rules.centre_cost);
    }

    // Near the action, but not about to fall.
    void plan_centre(const Option& option) const {
        for (const AreaId area : option.areas) {
            const double danger =
                p_.valuation.risk(area, p_.valuation.strength(area)) / std::max(0.5, p_.valuation.worth(area));
            const double prize = std::max(0.0, p_.valuation.prize(area));
            p_.propose(kCentreUrgency * (2 - danger + prize / (prize + 3)), Build{area});
        }
    }

    const Planning& p_;
    const Holdings& held_;
    std::array<int, kMaxUnitTypes> prices_{};
    double slots_ = 0;  // the units that the centres can still produce
};

}  // namespace

void plan_spending(const Planning& planning) {
    SpendingPlanner(planning).plan();
}

}  // namespace dust
