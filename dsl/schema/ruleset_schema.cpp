#include "dsl/built_in/built_ins.hpp"
#include "dsl/schema/parts.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "words/legacy.hpp"

namespace dust::schema {
namespace {

template <class Owner>
Doc of_setting(const Setting<Owner>& setting) {
    const Ruleset& standard = *standard_rules();
    const std::string text =
        std::string(id_of(setting.rule, standard)) + ": " + english_sentence(setting.rule, standard);
    switch (setting.kind) {
        case ValueKind::Switch: return described(text, typed("boolean"));
        case ValueKind::Choice: return described(text, words(setting.choices));
        case ValueKind::OneUnit: return described(text, word_or("none", ref("name")));
        case ValueKind::Units: return described(text, ref("units"));
        case ValueKind::Deck: return described(text, ref("cards"));
        default: return described(text, setting.key.starts_with("die.") ? whole_number(1, kMaxDieSides) : ref("count"));
    }
}

Doc unit_record() {
    Doc unit = record({{"label", described("For diagrams: the name to show.", ref("name"))}});
    for (const UnitSetting& field : unit_fields()) {
        unit["properties"][field.key] = of_setting(field);
    }
    return unit;
}

// `subject` says what it applies to, if its role needs that.
Doc house_rules(HouseRole role, std::string_view description, Properties subject) {
    const std::string_view expression = kExpressionKeys[index_of(role)];
    Doc rule = record({{"id", described("Such as house.my-rule. An inherited ID replaces that rule.", ref("name"))},
                       {"text", described("The rule as a sentence.", ref("name"))},
                       {expression, ref("expression")}},
                      std::array{std::string_view("id"), expression});
    for (const auto& [key, value] : subject) {
        rule["properties"][key] = value;
        rule["required"].add(key);
    }
    return described(description, list_of(rule));
}

}  // namespace

void define_ruleset(Doc& definitions) {
    Doc rules = as_document(record(
        {{"ruleset", described("The ruleset's name.", ref("name"))},
         {"extends", described("The ruleset that this one changes: a built-in name or a path.", ref("rules_name"))},
         {"units",
          described("Changed and new units. A new one needs terrain, cost, dice and supply.", by_name(unit_record()))},
         {"forbid", house_rules(HouseRole::Forbid, "Rules that refuse an action when a condition is true.",
                                {{"action", one_or_more(words(kWords<Verb>))}})},
         {"adjust", house_rules(HouseRole::Adjust, "Rules that add to a value.", {{"value", words(kWords<Adjusted>)}})},
         {"invariants", house_rules(HouseRole::Invariant, "What must hold in every state, for every player.", {})},
         {"drop", described("The IDs of inherited house rules to remove.", ref("names"))}}));
    for (const Parameter& parameter : parameters()) {
        Doc& section = rules["properties"][section_of(parameter)];
        if (section.kind() == Doc::Kind::Null) {
            section = record({});
        }
        Doc setting = of_setting(parameter);
        setting["default"] = write_parameter(parameter, *standard_rules());
        section["properties"][name_of(parameter)] = std::move(setting);
    }
    rules["properties"]["victory"]["properties"]["when"] =
        described("Replaces the test of who qualifies to win.", ref("expression"));
    definitions["rules"] = std::move(rules);
    definitions["rules_name"] = any_of({words(built_in_rulesets()), typed("string")});
    definitions["ruleset"] = Doc::mapping(
        {{"allOf", Doc::list_of(std::array{ref("rules")})}, {"required", Doc::list_of(word_list("ruleset"))}});
}

}  // namespace dust::schema
