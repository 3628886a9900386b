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

    int player_count() const { return player_count_; }
    int area_count() const { return area_count_; }
    int unit_count() const { return unit_count_; }
    int card_count() const { return static_cast<int>(cards_.size()); }

    const UnitType& unit(UnitId unit) const { return rules_->units[unit]; }
    const Card& card(CardId card) const { return cards_[card]; }
    CardId find_card(const Card& card) const;

    // "neutral" for kNeutral; "none" for kNobody and kNoArea.
    std::string_view player_name(PlayerId player) const;
    std::string_view area_name(AreaId area) const;

    // Whether any house rule could do so. A ruleset without one pays only for this test.
    // `forbids` is whether `is_forbidden` can be true: of a `forbid`, a permit's condition or a new action's.
    bool forbids(Verb verb) const { return forbidden_[index_of(verb)]; }
    bool permits(Verb verb) const { return permitted_[index_of(verb)]; }
    bool may_waive(Rule rule) const { return !is_house_rule(rule) && waivable_[index_of(rule)]; }
    bool has_scripts() const { return has_scripts_; }
    bool has_triggers(Moment moment) const { return moments_[index_of(moment)]; }
    bool adjusts(Adjusted value) const { return adjusted_[index_of(value)]; }

    bool holds(const Expression& condition, const ExpressionContext& context) const {
        return interpreter_->holds(*this, condition, context);
    }
    std::int64_t number(const Expression& amount, const ExpressionContext& context) const {
        return interpreter_->number(*this, amount, context);
    }

    void run(const Expression& script, const ExpressionContext& context, Effects& effects) const {
        interpreter_->run(*this, script, context, effects);
    }
    Reads reads(const Expression& expression) const { return interpreter_->reads(*this, expression); }

    // Each of these is in the order of the ruleset. A compulsory action is one with a `due`.
    const std::vector<Rule>& triggers(Moment moment) const { return triggers_[index_of(moment)]; }
    const std::vector<Rule>& optional_actions() const { return optional_actions_; }
    const std::vector<Rule>& compulsory_actions() const { return compulsory_actions_; }
    const NewAction& new_action(Rule rule) const { return rules_->house_rule_of(rule).action; }

    // A State has a cell for each entry of each counter, and then one for each actor of each action that has a `once`.
    struct CellRun {
        int first = 0;
        int end = 0;
        int start = 0;
        Span reset = Span::Never;
    };
    // The first are those of the counters, in their order.
    const std::vector<CellRun>& house_cells() const { return house_cells_; }
    int cell_of(const CounterEntry& entry) const;
    CounterEntry entry_in(int cell) const;
    // Chance is kNobody.
    int used_cell(Rule action, PlayerId actor) const { return used_cells_[index_of(action) - kRuleCount] + actor + 1; }
    // How many players (with the neutrals), areas or units there are.
    int extent_of(CounterIndex index) const;

    // The unit types, costliest first, and in ruleset order where costs are equal.
    const std::vector<UnitId>& casualty_order() const { return casualty_order_; }

    // The order in which units fall if nobody states a choice.
    const std::vector<UnitId>& default_casualty_order() const { return default_casualty_order_; }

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
    Units only(const Units& units, Terrain terrain) const { return units.of_types(types_on_[index_of(terrain)]); }

private:
    void index_house_rule(Rule rule);
    int add_cells(int count, int start, Span reset);
    std::shared_ptr<const Ruleset> rules_;
    std::shared_ptr<const Map> map_;
    std::vector<std::string> players_;
    int player_count_;
    int area_count_;
    int unit_count_;
    std::array<Units, kWords<Terrain>.size()> types_on_{};
    std::vector<Card> cards_;
    std::vector<std::uint64_t> card_keys_;
    std::vector<UnitId> casualty_order_;
    std::vector<UnitId> default_casualty_order_;
    OwnInterpreter interpreter_;
    Verbs forbidden_;
    Verbs permitted_;
    RuleBits waivable_;
    bool has_scripts_ = false;
    Moments moments_;
    std::array<std::vector<Rule>, Moments().size()> triggers_;
    std::vector<Rule> optional_actions_;
    std::vector<Rule> compulsory_actions_;
    std::vector<CellRun> house_cells_;
    std::vector<int> used_cells_;  // by house rule
    std::bitset<kWords<Adjusted>.size()> adjusted_;
};

}  // namespace dust
