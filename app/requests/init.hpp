#pragma once

#include "app/requests/drawing.hpp"

namespace dust {

// A folder to start from: a house ruleset, a map, passing scenarios and the schema. It overwrites nothing.
struct InitRequest {
    std::string folder{};
};

Answer<Written> ask(const InitRequest& request, const Context& context);

}  // namespace dust
