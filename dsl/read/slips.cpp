#include "dsl/read/slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dsl/source/warnings.hpp"
#include "dsl/values/values.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// One warning for all the areas that share a slip, at the first of them.
void warn_of_areas(const AreaSet& areas, std::span<const Node* const> declarations, std::string_view slip) {
    constexpr int kMostNamed = 5;
    if (areas.empty()) {
        return;
    }
    std::string others;
    for (int rank = 1; rank < std::min(areas.size(), kMostNamed + 1); ++rank) {
        others += (rank == 1 ? "; the same goes for " : ", ") + in_quotes(declarations[areas.nth(rank)]->text);
    }
    if (areas.size() > kMostNamed + 1) {
        others += " and " + counted(areas.size() - kMostNamed - 1, "other");
    }
    const Node& first = *declarations[areas.nth(0)];
    warn_at(first, fmt::format("the area {} {}{}", in_quotes(first.text), slip, others));
}

AreaSet joined_by_links(const Map& map, AreaId start) {
    AreaSet reached;
    reached.insert(start);
    for (AreaSet edge = reached; !edge.empty(); reached |= edge) {
        AreaSet next;
        for (const AreaId area : edge) {
            next |= map.links(area);
        }
        edge = next - reached;
    }
    return reached;
}

void warn_of_positions(const Map& map, std::span<const Node* const> declarations) {
    std::map<std::pair<double, double>, AreaId> taken;
    AreaSet unplaced;
    AreaSet stacked;
    for (AreaId area = 0; area < map.size(); ++area) {
        if (const std::optional<Point>& point = map.areas[area].position; !point) {
            unplaced.insert(area);
        } else if (!taken.emplace(std::pair(point->x, point->y), area).second) {
            stacked.insert(area);
        }
    }
    if (!taken.empty()) {
        warn_of_areas(unplaced, declarations, "has no position, though others have");
    }
    warn_of_areas(stacked, declarations, "has the same position as another");
}

}  // namespace

void warn_at(const Node& node, const std::string& message) {
    warn(*node.source, node.place, message);
}

void warn_of_slips(const Map& map, std::span<const Node* const> declarations, const AreaSet& islands, bool shared) {
    const AreaSet lone = AreaSet::where(map.size(), [&](AreaId area) { return map.links(area).empty(); });
    const AreaSet linked = (map.land | map.sea) - lone;
    if (!linked.empty() || (shared && map.size() > 1)) {
        warn_of_areas(lone - islands, declarations, "has no links (if that is meant, give it [] under 'links')");
    }
    if (!shared) {
        return;
    }
    if (!linked.empty()) {
        const AreaId first = linked.nth(0);
        warn_of_areas(linked - joined_by_links(map, first), declarations,
                      "is joined by no chain of links to " + in_quotes(map.areas[first].name));
    }
    warn_of_positions(map, declarations);
}

void warn_of_slips(const Ruleset& rules, UnitId unit, const Node& body) {
    const UnitType& type = rules.units[unit];
    const bool at_sea = type.terrain == Terrain::Sea;
    const auto idle = [&](std::string_view key, bool applies, std::string_view reason) {
        if (const Node* node = find_key(body, key); node != nullptr && applies) {
            warn_at(*node, fmt::format("'{}' does nothing for {}, {}", key, in_quotes(type.name), reason));
        }
    };
    idle("shore_dice", type.shore_dice > 0 && !at_sea, "which is a land unit");
    idle("transport", type.transport && !at_sea, "which is a land unit");
    idle("antisub_dice", type.antisub_dice > 0 && at_sea, "which is a sea unit");
    idle("strategic", type.strategic && at_sea, "which is a sea unit");
    idle("shielded_by", type.shielded_by != kNoUnit && rules.units[type.shielded_by].terrain != type.terrain,
         "which never stands in an area with its shield");
}

}  // namespace dust
