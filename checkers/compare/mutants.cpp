#include "checkers/compare/mutants.hpp"

#include <fmt/format.h>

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
            if (const auto rule = static_cast<Rule>(index); can_refuse(rule, rules_) && is_switched_on(rule, rules_)) {
                const std::string id(id_of(rule, rules_));
                mutants_.push_back({id, id + ": switched off", msg("mutate.switched-off", {{"id", id}}), rule});
            }
        }
        return std::move(mutants_);
    }

private:
    template <class Change, class Show>
    void add(const std::string& key, Rule rule, Change change, Show shown) {
        Ruleset mutant = rules_;
        change(mutant);
        if (is_in_range(mutant)) {
            mutant.name = fmt::format("{}: {} -> {}", key, shown(rules_), shown(mutant));
            mutants_.push_back(
                {key, mutant.name, verbatim(mutant.name), rule, std::make_shared<const Ruleset>(mutant)});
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
