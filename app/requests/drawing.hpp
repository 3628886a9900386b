#pragma once

#include "app/requests/answer.hpp"
#include "app/requests/selection.hpp"
#include "viz/look.hpp"

// What the requests for figures and pages share.
namespace dust {

// Where one figure goes.
struct FigureTarget {
    std::string path{};  // its extension picks the format; with none, the report has the DOT
    int pixels = 0;      // the width of a PNG; 0 suits print
};

struct Written {
    std::vector<std::string> files{};
    std::string dot{};
    std::vector<std::uint64_t> sources{};  // for each figure among the files, a fingerprint of what it was drawn from
};

Doc to_doc(const Written& written);

}  // namespace dust
