#pragma once

#include "import/mention.hpp"

namespace dust {

using SheetRow = std::vector<Mention>;

// A spreadsheet, without its empty rows, and without the empty columns on its left.
struct Sheet {
    std::vector<SheetRow> rows{};
    bool decimal_comma = false;
};

// Finds out whether commas, semicolons, tabs or bars part the cells. Throws InputError.
Sheet read_sheet(const Source& source);

}  // namespace dust
