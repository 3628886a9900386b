#include "dsl/schema/parts.hpp"

#include "dsl/source/limits.hpp"

namespace dust::schema {

Doc ref(std::string_view name) {
    return Doc::mapping({{"$ref", "#/definitions/" + std::string(name)}});
}

Doc described(const Message& description, Doc schema) {
    // Whatever stands beside a reference is ignored.
    if (schema.keys().front() == "$ref") {
        schema = Doc::mapping({{"allOf", Doc::list_of(std::array{schema})}});
    }
    schema["description"] = description;
    return schema;
}

Doc typed(std::string_view type) {
    return Doc::mapping({{"type", type}});
}

Doc whole_number(int least, int most) {
    return Doc::mapping({{"type", "integer"}, {"minimum", least}, {"maximum", most}});
}

Doc words(std::span<const std::string_view> choices) {
    return Doc::mapping({{"enum", Doc::list_of(choices)}});
}

Doc word_or(std::string_view word, Doc other) {
    return any_of({words(std::array{word}), std::move(other)});
}

Doc any_of(std::initializer_list<Doc> choices) {
    return Doc::mapping({{"anyOf", Doc::list_of(choices)}});
}

Doc list_of(Doc item) {
    return Doc::mapping({{"type", "array"}, {"items", std::move(item)}});
}

Doc one_or_more(const Doc& item) {
    return any_of({list_of(item), item});
}

Doc by_name(Doc value) {
    return Doc::mapping({{"type", "object"}, {"additionalProperties", std::move(value)}});
}

Doc record(Properties properties, std::span<const std::string_view> required) {
    Doc schema = by_name(false);
    schema["properties"] = Doc::mapping(properties);
    schema.set_unless_empty("required", Doc::list_of(required));
    return schema;
}

Doc as_document(Doc record) {
    record["properties"]["version"] = described(msg("schema.version"), Doc::mapping({{"const", kFormatVersion}}));
    record["patternProperties"]["^x-"] = Doc::mapping({{"description", msg("schema.anchors")}});
    return record;
}

}  // namespace dust::schema
