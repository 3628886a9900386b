#include "import/triplea.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <pugixml.hpp>

#include "words/text.hpp"

namespace dust {
namespace {

// TripleA follows a border pixel by pixel. This keeps the corners that matter, by Douglas and Peucker's method.
Outline simplified(const Outline& outline) {
    constexpr double kTolerance = 1.2;          // pixels
    constexpr std::size_t kLongestRun = 2'000;  // of points, which bounds the time
    const auto distance = [&](std::size_t at, std::size_t first, std::size_t last) {
        const Point from = outline[first];
        const Point along{outline[last].x - from.x, outline[last].y - from.y};
        const Point away{outline[at].x - from.x, outline[at].y - from.y};
        const double share = std::clamp(
            (away.x * along.x + away.y * along.y) / std::max(along.x * along.x + along.y * along.y, 1e-9), 0.0, 1.0);
        return std::hypot(away.x - share * along.x, away.y - share * along.y);
    };
    Outline kept{outline.front()};
    for (std::size_t first = 0; first + 1 < outline.size();) {
        std::vector<std::size_t> ends{std::min(first + kLongestRun, outline.size() - 1)};
        while (!ends.empty()) {
            std::pair<double, std::size_t> farthest{kTolerance, 0};
            for (std::size_t at = first + 1; at < ends.back(); ++at) {
                farthest = std::max(farthest, {distance(at, first, ends.back()), at});
            }
            if (farthest.second != 0) {
                ends.push_back(farthest.second);
            } else {
                kept.push_back(outline[first = ends.back()]);
                ends.pop_back();
            }
        }
    }
    return kept.size() >= 3 ? kept : outline;
}

// "(10,20) (11,20)"
Outline points_in(std::string_view text, const Mention& name) {
    Outline points;
    for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(', open + 1)) {
        const std::string_view pair = text.substr(open + 1, text.find_first_of("()", open + 1) - open - 1);
        const std::size_t comma = std::min(pair.find(','), pair.size());
        const auto number = [&](std::string_view digits) {
            return Mention::of(digits, *name.source, name.offset).number(false);
        };
        points.push_back({number(pair.substr(0, comma)), 0 - number(pair.substr(std::min(comma + 1, pair.size())))});
    }
    return points;
}

// Each line is a name, and then from the mark that `find_mark` finds, its points.
void for_each_territory(MapDraft& draft, const Source& source, std::size_t (*find_mark)(std::string_view),
                        const std::function<void(Area&, std::string_view, const Mention&)>& take) {
    const std::string_view text = source.text;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        const std::size_t mark = find_mark(line);
        const Mention name = Mention::of(line.substr(0, mark), source, start);
        if (mark != std::string_view::npos && draft.knows(name.text)) {
            take(draft.area(name).area, line.substr(mark), name);
        } else if (!trimmed(line).empty()) {
            name.warn(msg("import.row-left-out", {{"text", in_quotes(name.text)}, {"why", "unknown"}}));
        }
    }
}

}  // namespace

void add_triplea_game(MapDraft& draft, const Source& xml) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(xml.text.data(), xml.text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw InputError(xml, place_at(xml, std::min<std::size_t>(result.offset, xml.text.size())),
                         msg("import.bad-xml"));
    }
    const pugi::xml_node game = document.child("game");
    if (!game.child("map").child("territory")) {
        throw InputError(xml.name, msg("import.not-triplea"));
    }
    const auto attribute = [&](pugi::xml_node node, const char* name) {
        return Mention::of(printable(node.attribute(name).value()), xml,
                           std::max<std::ptrdiff_t>(node.offset_debug(), 0));
    };
    draft.map_name = attribute(game.child("info"), "name").text;
    for (const pugi::xml_node territory : game.child("map").children("territory")) {
        draft.declare(attribute(territory, "name")).sea = territory.attribute("water").as_bool();
    }
    for (const pugi::xml_node connection : game.child("map").children("connection")) {
        draft.link(attribute(connection, "t1"), attribute(connection, "t2"));
    }
    draft.end_links(false);
    // Old maps spell these with a second t.
    for (const pugi::xml_node list : game.children()) {
        for (const pugi::xml_node attachment : list.children()) {
            const Mention name =
                attribute(attachment, attachment.attribute("attachTo").empty() ? "attatchTo" : "attachTo");
            if (!attachment.find_child_by_attribute("option", "name", "capital").empty() && draft.knows(name.text)) {
                draft.area(name).capital = true;
            }
        }
    }
}

void add_triplea_centres(MapDraft& draft, const Source& centres) {
    for_each_territory(
        draft, centres, [](std::string_view line) { return line.rfind('('); },
        [](Area& area, std::string_view rest, const Mention& name) { area.position = points_in(rest, name).front(); });
}

void add_triplea_polygons(MapDraft& draft, const Source& polygons) {
    for_each_territory(
        draft, polygons, [](std::string_view line) { return line.find('<'); },
        [](Area& area, std::string_view rest, const Mention& name) {
            for (std::size_t start = 0, end = 0; start < rest.size(); start = end + 1) {
                end = std::min(rest.find('>', start), rest.size());
                if (const Outline outline = points_in(rest.substr(start, end - start), name); outline.size() >= 3) {
                    area.outlines.push_back(simplified(outline));
                }
            }
        });
}

}  // namespace dust
