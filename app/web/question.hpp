#pragma once

#include <nlohmann/json.hpp>

#include "app/requests/edit.hpp"

namespace dust {

// The fields of a question from the page. One of the wrong type throws a json::exception.
class Question {
public:
    explicit Question(std::string_view json);

    std::string text(const char* key) const { return json_.value(key, std::string()); }
    std::vector<std::string> texts(const char* key) const { return json_.value(key, std::vector<std::string>()); }
    std::optional<std::string> text_if_any(const char* key) const;
    bool flag(const char* key) const { return json_.value(key, false); }
    int count(const char* key, int usual) const;
    // A text, or what its base64 stands for.
    std::string bytes() const;

    template <class Enum>
    Enum choice(const char* key) const {
        const auto* found = std::find(kWords<Enum>.begin(), kWords<Enum>.end(), text(key));
        return static_cast<Enum>(found == kWords<Enum>.end() ? 0 : found - kWords<Enum>.begin());
    }

    DocumentSelection document() const { return {text("path"), static_cast<std::size_t>(count("index", 0))}; }
    MomentSelection moment() const;
    SuiteSelection suite() const { return {.paths = texts("paths"), .rules = text("rules")}; }
    std::vector<PathEdit> edits() const;
    // `drafts` as text, and `uploads` as base64.
    std::map<std::string, std::string> unsaved_files() const;

private:
    nlohmann::ordered_json json_;
};

}  // namespace dust
