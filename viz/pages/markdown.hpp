#pragma once

#include <string>
#include <string_view>

namespace dust {

// Text that Markdown shows as it is, on one line, in a paragraph or in a table's cell.
std::string markdown_escaped(std::string_view raw);

}  // namespace dust
