#pragma once

#include <string>
#include <vector>

#include "dsl/source/source.hpp"

namespace dust {

// A comment that starts "dustcheck draw".
struct DocumentCommand {
    Location location;
    std::vector<std::string> arguments;  // from "draw" on
};

// Of a Markdown or LaTeX file. Quotes keep words together, and nothing else has any meaning. Throws InputError.
std::vector<DocumentCommand> commands_in(const Source& document);

}  // namespace dust
