#include "dsl/built_in/built_ins.hpp"
#include "dsl/read/house_reader.hpp"
#include "dsl/read/new_action_reader.hpp"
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
    Doc unit = record({{"label", described(msg("schema.label"), ref("text"))}});
    for (const UnitSetting& field : unit_fields()) {
        unit["properties"][field.key] = of_setting(field);
    }
    return unit;
}

// Beside `id` and `text`, it has the keys `required` and may have the keys `optional`.
Doc house_rules(const Message& description, Properties required, Properties optional = {}) {
    Doc rule = record({{"id", described(msg("schema.house-id"), ref("name"))},
                       {"text", described(msg("schema.house-text"), ref("text"))}},
                      word_list("id"));
    for (const auto& [key, value] : required) {
        rule["properties"][key] = value;
        rule["required"].add(key);
    }
    for (const auto& [key, value] : optional) {
        rule["properties"][key] = value;
    }
    return described(description, list_of(rule));
}

Doc text_like(std::string_view pattern) {
    return Doc::mapping({{"type", "string"}, {"pattern", pattern}});
}

Doc by_identifier(Doc value, std::size_t most) {
    Doc mapping = by_name(std::move(value));
    mapping["propertyNames"] = text_like("^[A-Za-z][A-Za-z0-9_]*$");
    mapping["maxProperties"] = most;
    return mapping;
}

void add_house_rules(Doc& keys) {
    const Doc code = ref("expression");
    const Doc effects = described(msg("schema.do"), typed("string"));
    keys["forbid"] = house_rules(msg("schema.forbid"), {{"when", code}, {"action", one_or_more(words(kWords<Verb>))}});
    keys["adjust"] = house_rules(msg("schema.adjust"), {{"add", code}, {"value", words(kWords<Adjusted>)}});
    keys["invariants"] = house_rules(msg("schema.invariants"), {{"holds", code}});
    keys["triggers"] = house_rules(msg("schema.triggers"),
                                   {{"at", one_or_more(words(kWords<Moment>))}, {"do", effects}}, {{"when", code}});
    const Doc take =
        any_of({words(std::span(kTakeWords).first(kTakeWords.size() - 1)), text_like(R"(^-?\d+ *\.\. *-?\d+$)")});
    keys["actions"] = house_rules(
        msg("schema.actions"), {{"name", ref("name")}, {"during", one_or_more(words(kWords<During>))}, {"do", effects}},
        {{"by", words(kWords<TakenBy>)},
         {"takes", by_identifier(take, kMaxTakes)},
         {"once", words(kOnceWords)},
         {"due", code},
         {"when", code}});
    keys["permit"] =
        house_rules(msg("schema.permit"), {{"rule", one_or_more(words(waivable_ids()))}}, {{"when", code}});
    keys["drop"] = described(msg("schema.drop"), ref("names"));
}

void add_declarations(Doc& keys) {
    const Doc number = whole_number(-kMaxCount, kMaxCount);
    Doc per = list_of(words(kWords<CounterIndex>));
    per["maxItems"] = CounterEntry().indices.size();
    const Doc counter = record({{"per", any_of({per, words(kWords<CounterIndex>)})},
                                {"start", number},
                                {"reset", words(kWords<Span>)},
                                {"label", described(msg("schema.label"), ref("text"))}});
    keys["counters"] =
        described(msg("schema.counter-declarations"), by_identifier(any_of({counter, typed("null")}), kMaxCounters));
    Doc define = by_name(false);
    define["patternProperties"] =
        Doc::mapping({{"^[A-Za-z][A-Za-z0-9_]*$", number}, {R"(^[A-Za-z][A-Za-z0-9_]* *\(.*\)$)", ref("expression")}});
    keys["define"] = described(msg("schema.define"), define);
    keys["cards"]["properties"]["abilities"] = described(msg("schema.abilities"), by_name(ref("cards")));
}

}  // namespace

void define_ruleset(Doc& definitions) {
    Doc rules =
        as_document(record({{"ruleset", described(msg("schema.ruleset"), ref("name"))},
                            {"extends", described(msg("schema.extends"), one_or_more(ref("rules_name")))},
                            {"map", described(msg("schema.default-map"), any_of({typed("string"), ref("map")}))},
                            {"players", described(msg("schema.default-players"), ref("names"))},
                            {"units", described(msg("schema.units"), by_name(unit_record()))}}));
    add_house_rules(rules["properties"]);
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
    rules["properties"]["victory"]["properties"]["text"] = described(msg("schema.house-text"), ref("text"));
    add_declarations(rules["properties"]);
    definitions["rules"] = std::move(rules);
    definitions["rules_name"] = any_of({words(built_in_rulesets_and_recipes()), typed("string")});
    definitions["ruleset"] = Doc::mapping(
        {{"allOf", Doc::list_of(std::array{ref("rules")})}, {"required", Doc::list_of(word_list("ruleset"))}});
}

}  // namespace dust::schema
