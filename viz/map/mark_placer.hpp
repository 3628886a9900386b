#pragma once

#include "viz/draw/arrow.hpp"
#include "viz/map/overlay.hpp"

namespace dust {

// Puts marks on a map where they hide no card and no other mark.
class MarkPlacer {
public:
    MarkPlacer(const MapSymbols& symbols, const MapLayout& layout, const std::vector<Box>& cards, Overlay& overlay);

    bool shows(AreaId area) const { return layout_.shown().contains(area); }

    struct DrawnArrow {
        Box middle;                // of the longest stretch
        bool needs_cross = false;  // it is refused, and so short that a cross on it would hide it
    };

    // Through the areas of `path`. Returns nothing if none of it can be seen.
    std::optional<DrawnArrow> arrow(const std::vector<AreaId>& path, ArrowKind kind, const PlayerStyle& style,
                                    bool crossed);
    void ring(AreaId area, const PlayerStyle& style);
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
