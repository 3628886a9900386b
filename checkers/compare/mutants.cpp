#include "checkers/compare/mutants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/lua/expression.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/source/limits.hpp"
#include "engine/catalogue.hpp"
#include "engine/parameters.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool is_in_range(const Ruleset& rules) {
    return rules.die_hits >= 1 && rules.die_hits <= rules.die_sides && rules.die_sides <= kMaxDieSides &&
           !rules.capital_units.empty() && !rules.claim_units.empty();
}

std::vector<int> neighbours_of(int number) {
    std::vector<int> numbers{number - 1, number + 1};
    std::erase_if(numbers, [](int one) { return one < 0 || one > kMaxCount; });
    return numbers;
}

template <class Owner>
std::vector<int> other_values(const Setting<Owner>& setting, const Owner& owner) {
    const int value = setting.get(owner);
    if (setting.kind == ValueKind::Number) {
        return neighbours_of(value);
    }
    std::vector<int> others(setting.kind == ValueKind::OneUnit && value != kNoUnit ? 1 : 0, kNoUnit);
    for (int choice = 0; choice < std::ssize(setting.choices); ++choice) {
        if (choice != value) {
            others.push_back(choice);
        }
    }
    return others;
}

bool bears_on_play(const UnitSetting& field, const UnitType& unit) {
    const bool of_the_sea = field.key == "transport" || field.key == "shore_dice";
    const bool of_the_land = field.key == "initiative" || field.key == "strategic" || field.key == "antisub_dice";
    return field.key != "terrain" && !(unit.terrain == Terrain::Land ? of_the_sea : of_the_land);
}

// What is said of a mutant's expression is no warning about the user's file.
Expression rewritten(const Expression& expression, std::string code) {
    if (!expression.origin) {
        return unchecked_expression("when", code);
    }
    ExpressionOrigin origin = *expression.origin;
    origin.source = std::make_shared<const Source>(Source{origin.source->name, origin.source->text});
    return {std::move(code), std::make_shared<const ExpressionOrigin>(std::move(origin))};
}

// The words of the code around a part of it, on one line.
std::string words_around(std::string_view code, std::size_t at, std::size_t length) {
    constexpr std::size_t kReach = 12;
    const std::size_t first = at > kReach ? code.find_last_of(" \n", at - kReach) + 1 : 0;
    const std::size_t end = std::min(code.find_first_of(" \n", at + length + kReach), code.size());
    std::string words(code.substr(first, end - first));
    std::replace(words.begin(), words.end(), '\n', ' ');
    return (first > 0 ? "... " : "") + words + (end < code.size() ? " ..." : "");
}

class MutantList {
public:
    explicit MutantList(const Ruleset& rules) : rules_(rules) {}

    std::vector<Mutant> make() {
        for (UnitId unit = 0; unit < rules_.unit_count(); ++unit) {
            for (const UnitSetting& field : unit_fields()) {
                vary(field, unit);
            }
        }
        for (const Parameter& parameter : parameters()) {
            vary(parameter);
        }
        for (int index = 0; index < rules_.rule_count(); ++index) {
            if (const auto rule = static_cast<Rule>(index); is_house_rule(rule)) {
                vary_house_rule(rule);
            } else if (can_refuse(rule, rules_) && is_switched_on(rule, rules_)) {
                switch_off(std::string(id_of(rule, rules_)), rule, Mutant::Kind::RefusalOff, std::nullopt);
            }
        }
        if (rules_.victory_when) {
            Ruleset mutant = rules_;
            mutant.victory_when.reset();
            switch_off("victory.when", Rule::ScoreVictory, Mutant::Kind::RuleOff, std::move(mutant));
            move_numbers("victory.when", Rule::ScoreVictory, *rules_.victory_when,
                         [](Ruleset& rules, Expression moved) { rules.victory_when = std::move(moved); });
        }
        for (std::size_t i = 0; i < rules_.definitions.size(); ++i) {
            const std::string key = "define." + rules_.definitions[i].name;
            move_numbers(key, std::nullopt, rules_.definitions[i].body,
                         [&](Ruleset& rules, Expression moved) { rules.definitions[i].body = std::move(moved); });
            if (rules_.definitions[i].body.code.empty()) {
                move_number(
                    key, [&](auto& rules) -> auto& { return rules.definitions[i].number; });
            }
        }
        for (std::size_t i = 0; i < rules_.counters.size(); ++i) {
            move_number(
                "counters." + rules_.counters[i].name + ".start", [&](auto& rules) -> auto& {
                    return rules.counters[i].start;
                });
        }
        return std::move(mutants_);
    }

private:
    // A number may stand twice in an expression, so the later ones are numbered.
    std::string unused_name(const std::string& wanted) const {
        std::string name = wanted;
        const auto has_it = [&](const Mutant& mutant) { return mutant.description == name; };
        for (int number = 2; std::any_of(mutants_.begin(), mutants_.end(), has_it); ++number) {
            name = fmt::format("{} ({})", wanted, number);
        }
        return name;
    }

