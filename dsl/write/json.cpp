#include <nlohmann/json.hpp>

#include "dsl/write/doc.hpp"

namespace dust {
namespace {

using Json = nlohmann::ordered_json;

Json convert(const Doc& doc, const Language& language) {
    switch (doc.kind()) {
        case Doc::Kind::Null: return nullptr;
        case Doc::Kind::Text: return doc.text_in(language);
        case Doc::Kind::Literal: return Json::parse(doc.text());
        default: break;
    }
    Json json = doc.kind() == Doc::Kind::List ? Json::array() : Json::object();
    for (std::size_t i = 0; i < doc.items().size(); ++i) {
        (json.is_array() ? json.emplace_back() : json[doc.keys()[i]]) = convert(doc.items()[i], language);
    }
    return json;
}

}  // namespace

std::string to_json(const Doc& doc, const Language& language) {
    // A file's name may be any bytes, and JSON must be UTF-8.
    return convert(doc, language).dump(2, ' ', false, Json::error_handler_t::replace);
}

}  // namespace dust
