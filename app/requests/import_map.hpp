#pragma once

#include "app/requests/answer.hpp"

namespace dust {

// A map from spreadsheets, Graphviz files or a TripleA map.
struct ImportRequest {
    std::vector<std::string> paths{};
    std::string out{};
};

struct ImportedMap {
    std::string file;  // empty if it was not written
    std::string yaml;
    int land = 0;
    int sea = 0;
    int links = 0;
    int capitals = 0;
    int vk = 0;
};

Answer<ImportedMap> ask(const ImportRequest& request, const Context& context);
Doc to_doc(const ImportedMap& imported);

}  // namespace dust
