#pragma once

#include "app/requests/answer.hpp"
#include "dsl/workspace/confined_files.hpp"

// The files of a front end that has no file dialog.
namespace dust {

// The YAML files below the current folder, each with its `path` and the `kind` of its first document.
struct ListRequest {};

// Its `text`, or for an output or a picture a data `uri`, and its `version`.
struct OpenRequest {
    std::string path{};
    bool as_uri = false;
};

// Writes a YAML file or a picture, and gives its new `version`. Text takes the encoding and line ends that the file
// had. If the file is no longer at `version`, it is left alone, and the conclusion is Failed.
struct StoreRequest {
    std::string path{};
    std::string bytes{};
    std::string version{};  // empty for a file that is not there
};

Answer<Doc> ask(const ListRequest& request, const Context& context);
Answer<Doc> ask(const OpenRequest& request, const Context& context);
Answer<Doc> ask(const StoreRequest& request, const Context& context);

}  // namespace dust
