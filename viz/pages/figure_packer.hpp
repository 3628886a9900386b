#pragma once

#include <map>
#include <unordered_map>

#include "viz/draw/canvas.hpp"

namespace dust {

// Many similar drawings, packed for a page that shows one at a time. Each distinct shape or text is kept once for the
// whole page as an SVG element, each place where one stands once for its series, and a drawing is runs of those.
class FigurePacker {
public:
    // As JSON: its width and height, then the first and the count of each run.
    std::string add(const Canvas& canvas);
    // Ends a series. As JSON: the element, x and y of each of its places.
    std::string take_places();
    // As JSON.
    std::string elements() const;

private:
    int place(const std::string& element, Vec at);

    std::unordered_map<std::string, int> element_numbers_;
    std::string elements_;
    std::unordered_map<std::string, int> place_numbers_;
    std::string places_;
};

}  // namespace dust
