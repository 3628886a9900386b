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
    definitions["count"] = whole_number(0, kMaxCount);
    definitions["units"] = described("Units and their counts, such as {tank: 2}.", by_name(ref("count")));
    definitions["card"] = described("combat/movement/production, then a * for each star: 3/2/2*",
                                    Doc::mapping({{"type", "string"}, {"pattern", R"(^\d+/\d+/\d+\**$)"}}));
    Doc cards = list_of(ref("card"));
    cards["maxItems"] = kMaxCards;
    definitions["cards"] = any_of({cards, ref("card")});
    definitions["expression"] = described(
        "A Lua expression.", Doc::mapping({{"type", Doc::list_of(word_list("string", "number", "boolean"))}}));
}

Doc map_record() {
    Doc point = list_of(typed("number"));
    point["minItems"] = 2;
    point["maxItems"] = 2;
    return as_document(record(
        {{"name", described("The map's name.", ref("name"))},
         {"land", described("The land areas.", ref("names"))},
         {"sea", described("The sea areas.", ref("names"))},
         {"capitals", described("The land areas that are capitals.", ref("names"))},
         {"vk", described("The areas that are VK deposits.", ref("names"))},
         {"links", described("Each area's neighbours. A link holds both ways.", by_name(ref("names")))},
         {"adjacent_capitals", described("Capitals that count as adjacent during setup.", by_name(ref("names")))},
         {"groups", described("Named sets of areas, for house rules.", by_name(ref("names")))},
         {"positions", described("For diagrams: x to the right, y up.", by_name(point))},
         {"labels", described("For diagrams: the name to show.", by_name(ref("name")))}},
        word_list("land")));
}

}  // namespace
}  // namespace dust::schema

dust::Doc dust::json_schema() {
    Doc whole = Doc::mapping(
        {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A dustcheck scenario, ruleset or map"}});
    whole["anyOf"] = Doc::list_of(std::array{schema::ref("scenario"), schema::ref("ruleset"), schema::ref("map")});
    Doc& definitions = whole["definitions"];
    schema::define_scenario(definitions);
    schema::define_ruleset(definitions);
    definitions["map"] = schema::map_record();
    schema::define_values(definitions);
    return whole;
}
