#include "dsl/read/slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dsl/values/values.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// One warning for all the areas that share a slip, at the first of them.
void warn_of_areas(const AreaSet& areas, std::span<const Node* const> declarations, const Message& slip) {
    constexpr int kMostNamed = 5;
    if (areas.empty()) {
        return;
    }
    std::vector<Message> others;
    for (int rank = 1; rank < std::min(areas.size(), kMostNamed + 1); ++rank) {
        others.push_back(verbatim(in_quotes(declarations[areas.nth(rank)]->text())));
    }
    if (areas.size() > kMostNamed + 1) {
        others.push_back(msg("count.others", {{"count", areas.size() - kMostNamed - 1}}));
    }
    declarations[areas.nth(0)]->warn(
        with_hint(slip, others.empty() ? Message{} : msg("hint.same-goes", {{"areas", and_list(others)}})));
}

std::string first_of(const AreaSet& areas, std::span<const Node* const> declarations) {
    return areas.empty() ? "" : in_quotes(declarations[areas.nth(0)]->text());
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
            if (map.areas[area].outlines.empty()) {
                unplaced.insert(area);
            }
        } else if (!taken.emplace(std::pair(point->x, point->y), area).second) {
            stacked.insert(area);
        }
    }
    if (!taken.empty()) {
        warn_of_areas(unplaced, declarations, msg("slip.no-position", {{"area", first_of(unplaced, declarations)}}));
    }
    warn_of_areas(stacked, declarations, msg("slip.same-position", {{"area", first_of(stacked, declarations)}}));
}

}  // namespace

void warn_of_slips(const Map& map, std::span<const Node* const> declarations, const AreaSet& islands, bool shared) {
    const AreaSet lone = AreaSet::where(map.size(), [&](AreaId area) { return map.links(area).empty(); });
    const AreaSet linked = (map.land | map.sea) - lone;
    if (!linked.empty() || (shared && map.size() > 1)) {
        warn_of_areas(lone - islands, declarations,
                      msg("slip.no-links", {{"area", first_of(lone - islands, declarations)}}));
    }
    if (!shared) {
        return;
    }
    if (!linked.empty()) {
        const AreaSet apart = linked - joined_by_links(map, linked.nth(0));
        warn_of_areas(apart, declarations,
                      msg("slip.not-joined",
                          {{"area", first_of(apart, declarations)}, {"other", first_of(linked, declarations)}}));
    }
    warn_of_positions(map, declarations);
}

void warn_of_slips(const Ruleset& rules, UnitId unit, const Node& body) {
    const UnitType& type = rules.units[unit];
    const bool at_sea = type.terrain == Terrain::Sea;
    const auto idle = [&](std::string_view key, bool applies) {
        if (const Node* node = find_key(body, key); node != nullptr && applies) {
            node->warn(key == "shielded_by"
                           ? msg("slip.idle-shield", {{"unit", in_quotes(type.name)}})
                           : msg("slip.idle-field",
                                 {{"key", key}, {"unit", in_quotes(type.name)}, {"terrain", type.terrain}}));
        }
    };
    idle("shore_dice", type.shore_dice > 0 && !at_sea);
    idle("transport", type.transport && !at_sea);
    idle("antisub_dice", type.antisub_dice > 0 && at_sea);
    idle("strategic", type.strategic && at_sea);
    idle("shielded_by", type.shielded_by != kNoUnit && rules.units[type.shielded_by].terrain != type.terrain);
}

}  // namespace dust
