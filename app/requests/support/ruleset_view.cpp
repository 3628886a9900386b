#include "app/requests/support/views.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/write/writers.hpp"
#include "engine/guesses.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

constexpr auto kFormKinds = word_list("number", "switch", "choice", "unit", "units", "deck");

template <class Owner>
Doc setting_doc(const Setting<Owner>& setting, const Ruleset& rules) {
    return Doc::mapping({{"key", setting.key},
                         {"kind", kFormKinds[index_of(setting.kind)]},
                         {"text", sentence(setting.rule, rules, Naming::Labels)},
                         {"choices", Doc::list()}});
}

Doc parameter_doc(const Parameter& parameter, const Ruleset& rules) {
    Doc doc = setting_doc(parameter, rules);
    doc["value"] = write_parameter(parameter, rules);
    doc["standard"] = value_in_words(parameter, *standard_rules());
    for (int choice = 0; choice < std::ssize(parameter.choices); ++choice) {
        Ruleset other = rules;
        parameter.set(other, choice);
        doc["choices"].add(Doc::mapping(
            {{"value", write_parameter(parameter, other)}, {"text", sentence(parameter.rule, other, Naming::Labels)}}));
    }
    return doc;
}

}  // namespace

Doc ruleset_view(const Ruleset& rules) {
    Doc doc = Doc::mapping({{"parameters", Doc::list()},
                            {"fields", Doc::list()},
                            {"units", Doc::mapping()},
                            {"guesses", Doc::list()},
                            {"house", Doc::list()},
                            {"numbers", Doc::mapping()}});
    for (const Parameter& parameter : parameters()) {
        doc["parameters"].add(parameter_doc(parameter, rules));
    }
    for (const UnitSetting& field : unit_fields()) {
        Doc entry = setting_doc(field, rules);
        for (const std::string_view choice : field.choices) {
            entry["choices"].add(Doc::mapping({{"value", choice}, {"text", choice}}));
        }
        doc["fields"].add(std::move(entry));
        for (const UnitType& unit : rules.units) {
            doc["units"][unit.name][field.key] = write_unit_field(field, unit, rules);
        }
    }
    for (const Guess& guess : guesses_in(rules)) {
        doc["guesses"].add(guess.key);
    }
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        doc["house"].add(Doc::mapping(
            {{"id", rules.house[index].id}, {"text", sentence(house_rule(index), rules, Naming::Labels)}}));
    }
    for (const Definition& definition : rules.definitions) {
        if (definition.body.code.empty()) {
            doc["numbers"][definition.name] = definition.number;
        }
    }
    return doc;
}

}  // namespace dust
