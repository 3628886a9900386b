#include <fmt/format.h>

#include "app/requests/support/stamp.hpp"
#include "app/requests/support/views.hpp"
#include "dsl/write/writers.hpp"
#include "viz/draw/pictogram.hpp"
#include "viz/draw/player_style.hpp"
#include "viz/map/board.hpp"
#include "viz/map/links.hpp"
#include "viz/map/positions.hpp"
#include "viz/map/terrain.hpp"
#include "words/built_in_texts.hpp"
#include "words/narrator.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// In the notation of SVG.
std::string path_data(const Shape& shape) {
    const Vec first = shape.points.front();
    if (shape.kind == Shape::Kind::Disc) {
        const double radius = (shape.points.back() - first).length();
        return fmt::format("M{0:.1f} {1:.1f}a{2:.1f} {2:.1f} 0 1 0 0 -.1z", first.x + radius, first.y, radius);
    }
    std::string data;
    for (std::size_t i = 0; i < shape.points.size(); ++i) {
        const char lead = i == 0 ? 'M' : i == 1 && shape.kind == Shape::Kind::Curve ? 'C' : ' ';
        data += fmt::format("{}{:.1f} {:.1f}", lead, shape.points[i].x, shape.points[i].y);
    }
    return shape.kind == Shape::Kind::Polygon ? data + 'z' : data;
}

Doc canvas_doc(const Canvas& canvas) {
    const auto colour = [](const std::optional<Rgb>& rgb) { return rgb ? hex(*rgb) : "none"; };
    Doc doc =
        Doc::mapping({{"width", canvas.size.x}, {"height", canvas.size.y}, {"shapes", Doc::list()}, {"letter", ""}});
    for (const Shape& shape : canvas.shapes) {
        const Box box = bounds_of(shape.points);
        doc["shapes"].add(shape.picture ? Doc::mapping({{"href", *shape.picture},
                                                        {"x", box.low.x},
                                                        {"y", box.low.y},
                                                        {"width", box.size().x},
                                                        {"height", box.size().y}})
                                        : Doc::mapping({{"d", path_data(shape)},
                                                        {"fill", colour(shape.paint.fill)},
                                                        {"stroke", colour(shape.paint.stroke)},
                                                        {"width", shape.paint.width},
                                                        {"dashed", shape.paint.dashed}}));
    }
    for (const TextLine& line : canvas.texts) {
        doc["letter"] = line.text;
    }
    return doc;
}

Doc area_doc(const Map& map, AreaId area, Vec place) {
    const Area& own = map.areas[area];
    return Doc::mapping({{"name", own.name},
                         {"label", own.label.empty() ? verbatim(own.name) : label_of(map, own)},
                         {"x", place.x},
                         {"y", place.y},
                         {"sea", map.sea.contains(area)},
                         {"capital", map.capitals.contains(area)},
                         {"vk", map.vk.contains(area)},
                         {"links", Doc::list_of(names_of(map, own.links))}});
}

Doc actions_doc(const Ruleset& rules) {
    constexpr auto kKinds = word_list("none", "area", "player", "unit", "card", "card", "number");
    Doc list = Doc::list();
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        const NewAction& action = rules.house[index].action;
        Doc takes = Doc::list();
        for (const Take& take : action.takes) {
            takes.add(Doc::mapping({{"name", take.name}, {"kind", kKinds[index_of(take.kind)]}}));
        }
        if (!action.name.empty()) {
            list.add(Doc::mapping({{"name", action.name},
                                   {"text", sentence(house_rule(index), rules, Naming::Labels)},
                                   {"takes", takes}}));
        }
    }
    return list;
}

}  // namespace

Doc table_view(const Scenario& scenario) {
    const Game game = scenario.game();
    const Ruleset& rules = game.rules();
    const Narrator narrator(game, Naming::Labels);
    const PlayerStyles styles = player_styles(scenario, scenario.players, Theme::Colour);
    Doc doc = Doc::mapping({{"owners", Doc::list()},
                            {"units", Doc::list()},
                            {"counters", Doc::list()},
                            {"rules", Doc::list()},
                            {"actions", actions_doc(rules)},
                            {"ceasefire", rules.ceasefire_rolls}});
    for (PlayerId player = 0; player <= kNeutral; ++player) {
        if (player < game.player_count() || player == kNeutral) {
            doc["owners"].add(Doc::mapping({{"name", game.player_name(player)},
                                            {"label", narrator.player_name(player)},
                                            {"fill", hex(styles[player].fill)},
                                            {"ink", hex(styles[player].ink)}}));
        }
    }
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        const UnitType& type = game.unit(unit);
        doc["units"].add(Doc::mapping({{"name", type.name},
                                       {"label", capitalised(unit_name(type, Naming::Labels))},
                                       {"sea", type.terrain == Terrain::Sea},
                                       {"icon", canvas_doc(pictogram(rules, unit, rgb(0)))}}));
    }
    for (const Counter& counter : rules.counters) {
        Doc per = Doc::list();
        for (const CounterIndex index : counter.per) {
            per.add(word(index));
        }
        doc["counters"].add(Doc::mapping({{"name", counter.name},
                                          {"label", counter_name(counter, Naming::Labels)},
                                          {"per", per},
                                          {"start", counter.start}}));
    }
    for (int rule = 0; rule < rules.rule_count(); ++rule) {
        doc["rules"].add(id_of(static_cast<Rule>(rule), rules));
    }
    return doc;
}

Doc board_view(const Map& map, const std::string& known) {
    const std::string key = fmt::format("{:x}.{:x}", fingerprint_of(to_json(write_map(map))),
                                        map.image ? fingerprint_of(map.image->bytes) : 0);
    if (key == known) {
        return Doc::mapping({{"key", key}});
    }
    const Vec card{84, 44};
    const MapLayout layout(map, std::vector(map.size(), card), {}, 560);
    Doc doc = Doc::mapping({{"key", key},
                            {"backdrop", canvas_doc(draw_backdrop(map, layout, Theme::Colour).canvas)},
                            {"areas", Doc::list()},
                            {"tags", Doc::list()}});
    for (AreaId area = 0; area < map.size(); ++area) {
        doc["areas"].add(area_doc(map, area, layout.room(area).centre()));
    }
    for (const MapLayout::Wrap& wrap : layout.wraps()) {
        for (const AreaId end : {wrap.west, wrap.east}) {
            const Vec place = layout.tag(wrap, end);
            doc["tags"].add(
                Doc::mapping({{"x", place.x}, {"y", place.y}, {"number", &wrap - layout.wraps().data() + 1}}));
        }
    }
    return doc;
}

Doc plan_view(const Map& map) {
    const bool placed = has_own_board(map) || std::all_of(map.areas.begin(), map.areas.end(),
                                                          [](const Area& area) { return area.position.has_value(); });
    const std::vector<Vec> places = has_own_board(map) ? board_positions(map) : area_positions(map);
    Doc doc = Doc::mapping({{"placed", placed}, {"areas", Doc::list()}, {"outlines", Doc::list()}});
    for (AreaId area = 0; area < map.size(); ++area) {
        const std::optional<Point>& own = map.areas[area].position;
        doc["areas"].add(area_doc(map, area, placed && own ? Vec{own->x, map.image ? own->y : -own->y} : places[area]));
        for (const Polyline& outline : outlines_of(map, area)) {
            doc["outlines"].add(path_data({Shape::Kind::Polygon, outline, {}}));
        }
    }
    return doc;
}

}  // namespace dust
