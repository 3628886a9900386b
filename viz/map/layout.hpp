#pragma once

#include <optional>
#include "engine/distances.hpp"
#include "viz/draw/geometry.hpp"

namespace dust {

// A few areas are set well apart, with room between them for arrows and badges.
inline bool is_roomy(const AreaSet& shown) {
    return shown.size() <= 20;
}

// Where the cards of a map stand, none on top of another, and how lines get from one to the next.
class MapLayout {
public:
    // A link from one side of the map to the other. It leaves by one tag and comes back by its twin.
    struct Wrap {
        AreaId west = kNoArea;
        AreaId east = kNoArea;
        double height = 0;
    };

    // `rooms` has the largest size that each area's card ever takes.
    MapLayout(const Map& map, const std::vector<Vec>& rooms, const Crop& crop, double least_width, bool tight = false);

    Vec size() const { return size_; }
    const AreaSet& shown() const { return shown_; }
    // An area that is cropped away has one too, for the direction in which it lies.
    const Box& room(AreaId area) const { return rooms_[area]; }
    const std::vector<Wrap>& wraps() const { return wraps_; }
    const Wrap* wrap_between(AreaId one, AreaId other) const;
    Vec tag(const Wrap& wrap, AreaId end) const;

    // Those of an area's links that no shared border shows.
    const AreaSet& links_to_draw(AreaId area) const { return links_to_draw_[area]; }

    // Where a point of the map's own board is in the figure, and where that board has an area.
    Vec from_board(Vec point) const { return point * scale_ + offset_; }
    Vec spot(AreaId area) const { return from_board(positions_[area]); }

    // From centre to centre, round the cards in between. It is in two pieces if it wraps, a stub if one end is
    // cropped away, and nothing if both are. A flight is always bowed, so that it is not taken for a link.
    std::vector<Polyline> route(AreaId from, AreaId to, bool flight = false) const;

private:
    void bring_wraps_near(const Map& map, AreaId focus, double period);
    void frame(const Map& map, const std::optional<Box>& board, double least_width);
    void place_tags();
    Polyline bend(Vec from, Vec to, AreaId one, AreaId other, bool flight) const;

    AreaSet shown_;
    std::vector<Vec> positions_;
    double scale_ = 1;
    Vec offset_;
    std::vector<AreaSet> links_to_draw_;
    std::vector<Box> rooms_;
    std::vector<Wrap> wraps_;
    Vec size_;
    bool too_many_links_ = false;  // too many links for any to be worth bending
};

}  // namespace dust
