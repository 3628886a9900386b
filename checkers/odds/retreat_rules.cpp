#include "checkers/odds/retreat_rules.hpp"

#include "checkers/odds/scripts.hpp"
#include "dsl/lua/bindings.hpp"
#include "dsl/lua/names.hpp"
#include "engine/engine.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

AreaSet offered_destinations(const Game& game, const State& state, Side side) {
    Options options;
    legal(game, state, {.kind = ActionKind::Retreat}, options);
    const auto found = std::find_if(options.begin(), options.end(),
                                    [&](const Option& option) { return option.by == state.battle->players[side]; });
    return found == options.end() ? AreaSet{} : found->areas;
}

// The `to` of `units(battle.to)`. Empty if the function is used in any other way.
std::string_view battle_field_given_to(const Tree& tree, TermId function) {
    if (function == tree.root()) {
        return {};
    }
    const Term& call = tree[tree[function].parent];
    const bool called = call.form == Form::Call && call.parts[0] == function && call.parts.size() > 1;
    return called ? tree.field_of(tree.part(call, 1), "battle") : std::string_view();
}

void add_reads_of_battle(const Tree& tree, TermId battle, BattleReads& reads) {
    const Term& user = tree[battle == tree.root() ? battle : tree[battle].parent];
    if (user.is_equality() || user.is_operator("not") || (user.is_operator("and") && user.parts[0] == battle)) {
        return;
    }
    const std::string_view field = tree.field_of(user, "battle");
    const auto may_be = [&](std::string_view name) { return field.empty() || same_word(field, name); };
    reads.armies |= may_be("attackers") || may_be("defenders");
    reads.misses |= may_be("misses");
    reads.to_roll |= may_be("to_roll");
}

void add_own_reads(const Ruleset& rules, const Expression& expression, BattleReads& reads) {
    constexpr BattleReads kEverything{true, true, true, true, true};
    constexpr auto kUseTheBoard = word_list("army", "place", "remove", "shift", "join");
    const std::optional<Tree> tree = tree_of(rules, expression);
    if (!tree) {
        reads = kEverything;
        return;
    }
    for (TermId id = 0; id < tree->size(); ++id) {
        const Term& term = (*tree)[id];
        if (!term.is_global()) {
            continue;
        }
        const std::string_view area = battle_field_given_to(*tree, id);
        if (term.word == "battle") {
            add_reads_of_battle(*tree, id, reads);
        } else if (term.word == "units" || std::count(kUseTheBoard.begin(), kUseTheBoard.end(), term.word) > 0) {
            reads.armies = true;
            reads.units_outside |= term.word != "units" || area != "to";
        } else if (term.word == "owner" || term.word == "held" || term.word == "holds_group") {
            reads.holders_outside |= term.word != "owner" || (area != "to" && area != "from");
        } else if (find_global(term.word) == nullptr && find_definition(rules, term.word) == nullptr) {
            reads = kEverything;
        }
    }
}

void add_reads_of_rule(const Ruleset& rules, const HouseRule& rule, BattleReads& reads) {
    for (const Expression* expression : {&rule.expression, &rule.action.due, &rule.script}) {
        if (!expression->code.empty()) {
            add_own_reads(rules, *expression, reads);
            for (const Definition* function : functions_reached(rules, *expression)) {
                add_own_reads(rules, function->body, reads);
            }
        }
    }
}

}  // namespace

std::vector<Action> allowed_retreats(const Game& game, const State& state, Side side, bool everywhere) {
    const AreaSet areas = offered_destinations(game, state, side);
    const Units army = state.units_in_battle(side);
    std::vector<Action> allowed;
    Verdict verdict;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        for (const AreaId area : army[unit] > 0 ? areas : AreaSet{}) {
            const Action action{state.battle->players[side], Retreat{unit, area}};
            validate(game, state, action, verdict);
            if (verdict.allowed()) {
                allowed.push_back(action);
                if (!everywhere) {
                    break;
                }
            }
        }
    }
    return allowed;
}

AreaSet retreat_destinations(const Game& game, State state, Side side) {
    Battle& battle = *state.battle;
    battle.retreats = {};
    battle.to_roll = sides_alternate(battle.kind) ? side : battle.to_roll;
    // While an action is due the engine offers nothing else, so the answer is then all that could be one.
    return anything_is_due(game, state) ? game.map().all(game.map().terrain(battle.to))
                                        : offered_destinations(game, state, side);
}

std::optional<Rule> rule_against_retreat(const Game& game, const State& state, Side side) {
    const AreaSet areas = retreat_destinations(game, state, side);
    const AreaId to = side == Side::Attacker || areas.empty() ? kNoArea : areas.nth(0);
    const PlayerId player = state.battle->players[side];
    const Units army = state.units_in_battle(side);
    Verdict verdict;
    if (army.empty()) {
        return Rule::RetreatStrike;
    }
    // House rules are promised a destination, so one that has none is only put to the built-in ones.
    if (side == Side::Defender && to == kNoArea) {
        return is_strike(state.battle->kind)                                 ? Rule::RetreatStrike
               : player == kNeutral && !game.may_waive(Rule::RetreatNeutral) ? Rule::RetreatNeutral
               : game.rules().retreat_units == 0 || game.rules().who_retreats == WhoRetreats::Attacker
                   ? Rule::RetreatTiming
                   : Rule::RetreatDestination;
    }
    validate(game, state, {player, Retreat{army.first_beyond({}), to}}, verdict);
    return verdict.allowed() ? std::nullopt : std::optional(verdict.violations().back().rule);
}

BattleReads reads_of_retreat_rules(const Ruleset& rules) {
    BattleReads reads;
    for (const HouseRule& rule : rules.house) {
        if (bears_on_retreats(rule)) {
            add_reads_of_rule(rules, rule, reads);
        }
    }
    return reads;
}

const HouseRule* rule_that_sees_the_retreated(const Game& game, const State& state) {
    bool may_take_an_area = false;
    for (const AreaId area : retreat_destinations(game, state, Side::Defender)) {
        may_take_an_area = may_take_an_area || state.is_free(area);
    }
    for (const HouseRule& rule : game.rules().house) {
        BattleReads reads;
        if (bears_on_retreats(rule) || bears_on_open_battle(game.rules(), rule)) {
            add_reads_of_rule(game.rules(), rule, reads);
        }
        if (reads.units_outside || (reads.holders_outside && may_take_an_area)) {
            return &rule;
        }
    }
    return nullptr;
}

double payoff_scale(const Game& game, const State& state, double worth) {
    return 1 + worth + game.total(state.battle->attackers, &UnitType::cost) +
           game.total(state.units(state.battle->to), &UnitType::cost);
}

}  // namespace dust
