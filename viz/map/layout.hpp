#pragma once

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
    MapLayout(const Map& map, const std::vector<Vec>& rooms, const Crop& crop, double least_width);

    Vec size() const { return size_; }
    const AreaSet& shown() const { return shown_; }
    // An area that is cropped away has one too, for the direction in which it lies.
    const Box& room(AreaId area) const { return rooms_[area]; }
    const std::vector<Wrap>& wraps() const { return wraps_; }
    const Wrap* wrap_between(AreaId one, AreaId other) const;
    Vec tag(const Wrap& wrap, AreaId end) const;

    // From centre to centre, round the cards in between. It is in two pieces if it wraps, a stub if one end is
    // cropped away, and nothing if both are. A flight is always bowed, so that it is not taken for a link.
    std::vector<Polyline> route(AreaId from, AreaId to, bool flight = false) const;

private:
    void frame(double least_width);
    void place_tags();
    Polyline bend(Vec from, Vec to, AreaId one, AreaId other, bool flight) const;

    AreaSet shown_;
    std::vector<Box> rooms_;
    std::vector<Wrap> wraps_;
    Vec size_;
    bool too_many_links_ = false;  // too many links for any to be worth bending
};

}  // namespace dust