    void switch_off(const std::string& id, Rule rule, Mutant::Kind kind, std::optional<Ruleset> mutant) {
        const std::string name = unused_name(id + ": switched off");
        if (mutant) {
            mutant->name = name;
        }
        mutants_.push_back({id, name, msg("mutate.switched-off", {{"id", id}}), rule,
                            mutant ? std::make_shared<const Ruleset>(std::move(*mutant)) : nullptr, kind});
    }

    template <class Put>
    void move_numbers(const std::string& key, std::optional<Rule> rule, const Expression& expression, Put put) {
        constexpr double kLargestMoved = 1e14;
        const std::string& code = expression.code;
        for (const Numeral& numeral : numerals_in(code)) {
            const auto at = static_cast<std::size_t>(numeral.text.data() - code.data());
            for (const double value : numeral.value < kLargestMoved ? std::vector{numeral.value - 1, numeral.value + 1}
                                                                    : std::vector<double>{}) {
                const std::string number = fmt::format("{:.14g}", value);
                Ruleset mutant = rules_;
                mutant.name = unused_name(fmt::format("{}: {} -> {}", key, numeral.text, number));
                // Without brackets, a minus sign after another would start a comment.
                put(mutant, rewritten(expression, std::string(code).replace(at, numeral.text.size(),
                                                                            value < 0 ? '(' + number + ')' : number)));
                mutants_.push_back({key, mutant.name,
                                    msg("mutate.moved",
                                        {{"name", mutant.name}, {"code", words_around(code, at, numeral.text.size())}}),
                                    rule, std::make_shared<const Ruleset>(mutant), Mutant::Kind::HouseNumber});
            }
        }
    }

    template <class NumberIn>
    void move_number(const std::string& key, NumberIn number_in) {
        for (const int value : {number_in(rules_) - 1, number_in(rules_) + 1}) {
            if (std::abs(value) <= kMaxCount) {
                add(
                    key, std::nullopt, [&](Ruleset& mutant) { number_in(mutant) = value; }, number_in,
                    Mutant::Kind::HouseNumber);
            }
        }
    }

    // One that is switched off stays in the ruleset, since a scenario may name it.
    void vary_house_rule(Rule rule) {
        const HouseRule& house = rules_.house_rule_of(rule);
        // An invariant changes no play, so no scenario that passes could pin it down.
        if (house.role == HouseRole::Invariant) {
            return;
        }
        const auto in = [&](Ruleset& rules) -> HouseRule& { return rules.house[index_of(rule) - kRuleCount]; };
        Ruleset mutant = rules_;
        in(mutant).expression = rewritten(house.expression, house.role == HouseRole::Adjust ? "0" : "false");
        switch_off(house.id, rule, house.role == HouseRole::Forbid ? Mutant::Kind::RefusalOff : Mutant::Kind::RuleOff,
                   std::move(mutant));
        move_numbers(house.id, rule, house.expression,
                     [&](Ruleset& rules, Expression moved) { in(rules).expression = std::move(moved); });
        move_numbers(house.id, rule, house.action.due,
                     [&](Ruleset& rules, Expression moved) { in(rules).action.due = std::move(moved); });
        move_numbers(house.id, rule, house.script,
                     [&](Ruleset& rules, Expression moved) { in(rules).script = std::move(moved); });
    }

