#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/area_set.hpp"
#include "engine/keywords.hpp"
#include "engine/translations.hpp"

namespace dust {

// x runs to the right and y up, at any scale. On a map with an image they are its pixels, and y runs down.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

// The corners of one piece of an area.
using Outline = std::vector<Point>;

struct Area {
    std::string name;
    std::string label;  // for diagrams; empty means the name
    std::optional<Point> position;
    AreaSet links;
    AreaSet adjacent_capitals;
    Translations labels{};
    std::vector<Outline> outlines{};

    bool operator==(const Area&) const = default;
};

struct Group {
    std::string name;
    AreaSet areas;

    bool operator==(const Group&) const = default;
};

// A picture of the board, as a PNG or a JPEG.
struct MapImage {
    std::string path;  // as the workspace finds it
    std::string bytes;
    int width = 0;
    int height = 0;

    // Where it is kept is no part of it.
    bool operator==(const MapImage& other) const { return bytes == other.bytes; }
};

// Land areas come first, then sea areas, each in the order in which they were declared.
struct Map {
    std::string name;
    std::vector<Area> areas;
    AreaSet land;
    AreaSet sea;
    AreaSet capitals;
    AreaSet vk;
    std::vector<Group> groups;
    std::optional<MapImage> image{};

    int size() const { return static_cast<int>(areas.size()); }
    Terrain terrain(AreaId area) const { return sea.contains(area) ? Terrain::Sea : Terrain::Land; }
    const AreaSet& all(Terrain terrain) const { return terrain == Terrain::Sea ? sea : land; }
    const AreaSet& links(AreaId area) const { return areas[area].links; }
    bool linked(AreaId one, AreaId other) const { return links(one).contains(other); }

    bool operator==(const Map&) const = default;
};

}  // namespace dust
