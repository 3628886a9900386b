#include "dsl/built_in/built_ins.hpp"
#include "dsl/schema/parts.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "words/narrator.hpp"
#include "words/terms.hpp"

namespace dust::schema {
namespace {

template <class Owner>
Doc of_setting(const Setting<Owner>& setting) {
    const Ruleset& standard = *standard_rules();
    const Message text =
        msg("ruling.rule", {{"id", id_of(setting.rule, standard)}, {"sentence", sentence(setting.rule, standard)}});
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
    Doc unit = record({{"label", described(msg("schema.label"), ref("name"))}});
    for (const UnitSetting& field : unit_fields()) {
        unit["properties"][field.key] = of_setting(field);
    }
    return unit;
}

// `subject` says what it applies to, if its role needs that.
Doc house_rules(HouseRole role, const Message& description, Properties subject) {
    const std::string_view expression = kExpressionKeys[index_of(role)];
    Doc rule = record({{"id", described(msg("schema.house-id"), ref("name"))},
                       {"text", described(msg("schema.house-text"), ref("name"))},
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
    Doc rules = as_document(
        record({{"ruleset", described(msg("schema.ruleset"), ref("name"))},
                {"extends", described(msg("schema.extends"), ref("rules_name"))},
                {"units", described(msg("schema.units"), by_name(unit_record()))},
                {"forbid",
                 house_rules(HouseRole::Forbid, msg("schema.forbid"), {{"action", one_or_more(words(kWords<Verb>))}})},
                {"adjust", house_rules(HouseRole::Adjust, msg("schema.adjust"), {{"value", words(kWords<Adjusted>)}})},
                {"invariants", house_rules(HouseRole::Invariant, msg("schema.invariants"), {})},
                {"drop", described(msg("schema.drop"), ref("names"))}}));
    for (const Parameter& parameter : parameters()) {
        Doc& section = rules["properties"][section_of(parameter)];
        if (section.kind() == Doc::Kind::Null) {
            section = record({});
        }
        Doc setting = of_setting(parameter);
        setting["default"] = write_parameter(parameter, *standard_rules());
        section["properties"][name_of(parameter)] = std::move(setting);
    }
    rules["properties"]["victory"]["properties"]["when"] = described(msg("schema.victory"), ref("expression"));
    definitions["rules"] = std::move(rules);
    definitions["rules_name"] = any_of({words(built_in_rulesets_and_recipes()), typed("string")});
    definitions["ruleset"] = Doc::mapping(
        {{"allOf", Doc::list_of(std::array{ref("rules")})}, {"required", Doc::list_of(word_list("ruleset"))}});
}

}  // namespace dust::schema
