#include "viz/map/terrain.hpp"

#include "viz/map/coasts.hpp"
#include "viz/map/contour.hpp"
#include "viz/map/links.hpp"

namespace dust {
namespace {

void draw_land(Canvas& canvas, const Map& map, const MapLayout& layout, const Palette& palette) {
    std::vector<Polyline> loops = coasts_of(map, layout);
    // A hollow with no sea area in it is not a lake, but the middle of a continent.
    std::erase_if(loops, [&](const Polyline& loop) {
        for (const AreaId area : map.sea) {
            if (encloses(loop, layout.room(area).centre())) {
                return false;
            }
        }
        return enclosed_area(loop) < 400;
    });
    std::stable_sort(loops.begin(), loops.end(), [](const Polyline& one, const Polyline& other) {
        return std::abs(enclosed_area(one)) > std::abs(enclosed_area(other));
    });
    for (const Polyline& loop : loops) {
        canvas.curve(smooth_curve(loop, 14, {{}, layout.size()}),
                     {enclosed_area(loop) > 0 ? palette.land : palette.sea, palette.coast, 1});
    }
}

}  // namespace

Canvas draw_terrain(const Map& map, const MapLayout& layout, const Palette& palette) {
    Canvas canvas{layout.size()};
    canvas.box({{}, canvas.size}, {map.sea.empty() ? palette.land : palette.sea});
    if (!map.sea.empty()) {
        draw_land(canvas, map, layout, palette);
    }
    for (const bool by_land : {false, true}) {
        for (const auto& [one, other] : links_of(map)) {
            // Land areas come first, so the higher end tells.
            if (map.land.contains(other) == by_land) {
                for (Polyline& piece : layout.route(one, other)) {
                    canvas.line(std::move(piece), link_paint(palette, by_land));
                }
            }
        }
    }
    canvas.box({{}, canvas.size}, {{}, palette.faint, 1.2});
    return canvas;
}

Paint link_paint(const Palette& palette, bool by_land) {
    return by_land ? Paint{{}, palette.land_link, 1.8} : Paint{{}, palette.sea_link, 1.1, true};
}

}  // namespace dust
