#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"

// These reports are documents in a format of their own, so their JSON has no `warnings`.
namespace dust {

// A built-in, or the one document of a file, with nothing left to other files.
struct ExportRequest {
    MomentSelection source{};  // its path may be a built-in name; with a step, that moment becomes a new start
    bool as_json = false;
    std::string out{};
};

// The JSON Schema of the three formats.
struct SchemaRequest {
    std::string out{};
};

// Any text, which a front end has made.
struct SaveRequest {
    std::string text{};
    std::string out{};
};

// Each gives the text, or nothing if it was written to `out`.
Answer<std::string> ask(const ExportRequest& request, const Context& context);
Answer<std::string> ask(const SchemaRequest& request, const Context& context);
Answer<std::string> ask(const SaveRequest& request, const Context& context);

}  // namespace dust
