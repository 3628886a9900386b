#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/interpreter.hpp"
#include "engine/map.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// An index into a Game's distinct cards.
using CardId = int;
inline constexpr CardId kNoCard = -1;

// All that never changes in play. Each thread takes a copy: copies share the rules and the map, but not the
// interpreter.
class Game {
public:
    // `extra_cards` may turn up in play although the deck lacks them.
    Game(std::shared_ptr<const Ruleset> rules, std::shared_ptr<const Map> map, std::vector<std::string> players,
         std::unique_ptr<Interpreter> interpreter, const std::vector<Card>& extra_cards = {});

    const Ruleset& rules() const { return *rules_; }
    const Map& map() const { return *map_; }

    int player_count() const { return static_cast<int>(players_.size()); }
    int area_count() const { return map_->size(); }
    int unit_count() const { return rules_->unit_count(); }
    int card_count() const { return static_cast<int>(cards_.size()); }

    const UnitType& unit(UnitId unit) const { return rules_->units[unit]; }
    const Card& card(CardId card) const { return cards_[card]; }
    CardId find_card(const Card& card) const;

    // "neutral" for kNeutral; "none" for kNobody and kNoArea.
    std::string_view player_name(PlayerId player) const;
    std::string_view area_name(AreaId area) const;

    // Whether any house rule could do so. A ruleset without one pays only for this test.
    bool forbids(Verb verb) const { return forbidden_[index_of(verb)]; }
    bool adjusts(Adjusted value) const { return adjusted_[index_of(value)]; }

    bool holds(const Expression& condition, const ExpressionContext& context) const {
        return interpreter_->holds(*this, condition, context);
    }
    std::int64_t number(const Expression& amount, const ExpressionContext& context) const {
        return interpreter_->number(*this, amount, context);
    }

    Reads reads(const Expression& expression) const { return interpreter_->reads(*this, expression); }

    // The unit types, costliest first, and in ruleset order where costs are equal.
    const std::vector<UnitId>& casualty_order() const { return casualty_order_; }

    // The sum of one field over some units: `total(units, &UnitType::cost)`.
    int total(const Units& units, int UnitType::*field) const {
        int sum = 0;
        for (UnitId id = 0; id < unit_count(); ++id) {
            sum += units[id] * unit(id).*field;
        }
        return sum;
    }

    // Those of `units` whose type passes `test`.
    template <class Test>
    Units only(Units units, Test test) const {
        for (UnitId id = 0; id < unit_count(); ++id) {
            units[id] = test(unit(id)) ? units[id] : 0;
        }
        return units;
    }
    Units only(const Units& units, Terrain terrain) const {
        return only(units, [terrain](const UnitType& type) { return type.terrain == terrain; });
    }

private:
    std::shared_ptr<const Ruleset> rules_;
    std::shared_ptr<const Map> map_;
    std::vector<std::string> players_;
    std::vector<Card> cards_;
    std::vector<UnitId> casualty_order_;
    OwnInterpreter interpreter_;
    Verbs forbidden_;
    std::bitset<kWords<Adjusted>.size()> adjusted_;
};

}  // namespace dust
