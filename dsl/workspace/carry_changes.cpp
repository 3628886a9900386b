#include "dsl/workspace/carry_changes.hpp"

#include <algorithm>

#include "dsl/values/vocabulary.hpp"
#include "engine/parameters.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

template <class Item>
void carry_items(const std::vector<Item>& before, const std::vector<Item>& after, std::string Item::*key,
                 std::vector<Item>& items) {
    for (const Item& old : before) {
        const auto is_it = [&](const Item& item) { return same_word(item.*key, old.*key); };
        const auto changed = std::find_if(after.begin(), after.end(), is_it);
        if (changed == after.end()) {
            std::erase_if(items, is_it);
        } else if (*changed != old) {
            std::replace_if(items.begin(), items.end(), is_it, *changed);
        }
    }
}

}  // namespace

void carry_changes(const Ruleset& before, const Ruleset& after, Ruleset& rules) {
    const Vocabulary units = unit_vocabulary(rules);
    const auto twin = [&](UnitId unit) { return unit == kNoUnit ? unit : units.find(after.units[unit].name).value(); };
    for (UnitId unit = 0; unit < after.unit_count(); ++unit) {
        for (const UnitSetting& field : unit_fields()) {
            if (const int value = field.get(after.units[unit]); value != field.get(before.units[unit])) {
                field.set(rules.units[twin(unit)], field.kind == ValueKind::OneUnit ? twin(value) : value);
            }
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (parameter.kind == ValueKind::Deck) {
            rules.deck = after.deck == before.deck ? rules.deck : after.deck;
        } else if (parameter.kind == ValueKind::Units) {
            for (UnitId unit = 0; unit < after.unit_count(); ++unit) {
                if ((after.*parameter.units)[unit] != (before.*parameter.units)[unit]) {
                    (rules.*parameter.units)[twin(unit)] = (after.*parameter.units)[unit];
                }
            }
        } else if (parameter.get(after) != parameter.get(before)) {
            parameter.set(rules, parameter.get(after));
        }
    }
    if (after.victory_when != before.victory_when) {
        rules.victory_when = after.victory_when;
    }
    carry_items(before.house, after.house, &HouseRule::id, rules.house);
    carry_items(before.counters, after.counters, &Counter::name, rules.counters);
    carry_items(before.definitions, after.definitions, &Definition::name, rules.definitions);
    carry_items(before.abilities, after.abilities, &Ability::name, rules.abilities);
}

}  // namespace dust
