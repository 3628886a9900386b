#include "dsl/schema/schema.hpp"

#include "dsl/schema/parts.hpp"
#include "dsl/source/limits.hpp"
#include "engine/keywords.hpp"

namespace dust::schema {
namespace {

void define_values(Doc& definitions) {
    // Other YAML readers take names such as `no`, `1` and `null` for something else than text.
    definitions["name"]["type"] = Doc::list_of(word_list("string", "number", "boolean", "null"));
    definitions["names"] = one_or_more(ref("name"));
    definitions["text"] = any_of({ref("name"), by_name(ref("name"))});
    definitions["count"] = whole_number(0, kMaxCount);
    definitions["units"] = described(msg("schema.unit-counts"), by_name(ref("count")));
    definitions["card"] =
        described(msg("schema.card"), Doc::mapping({{"type", "string"}, {"pattern", R"(^\d+/\d+/\d+\**$)"}}));
    Doc cards = list_of(ref("card"));
    cards["maxItems"] = kMaxCards;
    definitions["cards"] = any_of({cards, ref("card")});
    definitions["expression"] = described(
        msg("schema.expression"), Doc::mapping({{"type", Doc::list_of(word_list("string", "number", "boolean"))}}));
}

Doc map_record() {
    Doc point = list_of(typed("number"));
    point["minItems"] = 2;
    point["maxItems"] = 2;
    Doc outline = list_of(point);
    outline["minItems"] = 3;
    return as_document(
        record({{"name", described(msg("schema.map-name"), ref("name"))},
                {"land", described(msg("schema.land"), ref("names"))},
                {"sea", described(msg("schema.sea"), ref("names"))},
                {"capitals", described(msg("schema.capitals"), ref("names"))},
                {"vk", described(msg("schema.vk"), ref("names"))},
                {"links", described(msg("schema.links"), by_name(ref("names")))},
                {"adjacent_capitals", described(msg("schema.adjacent-capitals"), by_name(ref("names")))},
                {"groups", described(msg("schema.groups"), by_name(ref("names")))},
                {"positions", described(msg("schema.positions"), by_name(point))},
                {"outlines", described(msg("schema.outlines"), by_name(any_of({outline, list_of(outline)})))},
                {"image", described(msg("schema.image"), typed("string"))},
                {"labels", described(msg("schema.label"), by_name(ref("text")))}},
               word_list("land")));
}

}  // namespace
}  // namespace dust::schema

dust::Doc dust::json_schema() {
    Doc whole = Doc::mapping({{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", msg("schema.title")}});
    whole["anyOf"] = Doc::list_of(std::array{schema::ref("scenario"), schema::ref("ruleset"), schema::ref("map")});
    Doc& definitions = whole["definitions"];
    schema::define_scenario(definitions);
    schema::define_ruleset(definitions);
    definitions["map"] = schema::map_record();
    schema::define_values(definitions);
    return whole;
}
