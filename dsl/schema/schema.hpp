#pragma once

#include "dsl/write/doc.hpp"

namespace dust {

// A JSON Schema (draft 7) of the three formats as they are best written: keys and keywords in lower case, and numbers
// without quotes. Whether a name is declared is beyond it.
Doc json_schema();

}  // namespace dust
