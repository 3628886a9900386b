#include "viz/pages/paper.hpp"

#include <fmt/format.h>

#include <array>

#include "viz/draw/picture.hpp"
#include "viz/draw/tool.hpp"

namespace dust {
namespace {

constexpr Vec kPlateMargins{20, 24};
constexpr double kPlateCaption = 15;
constexpr double kPlateOverlap = 36;  // so that a name which one page cuts is whole on the next

struct PlateGrid {
    bool sideways = false;
    Vec window;
    int columns = 1;
    int rows = 1;
    double growth = 1;  // of the figure, to fill its pages
};

PlateGrid grid_for(Vec figure, Vec paper, bool sideways) {
    const Vec window = (sideways ? Vec{paper.y, paper.x} : paper) - kPlateMargins * 2 - Vec{0, kPlateCaption + 2};
    const auto pages = [](double length, double room) {
        return std::max(1, static_cast<int>(std::ceil((length - kPlateOverlap) / (room - kPlateOverlap))));
    };
    const int columns = pages(figure.x, window.x);
    const int rows = pages(figure.y, window.y);
    return {sideways, window, columns, rows,
            std::min((columns * (window.x - kPlateOverlap) + kPlateOverlap) / figure.x,
                     (rows * (window.y - kPlateOverlap) + kPlateOverlap) / figure.y)};
}

}  // namespace

Vec size_of(Paper paper) {
    constexpr std::array<Vec, kWords<Paper>.size()> kSizes{
        {{595.28, 841.89}, {419.53, 595.28}, {841.89, 1190.55}, {612, 792}, {612, 1008}}};
    return kSizes[static_cast<int>(paper)];
}

std::string page_rule(Vec size, Vec margins, std::string_view name) {
    return fmt::format("@page {} {{ size: {}pt {}pt; margin: {}pt {}pt; }}\n", name, size.x, size.y, margins.y,
                       margins.x);
}

Vec smallest_print_size(const Canvas& canvas) {
    constexpr double kSmallestText = 7.05;
    double least = 13;
    for (const TextLine& text : canvas.texts) {
        least = std::min(least, text.font.size);
    }
    return canvas.size * (kSmallestText / least);
}

std::string Plates::add(const std::string& file, Vec size, const std::string& caption) {
    const PlateGrid grid =
        std::min(grid_for(size, paper_, false), grid_for(size, paper_, true), [](auto& one, auto& other) {
            return std::pair(one.columns * one.rows, -one.growth) <
                   std::pair(other.columns * other.rows, -other.growth);
        });
    const Vec whole = size * grid.growth;
    const Vec window{std::min(whole.x, grid.window.x), std::min(whole.y, grid.window.y)};
    std::string anchor = fmt::format("plate-{}", ++count_);
    const int pages = grid.columns * grid.rows;
    for (int page = 0; page < pages; ++page) {
        const int row = page / grid.columns;
        const Vec shift{(window.x - whole.x) * (page % grid.columns) / std::max(1, grid.columns - 1),
                        (window.y - whole.y) * row / std::max(1, grid.rows - 1)};
        html_ += fmt::format(
            R"(<div class="plate {}"{} style="padding-top:{:.0f}pt"><div style="width:{:.1f}pt;height:{:.1f}pt">)"
            R"(<img src="{}" alt="" style="width:{:.1f}pt;left:{:.1f}pt;top:{:.1f}pt"></div><p>{}{}</p></div>)"
            "\n",
            grid.sideways ? "sideways" : "upright", page == 0 ? " id=\"" + anchor + '"' : "",
            std::floor((grid.window.y - window.y) / 2), window.x, window.y, file, whole.x, shift.x, shift.y, caption,
            pages > 1 ? fmt::format(" ({}/{})", page + 1, pages) : "");
    }
    return anchor;
}

std::string Plates::style() const {
    return page_rule(paper_, kBookMargins) + page_rule(paper_, kPlateMargins, "upright") +
           page_rule({paper_.y, paper_.x}, kPlateMargins, "sideways");
}

std::string typeset(std::string html, const std::vector<std::pair<std::string, std::string>>& files) {
    for (const auto& [path, bytes] : files) {
        const std::string named = "<img src=\"" + path + '"';
        const std::string_view type = path.ends_with(".svg") ? "svg+xml" : path.ends_with(".png") ? "png" : "jpeg";
        const std::string inlined = "<img src=\"" + data_uri(fmt::format("image/{}", type), bytes) + '"';
        for (auto at = html.find(named); at != std::string::npos; at = html.find(named, at + inlined.size())) {
            html.replace(at, named.size(), inlined);
        }
    }
    return run_tool({"weasyprint", "--encoding", "utf-8", "--presentational-hints", "-", "-"}, "weasyprint", html);
}

}  // namespace dust
