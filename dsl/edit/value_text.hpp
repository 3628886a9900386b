#pragma once

#include <string>

#include "dsl/write/doc.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

bool is_collection(const Doc& value);

// On one line, and fit to stand within brackets.
std::string value_text(Doc value, bool as_json);

// Whether a scalar is that value already, however it is spelt.
bool says(const Node& node, const Doc& value);

}  // namespace dust
