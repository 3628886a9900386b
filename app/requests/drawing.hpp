#pragma once

#include "app/requests/answer.hpp"
#include "viz/look.hpp"

// What the requests for figures and pages share.
namespace dust {

// Where one figure goes.
struct FigureTarget {
    std::string path{};  // its extension picks the format; with none, the report has the DOT
    int pixels = 0;      // the width of a PNG; 0 suits print
};

// Part of a map.
struct FocusSelection {
    std::string area{};           // by its name or label; with none, the whole map
    std::optional<int> radius{};  // in links; by default 1
};

struct Written {
    std::vector<std::string> files{};
    std::string dot{};
};

Doc to_doc(const Written& written);

}  // namespace dust
