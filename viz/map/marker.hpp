#pragma once

#include "viz/map/overlay.hpp"

namespace dust {

enum class ArrowKind : std::uint8_t { Move, Flight, Attack, Retreat };

// One stretch of an arrow. An attack has two heads, and a retreat is striped.
void draw_arrow(Canvas& canvas, const Polyline& path, ArrowKind kind, const Livery& livery, double width, bool last);

// Puts marks on a map where they hide no card and no other mark.
class Marker {
public:
    Marker(const Pieces& pieces, const MapLayout& layout, const std::vector<Box>& cards, Overlay& overlay);

    bool shows(AreaId area) const { return layout_.shown().contains(area); }

    struct Shaft {
        Box middle;                // of the longest stretch
        bool needs_cross = false;  // it is refused, and so short that a cross on it would hide it
    };

    // Through the areas of `path`. Returns nothing if none of it can be seen.
    std::optional<Shaft> arrow(const std::vector<AreaId>& path, ArrowKind kind, const Livery& livery, bool crossed);
    void halo(AreaId area, const Livery& livery);
    void badge(AreaId area, Canvas badge, bool crossed);
    // As near to `anchor` as there is room, with a line to it if that is not near.
    void badge(const Box& anchor, Canvas badge, bool crossed);

private:
    Polyline points_on_links(const Box& reach) const;
    Box free_place(const Box& anchor, Vec size) const;

    const Map& map_;
    const Palette& palette_;
    const MapLayout& layout_;
    const std::vector<Box>& cards_;
    Overlay& overlay_;
    std::vector<Box> taken_;
};

}  // namespace dust
