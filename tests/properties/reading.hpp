#pragma once

#include "dsl/workspace/loader.hpp"

namespace dust {

inline Scenario read_back(const std::string& yaml) {
    DocumentLoader loader;
    return std::get<Scenario>(loader.load_all(loader.workspace().source_of("written.yaml", yaml)).front());
}

}  // namespace dust
