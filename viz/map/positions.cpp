#include "viz/map/positions.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/distances.hpp"
#include "viz/draw/graphviz.hpp"
#include "viz/map/links.hpp"
#include "viz/map/untangle.hpp"

namespace dust {
namespace {

using GivenPositions = std::vector<std::optional<Vec>>;

// Scaled to about 1. An area that stands on top of an earlier one counts as having no position.
GivenPositions given_positions(const Map& map) {
    double largest = 1e-300;
    for (const Area& area : map.areas) {
        const Point position = area.position.value_or(Point{});
        largest = std::max({largest, std::abs(position.x), std::abs(position.y)});
    }
    GivenPositions given(map.size());
    std::set<std::pair<long long, long long>> taken;
    for (AreaId area = 0; area < map.size(); ++area) {
        if (const auto& position = map.areas[area].position) {
            const Vec place{position->x / largest, position->y / largest};
            if (taken.emplace(std::llround(place.x * 1e9), std::llround(place.y * 1e9)).second) {
                given[area] = place;
            }
        }
    }
    return given;
}

// The distance that one link spans among the given positions, or 0 if there are too few to tell.
double link_length_among(const Map& map, const GivenPositions& given) {
    constexpr std::size_t kEnough = 2000;
    std::vector<double> lengths;
    for (AreaId one = 0; one < map.size() && lengths.size() < kEnough; ++one) {
        const std::vector<int> hops = given[one] ? distances_from(map, one) : std::vector<int>();
        for (AreaId other = one + 1; other < std::ssize(hops); ++other) {
            if (given[other]) {
                lengths.push_back((*given[one] - *given[other]).length() /
                                  (hops[other] < map.size() ? hops[other] : 2));
            }
        }
    }
    return lengths.empty() ? 0 : percentile(lengths, 0.5);
}

// The links, and loose ties that keep the unconnected parts of a map together in a grid.
std::string edges_of(const Map& map, const LinkList& links) {
    constexpr std::size_t kMostEdges = 20'000;
    std::string dot;
    for (std::size_t i = 0; i < links.size(); i += 1 + links.size() / kMostEdges) {
        dot += fmt::format("{}--{};", links[i].first, links[i].second);
    }
    std::vector<AreaId> parts;
    AreaSet seen;
    for (AreaId area = 0; area < map.size(); ++area) {
        if (!seen.contains(area)) {
            const std::vector<int> hops = distances_from(map, area);
            seen |= AreaSet::where(map.size(), [&](AreaId other) { return hops[other] < map.size(); });
            parts.push_back(area);
        }
    }
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(parts.size())));
    for (std::size_t i = 1; i < parts.size(); ++i) {
        dot += i % columns == 0 ? "" : fmt::format("{}--{}[len=1.2];", parts[i - 1], parts[i]);
        dot += i < columns ? "" : fmt::format("{}--{}[len=1.2];", parts[i - columns], parts[i]);
    }
    return dot;
}

// Turns the layout so that it is wider than high and starts on the left, and widens it, as cards are wide.
void lay_flat(std::vector<Vec>& places) {
    Vec mean;
    for (const Vec place : places) {
        mean = mean + place * (1.0 / static_cast<double>(places.size()));
    }
    Vec doubled;  // the sum of the squares of the places as complex numbers, whose angle is twice the long axis's
    for (Vec& place : places) {
        place = place - mean;
        doubled = doubled + Vec{place.x * place.x - place.y * place.y, 2 * place.x * place.y};
    }
    const double angle = std::atan2(doubled.y, doubled.x) / 2;
    Vec axis{std::cos(angle), std::sin(angle)};
    axis = axis * (places.front().dot(axis) > 0 ? -1 : 1);
    for (Vec& place : places) {
        place = {place.dot(axis) * 1.3, place.dot(axis.normal())};
    }
}

// Pinned in units of one link. Graphviz's default method pulls the other nodes toward its origin, and KK does not.
std::string nodes_of(const Map& map, const GivenPositions& given, double unit) {
    std::string dot = unit > 0 ? fmt::format("mode=KK; maxiter={};", 40 * map.size()) : "";
    for (AreaId area = 0; area < map.size(); ++area) {
        dot += unit > 0 && given[area]
                   ? fmt::format("{}[pos=\"{:f},{:f}!\"];", area, given[area]->x / unit, given[area]->y / unit)
                   : fmt::format("{};", area);
    }
    return dot;
}

// The clearest of a few layouts.
std::vector<Vec> laid_out(const Map& map, const GivenPositions& given, double unit, const LinkList& links,
                          int attempts) {
    const std::string graph = nodes_of(map, given, unit) + edges_of(map, links);
    const bool small = links.size() <= 600 && map.size() <= 250;
    std::vector<Vec> best;
    int least = 0;
    for (int attempt = 1; attempt == 1 || (attempt <= attempts && least > 0); ++attempt) {
        std::vector<Vec> places = node_positions(
            fmt::format("graph {{layout=neato; splines=none; start={}; maxiter={}; node[shape=point,label=\"\"];{}}}",
                        small || unit > 0 ? std::to_string(attempt) : "self", small ? 400 : 60, graph));
        const int clutter = small ? clutter_of(places, links) : 0;
        if (best.empty() || clutter < least) {
            best = std::move(places);
            least = clutter;
        }
    }
    return best;
}

std::vector<Vec> complete(const Map& map, const GivenPositions& given) {
    constexpr int kCostOfCutLink = 4;
    LinkList links = links_of(map);
    const double unit = link_length_among(map, given);
    // A link that wraps round the map would drag its neighbours across it.
    std::erase_if(links, [&](const auto& link) {
        return given[link.first] && given[link.second] &&
               (*given[link.first] - *given[link.second]).length() > 3.5 * unit;
    });
    std::vector<Vec> best = laid_out(map, given, unit, links, 8);
    if (may_be_cut_open(map)) {
        const std::size_t all = links.size();
        int least = clutter_of(best, links) * 3 / 4;
        for (const LinkList& kept : least > 0 ? cut_open(map, links) : std::vector<LinkList>()) {
            std::vector<Vec> places = laid_out(map, given, 0, kept, 3);
            if (const int cost = clutter_of(places, kept) + kCostOfCutLink * static_cast<int>(all - kept.size());
                cost < least) {
                least = cost;
                best = std::move(places);
                links = kept;
            }
        }
        untangle(best, links);
    }
    if (unit == 0) {
        lay_flat(best);
    }
    return best;
}

}  // namespace

bool may_be_cut_open(const Map& map) {
    return map.size() > 20 && map.size() <= 400 && links_of(map).size() <= 1200 &&
           std::none_of(map.areas.begin(), map.areas.end(), [](const Area& area) { return area.position.has_value(); });
}

std::vector<Vec> area_positions(const Map& map) {
    const GivenPositions given = given_positions(map);
    std::vector<Vec> places;
    if (map.size() > 1 && std::any_of(given.begin(), given.end(), [](const auto& place) { return !place; })) {
        places = complete(map, given);
    } else {
        std::transform(given.begin(), given.end(), std::back_inserter(places),
                       [](const auto& place) { return place.value_or(Vec{}); });
    }
    for (Vec& place : places) {
        place.y = -place.y;
    }
    return places;
}

}  // namespace dust
