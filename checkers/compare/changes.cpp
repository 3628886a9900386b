#include "checkers/compare/changes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/values/vocabulary.hpp"
#include "dsl/write/writers.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void compare_values(std::vector<Change>& changes, std::string key, Doc a, Doc b, bool wording_only = false) {
    if (to_yaml(a) != to_yaml(b)) {
        changes.push_back({std::move(key), std::move(a), std::move(b), wording_only});
    }
}

Doc wording_doc(const std::string& text, const Translations& translations) {
    Doc doc = text;
    for (std::size_t i = 0; i < translations.size(); ++i) {
        doc = i == 0 ? Doc::mapping().on_one_line() : doc;
        doc[translations[i].first] = translations[i].second;
    }
    return doc;
}

// A pile has no order.
Ruleset with_sorted_deck(Ruleset rules) {
    std::sort(rules.deck.begin(), rules.deck.end());
    return rules;
}

Doc whole_unit(const Ruleset& rules, UnitId unit) {
    return write_ruleset(rules, nullptr)["units"][rules.units[unit].name];
}

void compare_units(std::vector<Change>& changes, const Ruleset& a, const Ruleset& b) {
    const Vocabulary in_a = unit_vocabulary(a);
    const Vocabulary in_b = unit_vocabulary(b);
    std::vector<UnitId> order_in_b;
    for (UnitId unit = 0; unit < a.unit_count(); ++unit) {
        const UnitType& type = a.units[unit];
        const std::optional<UnitId> twin = in_b.find(type.name);
        if (!twin) {
            changes.push_back({"units." + type.name, whole_unit(a, unit), {}});
            continue;
        }
        order_in_b.push_back(*twin);
        for (const UnitSetting& field : unit_fields()) {
            compare_values(changes, fmt::format("units.{}.{}", type.name, field.key), write_unit_field(field, type, a),
                           write_unit_field(field, b.units[*twin], b));
        }
        compare_values(changes, fmt::format("units.{}.label", type.name), wording_doc(type.label, type.labels),
                       wording_doc(b.units[*twin].label, b.units[*twin].labels), true);
    }
    for (UnitId unit = 0; unit < b.unit_count(); ++unit) {
        if (!in_a.find(b.units[unit].name)) {
            changes.push_back({"units." + b.units[unit].name, {}, whole_unit(b, unit)});
        }
    }
    // Their order breaks ties between casualties.
    if (!std::is_sorted(order_in_b.begin(), order_in_b.end())) {
        changes.push_back({"units", Doc::list_of(in_a.names()), Doc::list_of(in_b.names())});
    }
}

void compare_house_rules(std::vector<Change>& changes, const Ruleset& a, const Ruleset& b) {
    for (const HouseRule& rule : a.house) {
        const HouseRule* twin = house_rule_called(b, rule.id);
        if (twin == nullptr) {
            changes.push_back({rule.id, write_house_rule(rule), {}});
        } else if (rule != *twin) {
            changes.push_back(
                {rule.id, write_house_rule(rule), write_house_rule(*twin), have_same_effect(rule, *twin)});
        }
    }
    for (const HouseRule& rule : b.house) {
        if (house_rule_called(a, rule.id) == nullptr) {
            changes.push_back({rule.id, {}, write_house_rule(rule)});
        }
    }
}

// They run in their order, which matters only to those that share a moment.
void compare_trigger_order(std::vector<Change>& changes, const Ruleset& a, const Ruleset& b) {
    const auto shared = [](const Ruleset& rules, const Ruleset& other, const Moments& moments) {
        std::vector<std::string> ids;
        for (const HouseRule& rule : rules.house) {
            if (const HouseRule* twin = house_rule_called(other, rule.id);
                twin != nullptr && (rule.at & twin->at & moments).any()) {
                ids.push_back(folded(rule.id));
            }
        }
        return ids;
    };
    for (std::size_t moment = 0; moment < Moments().size(); ++moment) {
        if (shared(a, b, Moments().set(moment)) != shared(b, a, Moments().set(moment))) {
            changes.push_back(
                {"triggers", Doc::list_of(shared(a, b, ~Moments())), Doc::list_of(shared(b, a, ~Moments()))});
            return;
        }
    }
}

