#include "viz/map/terrain.hpp"

#include <tuple>
#include "viz/draw/picture.hpp"
#include "viz/map/board.hpp"
#include "viz/map/coasts.hpp"
#include "viz/map/contour.hpp"
#include "viz/map/links.hpp"

namespace dust {
namespace {

void draw_coasts(Backdrop& backdrop, const Map& map, const MapLayout& layout, const Palette& palette) {
    const Box frame{{}, layout.size()};
    const auto loops = map.sea.empty() ? std::vector<Polyline>() : coasts_of(map, layout);
    backdrop.has_terrain = loops.has_value();
    backdrop.canvas.box(frame, {!loops ? palette.panel : map.sea.empty() ? palette.land : palette.sea});
    for (const Polyline& loop : loops.value_or(std::vector<Polyline>())) {
        backdrop.canvas.curve(smooth_curve(loop, 14, frame),
                              {enclosed_area(loop) > 0 ? palette.land : palette.sea, palette.coast, 1});
    }
}

// The larger first, since a sea's outline may go round its islands and a land's round its lakes.
void draw_outlines(Backdrop& backdrop, const Map& map, const MapLayout& layout, const Palette& palette) {
    std::vector<std::tuple<double, AreaId, Polyline>> pieces;
    for (AreaId area = 0; area < map.size(); ++area) {
        for (Polyline& outline : outlines_of(map, area)) {
            for (Vec& point : outline) {
                point = layout.from_board(point);
            }
            pieces.emplace_back(std::abs(enclosed_area(outline)), area, clipped(outline, {{}, layout.size()}));
        }
    }
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const auto& one, const auto& other) { return std::get<0>(one) > std::get<0>(other); });
    for (auto& [size, area, outline] : pieces) {
        const bool sea = map.sea.contains(area);
        if (outline.size() < 3) {
            continue;
        }
        if (!sea && !map.image && layout.shown().contains(area)) {
            backdrop.outlines.emplace_back(backdrop.canvas.shapes.size(), area);
        }
        backdrop.canvas.polygon(std::move(outline),
                                {map.image ? std::nullopt : std::optional(sea ? palette.sea : palette.land),
                                 sea ? palette.sea_link : palette.land_link, sea ? 0.6 : 1});
    }
}

void draw_own_board(Backdrop& backdrop, const Map& map, const MapLayout& layout, Theme theme) {
    const Palette& palette = palette_of(theme);
    Canvas& canvas = backdrop.canvas;
    const Box frame{{}, layout.size()};
    backdrop.has_terrain = !map.image;
    if (map.image) {
        const Box whole{layout.from_board({}), layout.from_board({1.0 * map.image->width, 1.0 * map.image->height})};
        canvas.shapes.push_back(picture_of(*map.image, whole, frame, theme));
    } else {
        canvas.box(frame, {map.sea.empty() ? kPaper : palette.sea});
    }
    draw_outlines(backdrop, map, layout, palette);
    // A card that had to give way points to its place.
    for (const AreaId area : layout.shown()) {
        if (const Box& room = layout.room(area);
            !room.contains(layout.spot(area)) && frame.contains(layout.spot(area))) {
            canvas.line({layout.spot(area), room.centre()}, {{}, palette.ink, 0.8});
            canvas.disc(layout.spot(area), 2.5, {palette.ink, kPaper, 0.8});
        }
    }
}

}  // namespace

Backdrop draw_backdrop(const Map& map, const MapLayout& layout, Theme theme) {
    const Palette& palette = palette_of(theme);
    Backdrop backdrop{Canvas{layout.size()}};
    Canvas& canvas = backdrop.canvas;
    has_own_board(map) ? draw_own_board(backdrop, map, layout, theme) : draw_coasts(backdrop, map, layout, palette);
    for (const bool by_land : {false, true}) {
        for (const auto& [one, other] : links_of(map)) {
            // Land areas come first, so the higher end tells.
            if (map.land.contains(other) == by_land && layout.links_to_draw(one).contains(other)) {
                for (Polyline& piece : layout.route(one, other)) {
                    if (map.image) {
                        canvas.line(piece, {{}, kPaper, by_land ? 3.2 : 1.6});
                    }
                    canvas.line(std::move(piece), link_paint(palette, by_land));
                }
            }
        }
    }
    canvas.box({{}, canvas.size}, {{}, palette.faint, 1.2});
    return backdrop;
}

Paint link_paint(const Palette& palette, bool by_land) {
    return by_land ? Paint{{}, palette.land_link, 1.8} : Paint{{}, palette.sea_link, 1.1, true};
}

}  // namespace dust
