#include "dsl/workspace/loader.hpp"
#include "dsl/write/writers.hpp"
#include "tests/properties/generators.hpp"

namespace dust {
namespace {

// One value of a ruleset, as a number.
struct RulesetValue {
    std::function<int(const Ruleset&)> get;
    std::function<void(Ruleset&, int)> set;
    ValueKind kind{};
    rc::Gen<int> values;
};

rc::Gen<int> up_to(int least, int most) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

template <class Owner>
rc::Gen<int> values_of(const Setting<Owner>& setting, const Owner& standard) {
    const int usual = setting.get(standard);
    switch (setting.kind) {
        case ValueKind::Number:
            return rc::gen::oneOf(rc::gen::element(0, std::max(usual - 1, 1), usual + 1), up_to(0, 2 * usual + 2));
        case ValueKind::OneUnit: return rc::gen::just(kNoUnit);
        default: return up_to(0, static_cast<int>(setting.choices.size()) - 1);
    }
}

void add_parameter(const Parameter& parameter, std::vector<RulesetValue>& all) {
    const Ruleset& standard = *standard_rules();
    if (parameter.kind == ValueKind::Deck) {
        // A short deck runs out within a short game.
        all.push_back(
            {[](const Ruleset& rules) { return static_cast<int>(rules.deck.size()); },
             [&](Ruleset& rules, int size) { rules.deck.assign(standard.deck.begin(), standard.deck.begin() + size); },
             ValueKind::Number, up_to(0, 14)});
    } else if (parameter.kind != ValueKind::Units) {
        all.push_back({parameter.get, parameter.set, parameter.kind, values_of(parameter, standard)});
    }
    for (UnitId unit = 0; parameter.kind == ValueKind::Units && unit < standard.unit_count(); ++unit) {
        if ((standard.*parameter.units)[unit] > 0) {
            all.push_back({[=](const Ruleset& rules) { return (rules.*parameter.units)[unit]; },
                           [=](Ruleset& rules, int count) { (rules.*parameter.units)[unit] = count; },
                           ValueKind::Number, up_to(0, 3)});
        }
    }
}

const std::vector<RulesetValue>& ruleset_values() {
    static const std::vector<RulesetValue> values = [] {
        std::vector<RulesetValue> all;
        for (const Parameter& parameter : parameters()) {
            add_parameter(parameter, all);
        }
        for (UnitId unit = 0; unit < standard_rules()->unit_count(); ++unit) {
            for (const UnitSetting& field : unit_fields()) {
                if (field.key != "terrain") {
                    all.push_back({[=](const Ruleset& rules) { return field.get(rules.units[unit]); },
                                   [=](Ruleset& rules, int value) { field.set(rules.units[unit], value); }, field.kind,
                                   values_of(field, standard_rules()->units[unit])});
                }
            }
        }
        return all;
    }();
    return values;
}

// What the reader of rulesets demands.
bool is_playable(const Ruleset& rules) {
    return rules.die_hits >= 1 && rules.die_hits <= rules.die_sides && !rules.capital_units.empty() &&
           !rules.claim_units.empty();
}

rc::Gen<Ruleset> variants_of(const rc::Gen<SharedRules>& bases, bool only_numbers) {
    const auto variant = [=] {
        Ruleset rules = **bases;
        for (int changes = *up_to(0, 12); changes > 0; --changes) {
            const RulesetValue& value = ruleset_values()[*up_to(0, static_cast<int>(ruleset_values().size()) - 1)];
            if (!only_numbers || value.kind == ValueKind::Number) {
                value.set(rules, *value.values);
            }
        }
        return rules;
    };
    return rc::gen::shrink(rc::gen::noShrink(rc::gen::suchThat(rc::gen::exec(variant), is_playable)),
                           [](const Ruleset& rules) { return rc::seq::fromContainer(simpler_rulesets(rules)); });
}

}  // namespace

rc::Gen<Ruleset> rulesets() {
    static const std::vector<SharedRules> bases = [] {
        std::vector<SharedRules> all{standard_rules()};
        for (const std::string_view name : built_in_rulesets()) {
            all.push_back(DocumentLoader().ruleset_named(std::string(name)));
        }
        return all;
    }();
    return variants_of(rc::gen::elementOf(bases), false);
}

rc::Gen<Ruleset> rulesets_with_other_numbers() {
    return variants_of(rc::gen::just(standard_rules()), true);
}

std::vector<Ruleset> simpler_rulesets(const Ruleset& rules) {
    const Ruleset& standard = *standard_rules();
    std::vector<Ruleset> simpler;
    for (int rule = 0; rule < std::ssize(rules.house); ++rule) {
        std::vector<HouseRule>& house = simpler.emplace_back(rules).house;
        house.erase(house.begin() + rule);
    }
    if (rules.victory_when) {
        simpler.emplace_back(rules).victory_when.reset();
    }
    if (rules.name != standard.name) {
        simpler.emplace_back(rules).name = standard.name;
    }
    for (const RulesetValue& value : ruleset_values()) {
        const int now = value.get(rules);
        for (int gap = value.get(standard) - now; gap != 0; gap = value.kind == ValueKind::Number ? gap / 2 : 0) {
            value.set(simpler.emplace_back(rules), now + gap);
        }
    }
    std::erase_if(simpler, std::not_fn(is_playable));
    return simpler;
}

void showValue(const Ruleset& rules, std::ostream& out) {
    out << to_yaml(write_ruleset(rules, standard_rules().get()));
}

}  // namespace dust
