#include "dsl/model/correction.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/schema/parts.hpp"
#include "engine/state_fields.hpp"

namespace dust {

namespace schema {
namespace {

// A starting position leaves out what is not so, and its numbers have a limit.
Doc of_type(const StateField& field, bool given) {
    const auto or_none = [&](Doc doc) {
        return given && field.type == FieldType::PlayedCard ? doc : word_or("none", std::move(doc));
    };
    switch (field.type) {
        case FieldType::Number: return ref(given ? "count" : "total");
        case FieldType::Signed: return whole_number(-kMaxCount, kMaxCount);
        case FieldType::Switch: return typed("boolean");
        case FieldType::Keyword: return words(field.words);
        case FieldType::Player:
        case FieldType::Area: return or_none(ref("name"));
        case FieldType::Presence: return words(word_list("none"));
        case FieldType::Order:
        case FieldType::Actions:
        case FieldType::PlayerSet: return ref("names");
        case FieldType::PlayedCard: return or_none(ref("card"));
        case FieldType::Cards: return given ? ref("cards") : any_of({ref("cards"), ref("total")});
        case FieldType::Occupants: return ref("contents");
        case FieldType::Units: return ref("units");
        case FieldType::Chance: break;
    }
    return any_of({Doc::mapping({{"type", "string"}, {"pattern", R"(^\d+ */ *\d+$)"}}), whole_number(0, 1)});
}

Doc for_each_word(std::span<const std::string_view> keys, const Doc& value) {
    Doc all = record({});
    for (const std::string_view key : keys) {
        all["properties"][key] = value;
    }
    return all;
}

Doc for_each_subject(Subject subject, Doc value) {
    switch (subject) {
        case Subject::Entry:
            // The ruleset says how deep each counter goes.
            return by_name(any_of({value, by_name(any_of({value, ref("total"), by_name(value)}))}));
        case Subject::Counter:
        case Subject::Actor:
        case Subject::Player:
        case Subject::Area: return by_name(std::move(value));
        case Subject::Supremacy: return for_each_word(kWords<Supremacy>, value);
        case Subject::Side: return any_of({value, for_each_word(std::span(kWords<Side>).first(kSides.size()), value)});
        case Subject::Game: break;
    }
    return value;
}

// Of the rows that share the key of `first`.
Doc of_key(const StateField& first, bool given) {
    Doc below = record({});
    for (const StateField& field : state_fields()) {
        if (field.key == first.key && !field.subkey.empty()) {
            below["properties"][field.subkey] =
                for_each_subject(field.is_of_battle() ? field.subject : Subject::Game, of_type(field, given));
        }
    }
    if (first.type == FieldType::Presence) {
        return any_of({of_type(first, given), below});
    }
    return for_each_subject(first.subject, first.subkey.empty() ? of_type(first, given) : below);
}

Doc state_record(bool given) {
    Doc all = record({});
    for (const StateField& field : state_fields()) {
        if (field.given || !given) {
            if (Doc& property = all["properties"][field.key]; property.kind() == Doc::Kind::Null) {
                property = described(msg_for("field", field.key), of_key(field, given));
            }
        }
    }
    return all;
}

}  // namespace

void define_state(Doc& definitions) {
    definitions["total"] = Doc::mapping({{"type", "integer"}, {"minimum", 0}});
    Doc contents = by_name(ref("count"));
    contents["properties"] = Doc::mapping({{"owner", word_or("neutral", ref("name"))}, {"centre", typed("boolean")}});
    definitions["contents"] = word_or("free", contents);

    std::array<std::string_view, kStartingPhases.size()> phases;
    std::transform(kStartingPhases.begin(), kStartingPhases.end(), phases.begin(), word<Phase>);
    Doc given = state_record(true);
    given["properties"]["phase"] = described(msg("schema.given-phase"), words(phases));
    given["properties"]["round"] = described(msg("schema.given-round"), whole_number(1, kMaxCount));
    given["required"] = Doc::list_of(word_list("phase"));
    Doc set = record({});
    for (const std::string_view key : kCorrectableKeys) {
        set["properties"][key] = given["properties"][key];
    }
    definitions["set"] = described(msg("schema.set"), set);
    definitions["given"] = std::move(given);

    Doc expect = state_record(false);
    expect["properties"]["that"] = described(msg("schema.that"), one_or_more(ref("expression")));
    definitions["expect"] = described(msg("schema.expect"), expect);
}

}  // namespace schema

}  // namespace dust
