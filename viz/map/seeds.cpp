#include "viz/map/seeds.hpp"

#include <fmt/format.h>

#include <set>

#include "viz/draw/graphviz.hpp"

namespace dust {
namespace {

using Pins = std::vector<std::optional<Vec>>;
using LinkList = std::vector<std::pair<AreaId, AreaId>>;

// Scaled to about 1. An area that stands on top of an earlier one counts as having no position.
Pins pins_of(const Map& map) {
    double largest = 1e-300;
    for (const Area& area : map.areas) {
        const Point position = area.position.value_or(Point{});
        largest = std::max({largest, std::abs(position.x), std::abs(position.y)});
    }
    Pins pins(map.size());
    std::set<std::pair<long long, long long>> taken;
    for (AreaId area = 0; area < map.size(); ++area) {
        if (const auto& position = map.areas[area].position) {
            const Vec pin{position->x / largest, position->y / largest};
            if (taken.emplace(std::llround(pin.x * 1e9), std::llround(pin.y * 1e9)).second) {
                pins[area] = pin;
            }
        }
    }
    return pins;
}

// The distance that one link spans among the pins, or 0 if there are too few to tell.
double link_length_among(const Map& map, const Pins& pins) {
    constexpr std::size_t kEnough = 2000;
    std::vector<double> lengths;
    for (AreaId one = 0; one < map.size() && lengths.size() < kEnough; ++one) {
        const std::vector<int> hops = pins[one] ? hops_from(map, one) : std::vector<int>();
        for (AreaId other = one + 1; other < std::ssize(hops); ++other) {
            if (pins[other]) {
                lengths.push_back((*pins[one] - *pins[other]).length() / (hops[other] > 0 ? hops[other] : 2));
            }
        }
    }
    return lengths.empty() ? 0 : percentile(lengths, 0.5);
}

// The links, and loose ties that keep the unconnected parts of a map together in a grid.
std::string springs_of(const Map& map, const LinkList& links) {
    constexpr std::size_t kMostSprings = 20'000;
    std::string dot;
    for (std::size_t i = 0; i < links.size(); i += 1 + links.size() / kMostSprings) {
        dot += fmt::format("{}--{};", links[i].first, links[i].second);
    }
    std::vector<AreaId> parts;
    AreaSet seen;
    for (AreaId area = 0; area < map.size(); ++area) {
        if (!seen.contains(area)) {
            const std::vector<int> hops = hops_from(map, area);
            seen |= AreaSet::where(map.size(), [&](AreaId other) { return hops[other] >= 0; });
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

// Links that cross, and areas that lie on a link or on each other.
int clutter_of(const std::vector<Vec>& places, const LinkList& links) {
    constexpr double kNear = 20;  // a link is about 72 long
    int clutter = 0;
    for (const auto& [a, b] : links) {
        for (const auto& [c, d] : links) {
            clutter += segments_cross(places[a], places[b], places[c], places[d]) ? 1 : 0;
        }
        for (AreaId area = 0; area < std::ssize(places); ++area) {
            clutter +=
                area != a && area != b && distance_to_segment(places[area], places[a], places[b]) < kNear ? 3 : 0;
        }
    }
    return clutter;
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
std::string nodes_of(const Map& map, const Pins& pins, double unit) {
    std::string dot = unit > 0 ? fmt::format("mode=KK; maxiter={};", 40 * map.size()) : "";
    for (AreaId area = 0; area < map.size(); ++area) {
        dot += unit > 0 && pins[area]
                   ? fmt::format("{}[pos=\"{:f},{:f}!\"];", area, pins[area]->x / unit, pins[area]->y / unit)
                   : fmt::format("{};", area);
    }
    return dot;
}

std::vector<Vec> complete(const Map& map, const Pins& pins) {
    LinkList links = links_of(map);
    const double unit = link_length_among(map, pins);
    // A link that wraps round the map would drag its neighbours across it.
    std::erase_if(links, [&](const auto& link) {
        return pins[link.first] && pins[link.second] && (*pins[link.first] - *pins[link.second]).length() > 3.5 * unit;
    });
    const std::string graph = nodes_of(map, pins, unit) + springs_of(map, links);
    const bool small = links.size() <= 300 && map.size() <= 150;
    std::vector<Vec> best;
    int least = 0;
    for (int attempt = 1; attempt == 1 || (attempt <= 8 && least > 0); ++attempt) {
        std::vector<Vec> places = node_positions(
            fmt::format("graph {{layout=neato; splines=none; start={}; maxiter={}; node[shape=point,label=\"\"];{}}}",
                        small || unit > 0 ? std::to_string(attempt) : "self", small ? 400 : 60, graph));
        const int clutter = small ? clutter_of(places, links) : 0;
        if (best.empty() || clutter < least) {
            best = std::move(places);
            least = clutter;
        }
    }
    if (unit == 0) {
        lay_flat(best);
    }
    return best;
}

}  // namespace

std::vector<Vec> seed_positions(const Map& map) {
    const Pins pins = pins_of(map);
    std::vector<Vec> places;
    if (map.size() > 1 && std::any_of(pins.begin(), pins.end(), [](const auto& pin) { return !pin; })) {
        places = complete(map, pins);
    } else {
        std::transform(pins.begin(), pins.end(), std::back_inserter(places),
                       [](const auto& pin) { return pin.value_or(Vec{}); });
    }
    for (Vec& place : places) {
        place.y = -place.y;
    }
    return places;
}

std::vector<std::pair<AreaId, AreaId>> links_of(const Map& map) {
    LinkList links;
    for (AreaId one = 0; one < map.size(); ++one) {
        for (const AreaId other : map.links(one)) {
            if (one < other) {
                links.emplace_back(one, other);
            }
        }
    }
    return links;
}

std::vector<int> hops_from(const Map& map, AreaId from) {
    std::vector<int> hops(map.size(), -1);
    AreaSet reached;
    AreaSet ring;
    ring.insert(from);
    for (int distance = 0; !ring.empty(); ++distance) {
        AreaSet next;
        for (const AreaId area : ring) {
            hops[area] = distance;
            next |= map.links(area);
        }
        reached |= ring;
        ring = next - reached;
    }
    return hops;
}

}  // namespace dust
