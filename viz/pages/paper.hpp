#pragma once

#include <string>
#include <utility>
#include <vector>

#include "viz/draw/canvas.hpp"
#include "viz/look.hpp"

// Pages on paper. All sizes are in points.
namespace dust {

Vec size_of(Paper paper);
// The style rule that sets the paper, and its margins.
std::string page_rule(Vec size, Vec margins, std::string_view name = "");
// The size at which the least text of a figure is 7 points high.
Vec smallest_print_size(const Canvas& canvas);

inline constexpr Vec kBookMargins{45, 48};

// Figures that are too large to stand among the text. Each has a page to itself, upright or on its side, or else is
// spread over several.
class Plates {
public:
    explicit Plates(Paper paper) : paper_(size_of(paper)) {}

    Vec text_area() const { return paper_ - kBookMargins * 2; }
    // A taller one could leave most of a page blank before it.
    bool is_too_large(Vec size) const { return size.x > text_area().x || size.y > 0.6 * text_area().y; }
    // Returns its anchor. `caption` is HTML.
    std::string add(const std::string& file, Vec size, const std::string& caption);

    const std::string& html() const { return html_; }
    std::string style() const;

private:
    Vec paper_;
    int count_ = 0;
    std::string html_;
};

// A PDF of a page, by WeasyPrint. `files` are the pictures that it names, by their paths.
std::string typeset(std::string html, const std::vector<std::pair<std::string, std::string>>& files = {});

}  // namespace dust