    template <class Change, class Show>
    void add(const std::string& key, std::optional<Rule> rule, Change change, Show shown,
             Mutant::Kind kind = Mutant::Kind::OtherValue) {
        Ruleset mutant = rules_;
        change(mutant);
        if (is_in_range(mutant)) {
            mutant.name = fmt::format("{}: {} -> {}", key, shown(rules_), shown(mutant));
            mutants_.push_back(
                {key, mutant.name, verbatim(mutant.name), rule, std::make_shared<const Ruleset>(mutant), kind});
        }
    }

    void vary(const UnitSetting& field, UnitId unit) {
        const UnitType& type = rules_.units[unit];
        for (const int value : bears_on_play(field, type) ? other_values(field, type) : std::vector<int>{}) {
            add(
                fmt::format("units.{}.{}", type.name, field.key), field.rule,
                [&](Ruleset& mutant) { field.set(mutant.units[unit], value); },
                [&](const Ruleset& rules) { return show(field, rules.units[unit], rules); });
        }
    }

    void vary(const Parameter& parameter) {
        const std::string key(parameter.key);
        const auto shown = [&](const Ruleset& rules) { return show(parameter, rules); };
        const bool overruled = rules_.victory_when && parameter.rule == Rule::ScoreVictory;
        if (parameter.kind == ValueKind::Units) {
            for (UnitId unit = 0; unit < rules_.unit_count(); ++unit) {
                const int count = (rules_.*parameter.units)[unit];
                for (const int value : count > 0 ? neighbours_of(count) : std::vector<int>{}) {
                    add(
                        key, parameter.rule, [&](Ruleset& mutant) { (mutant.*parameter.units)[unit] = value; }, shown);
                }
            }
        } else if (parameter.kind != ValueKind::Deck && !overruled) {
            for (const int value : other_values(parameter, rules_)) {
                add(
                    key, parameter.rule, [&](Ruleset& mutant) { parameter.set(mutant, value); }, shown);
            }
        }
    }

    const Ruleset& rules_;
    std::vector<Mutant> mutants_;
};

// Takes the text up to the first dot, and the dot, off `key`.
std::string_view take_part(std::string_view& key) {
    const std::string_view part = key.substr(0, key.find('.'));
    key.remove_prefix(std::min(part.size() + 1, key.size()));
    return part;
}

}  // namespace

std::vector<Mutant> mutants_of(const Ruleset& rules) {
    return MutantList(rules).make();
}

bool is_of_change(const Mutant& mutant, const Change& change) {
    if (!mutant.rules) {
        const auto switches_it = [&](const Parameter& parameter) {
            return parameter.key == change.key && parameter.rule == mutant.rule;
        };
        return !is_switched_on(*mutant.rule, *standard_rules()) &&
               std::any_of(parameters().begin(), parameters().end(), switches_it);
    }
    const bool has_fields = change.key.starts_with("units.") || change.key.starts_with("counters.");
    return mutant.key == change.key || (has_fields && mutant.key.starts_with(change.key + '.'));
}

bool is_ignored(const Mutant& mutant, std::string_view ignored) {
    std::string_view key = mutant.key;
    while (!ignored.empty() && !key.empty()) {
        const std::string_view wanted = take_part(ignored);
        if (const std::string_view part = take_part(key); wanted != "*" && !same_word(wanted, part)) {
            return false;
        }
    }
    return ignored.empty();
}

}  // namespace dust
