#include "dsl/built_in/built_ins.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/schema/parts.hpp"
#include "dsl/source/limits.hpp"
#include "engine/catalogue.hpp"

namespace dust::schema {
namespace {

Doc of_field(const AnyAreaField& /*field*/, AreaId /*area*/) {
    return ref("name");
}
Doc of_field(UnitField /*field*/, UnitId /*unit*/) {
    return ref("name");
}
Doc of_field(UnitsField /*field*/, const Units& /*units*/) {
    return ref("units");
}
[[maybe_unused]] Doc of_field(NumberField /*field*/, int /*number*/) {
    return ref("count");
}
Doc of_field(DrawnCardField /*field*/, const Card& /*card*/) {
    return word_or("random", ref("card"));
}
Doc of_field(ForceField /*field*/, const Force& /*force*/) {
    return ref("name");
}
Doc of_field(ForceField /*field*/, const JoinedForce& /*force*/) {
    return any_of({ref("name"), by_name(ref("units"))});
}
template <class Enum>
Doc of_field(const KeywordField& /*field*/, Enum /*value*/) {
    return words(kWords<Enum>);
}
Doc of_field(const KeywordField& /*field*/, AttackKind /*kind*/) {
    return words(declared_attack_words());
}
Doc of_field(HandsField /*field*/, const PerPlayer<std::vector<Card>>& /*hands*/) {
    return word_or("random", by_name(word_or("random", ref("cards"))));
}
Doc of_field(PlayedCardsField /*field*/, const PerPlayer<std::optional<Card>>& /*cards*/) {
    return word_or("random", by_name(word_or("random", ref("card"))));
}
Doc of_field(ShotsField /*field*/, const Roll& /*roll*/) {
    return any_of({ref("shot"),
                   record({{"attacker", ref("shot")}, {"defender", ref("shot")}}, word_list("attacker", "defender"))});
}

Doc of_field(UseField /*field*/, const Use& /*use*/) {
    return any_of({ref("name"), by_name(word_or("random", Doc::mapping({{"type", "object"}})))});
}

template <class Body>
Doc of_verb(const Body& blank) {
    Doc all = record({});
    Doc required = Doc::list();
    for_each_field(blank, [&]<class Kind>(const Kind& field, const auto& value) {
        (kFieldCount<Body> == 1 ? all : all["properties"][field.key]) = of_field(field, value);
        if constexpr (std::is_same_v<Kind, ForceField>) {
            all["properties"]["units"] = word_or("all", ref("units"));
        }
        if constexpr (kFieldCount < Body >> 1 && !Kind::kOptional) {
            required.add(field.key);
        }
    });
    all.set_unless_empty("required", required);
    return described(msg_for("verb", Body::kInfo.keyword), all);
}

void define_step(Doc& definitions) {
    std::vector<std::string_view> refusals;
    for (const RuleInfo& rule : catalogue()) {
        if (rule.refuses) {
            refusals.push_back(rule.id);
        }
    }
    definitions["rule"] = any_of({words(refusals), typed("string")});
    definitions["shot"] = word_or(
        "random", any_of({ref("count"), record({{"hits", ref("count")}, {"kill", ref("units")}}, word_list("hits"))}));
    Doc step = record({{"by", described(msg("schema.by"), word_or("neutral", ref("name")))},
                       {"illegal", described(msg("schema.illegal"), one_or_more(ref("rule")))},
                       {"expect", ref("expect")},
                       {"set", ref("set")},
                       {"id", described(msg("schema.step-id"), typed("string"))},
                       {"note", described(msg("schema.step-note"), ref("text"))}});
    for (const VerbInfo& verb : kVerbs) {
        step["properties"][verb.keyword] = with_blank(verb.verb, [](const auto& blank) { return of_verb(blank); });
    }
    // At most one action: each rules out those after it.
    for (std::size_t verb = 0; verb + 1 < kWords<Verb>.size(); ++verb) {
        step["dependencies"][kWords<Verb>[verb]]["propertyNames"]["not"] =
            words(std::span(kWords<Verb>).subspan(verb + 1));
    }
    step["dependencies"]["set"]["propertyNames"]["not"] = words(kWords<Verb>);
    definitions["step"] = std::move(step);
}

}  // namespace

void define_scenario(Doc& definitions) {
    Doc players = list_of(ref("name"));
    players["minItems"] = kMinPlayers;
    players["maxItems"] = kMaxPlayers;
    Doc steps = list_of(ref("step"));
    steps["maxItems"] = kMaxSteps;
    definitions["scenario"] = as_document(
        record({{"scenario", described(msg("schema.scenario"), ref("name"))},
                {"title", described(msg("schema.scenario-title"), ref("text"))},
                {"note", described(msg("schema.note"), ref("text"))},
                {"tags", described(msg("schema.tags"), ref("names"))},
                {"rules", described(msg("schema.rules"), any_of({ref("rules_name"), ref("rules")}))},
                {"map", described(msg("schema.map"), word_or(kWorld, any_of({typed("string"), ref("map")})))},
                {"players", described(msg("schema.players"), players)},
                {"colours", described(msg("schema.colours"), by_name(typed("string")))},
                {"seed", described(msg("schema.seed"), ref("total"))},
                {"given", described(msg("schema.given"), ref("given"))},
                {"steps", described(msg("schema.steps"), steps)},
                {"expect", ref("expect")}},
               word_list("scenario")));
    define_state(definitions);
    define_step(definitions);
}

}  // namespace dust::schema
