#include "dsl/write/writers.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

Doc write_areas(const Map& map, const AreaSet& areas) {
    return Doc::list_of(names_of(map, areas));
}

// Each pair once, under the area that comes first.
Doc write_pairs(const Map& map, AreaSet Area::*partners) {
    Doc pairs = Doc::mapping();
    AreaSet written;
    for (AreaId area = 0; area < map.size(); ++area) {
        pairs.set_unless_empty(map.areas[area].name, write_areas(map, map.areas[area].*partners - written));
        written.insert(area);
    }
    return pairs;
}

Doc write_point(Point point) {
    return Doc::list_of(std::array{point.x, point.y});
}

Doc write_outlines(const std::vector<Outline>& outlines) {
    Doc pieces = Doc::list();
    for (const Outline& outline : outlines) {
        Doc corners = Doc::list().on_one_line();
        for (const Point corner : outline) {
            corners.add(write_point(corner));
        }
        pieces.add(std::move(corners));
    }
    return outlines.size() == 1 ? pieces.items().front() : pieces;
}

}  // namespace

Doc write_map(const Map& map) {
    Doc groups = Doc::mapping();
    for (const Group& group : map.groups) {
        groups[group.name] = write_areas(map, group.areas);
    }
    Doc positions = Doc::mapping();
    Doc labels = Doc::mapping();
    Doc outlines = Doc::mapping();
    for (const Area& area : map.areas) {
        if (area.position) {
            positions[area.name] = write_point(*area.position);
        }
        outlines.set_unless_empty(area.name, write_outlines(area.outlines));
        labels.set_unless_empty(area.name, write_translated(area.label, area.labels));
    }
    Doc doc = Doc::mapping();
    doc.set_unless_empty("name", map.name);
    doc["land"] = write_areas(map, map.land);
    doc.set_unless_empty("sea", write_areas(map, map.sea));
    doc.set_unless_empty("capitals", write_areas(map, map.capitals));
    doc.set_unless_empty("vk", write_areas(map, map.vk));
    Doc links = write_pairs(map, &Area::links);
    for (const Area& area : map.areas) {
        if (area.links.empty() && map.size() > 1) {
            links[area.name] = Doc::list();  // says that it is meant, so that reading gives no warning
        }
    }
    doc.set_unless_empty("links", links);
    doc.set_unless_empty("adjacent_capitals", write_pairs(map, &Area::adjacent_capitals));
    doc.set_unless_empty("groups", groups);
    doc.set_unless_empty("image", map.image ? map.image->path : "");
    doc.set_unless_empty("positions", positions);
    doc.set_unless_empty("labels", labels);
    doc.set_unless_empty("outlines", outlines);
    return doc;
}

}  // namespace dust