// Calls `compare` with the two entries of each name. One that a ruleset lacks is null.
template <class Entry, class Compare>
void pair_by_name(const std::vector<Entry>& a, const std::vector<Entry>& b, Compare compare) {
    for (const Entry& entry : a) {
        compare(entry.name, &entry, entry_called(b, entry.name));
    }
    for (const Entry& entry : b) {
        if (entry_called(a, entry.name) == nullptr) {
            compare(entry.name, nullptr, &entry);
        }
    }
}

Doc definition_doc(const Definition* definition) {
    if (definition == nullptr || definition->body.code.empty()) {
        return definition == nullptr ? Doc() : Doc(definition->number);
    }
    return Doc::mapping({{definition->name + '(' + joined(definition->parameters) + ')', definition->body.code}});
}

Doc ability_doc(const Ability* ability) {
    std::vector<Card> cards = ability == nullptr ? std::vector<Card>{} : ability->cards;
    std::sort(cards.begin(), cards.end());
    return ability == nullptr ? Doc() : write_cards(cards);
}

Doc counter_doc(const Counter* counter) {
    if (counter == nullptr) {
        return {};
    }
    Doc per = Doc::list().on_one_line();
    for (const CounterIndex index : counter->per) {
        per.add(word(index));
    }
    return Doc::mapping({{"per", per},
                         {"start", counter->start},
                         {"reset", word(counter->reset)},
                         {"label", wording_doc(counter->label, counter->labels)}})
        .on_one_line();
}

void compare_declarations(std::vector<Change>& changes, const Ruleset& a, const Ruleset& b) {
    pair_by_name(a.abilities, b.abilities, [&](const std::string& name, const Ability* in_a, const Ability* in_b) {
        compare_values(changes, "cards.abilities." + name, ability_doc(in_a), ability_doc(in_b));
    });
    pair_by_name(a.definitions, b.definitions,
                 [&](const std::string& name, const Definition* in_a, const Definition* in_b) {
                     compare_values(changes, "define." + name, definition_doc(in_a), definition_doc(in_b));
                 });
    pair_by_name(a.counters, b.counters, [&](const std::string& name, const Counter* in_a, const Counter* in_b) {
        if (in_a == nullptr || in_b == nullptr) {
            changes.push_back({"counters." + name, counter_doc(in_a), counter_doc(in_b)});
            return;
        }
        for (const std::string_view key : {"per", "start", "reset", "label"}) {
            compare_values(changes, fmt::format("counters.{}.{}", name, key), counter_doc(in_a)[key],
                           counter_doc(in_b)[key], key == "label");
        }
    });
}

}  // namespace

const HouseRule* house_rule_called(const Ruleset& rules, const std::string& id) {
    const auto found = std::find_if(rules.house.begin(), rules.house.end(),
                                    [&](const HouseRule& rule) { return same_word(rule.id, id); });
    return found == rules.house.end() ? nullptr : &*found;
}

bool have_same_effect(const HouseRule& one, HouseRule other) {
    other.id = one.id;
    other.text = one.text;
    other.texts = one.texts;
    return one == other;
}

std::vector<Change> changes_between(const Ruleset& a, const Ruleset& b) {
    std::vector<Change> changes;
    compare_units(changes, a, b);
    const Ruleset sorted_a = with_sorted_deck(a);
    const Ruleset sorted_b = with_sorted_deck(b);
    for (const Parameter& parameter : parameters()) {
        compare_values(changes, std::string(parameter.key), write_parameter(parameter, sorted_a),
                       write_parameter(parameter, sorted_b));
    }
    compare_values(changes, "victory.when", a.victory_when ? Doc(a.victory_when->code) : Doc(),
                   b.victory_when ? Doc(b.victory_when->code) : Doc());
    compare_values(changes, "victory.text", wording_doc(a.victory_text, a.victory_texts),
                   wording_doc(b.victory_text, b.victory_texts), true);
    compare_declarations(changes, a, b);
    compare_house_rules(changes, a, b);
    compare_trigger_order(changes, a, b);
    return changes;
}

}  // namespace dust
