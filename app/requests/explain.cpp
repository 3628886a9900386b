#include "app/requests/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/requests/support/session.hpp"
#include "dsl/built_in/embedded.hpp"
#include "dsl/write/writers.hpp"
#include "engine/invariant_catalogue.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct Explained {
    Rule rule{};
    const InvariantInfo* invariant = nullptr;
};

Explained find_explained(const std::string& id, const Ruleset& rules) {
    std::vector<std::string_view> ids;
    // House rules come first: one may be older than the built-in rule whose ID it has.
    for (int index = rules.rule_count() - 1; index >= 0; --index) {
        if (same_word(ids.emplace_back(id_of(static_cast<Rule>(index), rules)), id)) {
            return {static_cast<Rule>(index)};
        }
    }
    std::reverse(ids.begin(), ids.end());
    for (const InvariantInfo& invariant : invariant_catalogue()) {
        if (same_word(ids.emplace_back(invariant.id), id)) {
            return {invariant.guards, &invariant};
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (same_word(ids.emplace_back(parameter.key), id)) {
            return {parameter.rule};
        }
    }
    for (const UnitSetting& field : unit_fields()) {
        const auto names_it = [&](const UnitType& unit) {
            return same_word(fmt::format("units.{}.{}", unit.name, field.key), id);
        };
        if (same_word(fmt::format("units.*.{}", field.key), id) ||
            std::any_of(rules.units.begin(), rules.units.end(), names_it)) {
            return {field.rule};
        }
    }
    for (int i = 0; i < std::ssize(rules.house); ++i) {
        if (rules.house[i].role == HouseRole::Action && same_word(ids.emplace_back(rules.house[i].action.name), id)) {
            return {house_rule(i)};
        }
    }
    if (same_word(id, "victory.when") || same_word(id, "victory.text")) {
        return {Rule::ScoreVictory};
    }
    refuse_request(rules.house.empty() && contains_words(id, "house.")
                       ? msg("explain.no-house-rules", {{"ruleset", in_quotes(rules.name)}, {"id", in_quotes(id)}})
                       : unknown_word(msg("noun.rule"), id, ids));
}

// Its title and notes are English, so in another language it goes without them.
std::string conformance_example(const Session& session, const std::string& id) {
    const std::string path = fmt::format("conformance/{}.yaml", id);
    std::string text(embedded_text(path));
    if (session.language() == Language() || text.empty()) {
        return text;
    }
    Scenario scenario = std::get<Scenario>(DocumentLoader().load_all(Workspace().source_of(path, text)).front());
    scenario.name = id;
    scenario.note.clear();
    scenario.tags.clear();
    for (Step& step : scenario.steps) {
        step.note.clear();
    }
    return to_yaml(write_scenario(scenario)) + '\n';
}

}  // namespace

Answer<Explanation> ask(const ExplainRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const SharedRules rules = session.ruleset(request.rules);
        const auto [rule, invariant] = find_explained(request.id, *rules);
        const RuleList list = rule_list(rules);
        Explanation explanation{list.rules[index_of(rule)]};
        session.log().info(msg(
            "log.explained",
            {{"asked", in_quotes(request.id)}, {"rule", explanation.rule.id}, {"ruleset", in_quotes(rules->name)}}));
        if (invariant != nullptr) {
            explanation.invariant = list.invariants[invariant - invariant_catalogue().data()];
        }
        explanation.example = is_house_rule(rule) ? to_yaml(write_house_rule(rules->house_rule_of(rule))) + '\n'
                                                  : conformance_example(session, explanation.rule.id);
        return explanation;
    });
}

Doc to_doc(const Explanation& explanation) {
    Doc doc = to_doc(explanation.invariant.value_or(explanation.rule));
    doc["parameters"] = Doc::list();
    for (const RuleSetting& setting : explanation.rule.settings) {
        Doc readings = Doc::mapping();
        for (const auto& [choice, text] : setting.other_readings) {
            readings[choice] = text;
        }
        doc["parameters"].add(Doc::mapping({{"key", setting.key},
                                            {"value", setting.value},
                                            {"other_readings", readings},
                                            {"guesses", Doc::list_of(setting.guesses)}}));
    }
    doc["example"] = explanation.example;
    return doc;
}

}  // namespace dust
