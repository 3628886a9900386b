#include "app/web/question.hpp"

#include <algorithm>

namespace dust {
namespace {

using Json = nlohmann::ordered_json;

std::string from_base64(std::string_view digits) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const char digit : digits.substr(0, digits.find('='))) {
        bits = bits << 6U | (kDigits.find(digit) & 63U);
        if (held += 6; held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

Doc doc_from(const Json& json) {
    if (json.is_primitive()) {
        return json.is_string()    ? Doc(json.get<std::string>())
               : json.is_boolean() ? Doc(json.get<bool>())
               : json.is_number()  ? Doc(json.get<double>())
                                   : Doc();
    }
    Doc doc = json.is_array() ? Doc::list() : Doc::mapping();
    for (const auto& item : json.items()) {
        json.is_array() ? doc.add(doc_from(item.value())) : void(doc[item.key()] = doc_from(item.value()));
    }
    return std::move(doc).on_one_line();
}

PathEdit edit_from(const Json& json) {
    PathEdit edit{PathEdit::Kind::Remove, json.at("path").get<std::vector<std::string>>(), {}, json.value("count", 1)};
    if (json.contains("set")) {
        edit.kind = PathEdit::Kind::Set;
        edit.value = doc_from(json.at("set"));
    } else if (json.contains("rename")) {
        edit.kind = PathEdit::Kind::Rename;
        edit.value = json.at("rename").get<std::string>();
    } else if (json.contains("insert")) {
        edit.kind = PathEdit::Kind::Insert;
        edit.value = Doc::list();
        Doc item = doc_from(json.at("insert"));
        // An item of one key, such as a step, needs no brackets round it.
        edit.value.add(item.keys().size() == 1 ? Doc::mapping({{item.keys().front(), item.items().front()}}) : item);
    }
    return edit;
}

// Copying and converting recurse, so what is nested deeper than any question is left out.
bool is_shallow(int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    constexpr int kDeepest = 16;
    return depth < kDeepest;
}

}  // namespace

Question::Question(std::string_view json) : json_(Json::parse(json, is_shallow)) {}

std::optional<std::string> Question::text_if_any(const char* key) const {
    return text(key).empty() ? std::nullopt : std::optional(text(key));
}

int Question::count(const char* key, int usual) const {
    return static_cast<int>(std::clamp(json_.value(key, static_cast<double>(usual)), 0.0, 1e9));
}

std::string Question::bytes() const {
    return json_.contains("base64") ? from_base64(text("base64")) : text("text");
}

MomentSelection Question::moment() const {
    return {text("path"), text("name"), json_.contains("step") ? std::optional(count("step", 0)) : std::nullopt,
            text("rules")};
}

std::vector<PathEdit> Question::edits() const {
    std::vector<PathEdit> all;
    for (const Json& edit : json_.at("edits")) {
        all.push_back(edit_from(edit));
    }
    return all;
}

std::map<std::string, std::string> Question::unsaved_files() const {
    using Texts = std::map<std::string, std::string>;
    Texts files = json_.value("drafts", Texts());
    for (const auto& [path, digits] : json_.value("uploads", Texts())) {
        files[path] = from_base64(digits);
    }
    return files;
}

}  // namespace dust
