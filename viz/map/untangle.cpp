#include "viz/map/untangle.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>

#include "engine/distances.hpp"

namespace dust {
namespace {

constexpr double kLinkLength = 72;
constexpr double kOnALink = 20;

using Axis = std::vector<double>;

double product_of(const Axis& one, const Axis& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

// The three axes that best keep the distances in links: classical scaling, by power iteration.
std::array<Axis, 3> main_axes(const Map& map) {
    constexpr int kRounds = 60;
    const int count = map.size();
    std::vector<Axis> squares;
    for (AreaId area = 0; area < count; ++area) {
        Axis& row = squares.emplace_back();
        for (const int hops : distances_from(map, area)) {
            row.push_back(hops < count ? hops * hops : count);
        }
    }
    std::vector<Axis> found{Axis(count, 1 / std::sqrt(count))};
    while (found.size() < 4) {
        Axis axis(count);
        std::generate(axis.begin(), axis.end(),
                      [seed = 1000 * static_cast<int>(found.size())]() mutable { return std::sin(++seed * 12.9898); });
        for (int round = 0; round < kRounds; ++round) {
            Axis next(count);
            std::transform(squares.begin(), squares.end(), next.begin(),
                           [&](const Axis& row) { return -product_of(row, axis); });
            for (const Axis& known : found) {
                const double share = product_of(next, known);
                std::transform(next.begin(), next.end(), known.begin(), next.begin(),
                               [&](double value, double part) { return value - share * part; });
            }
            const double length = std::max(std::sqrt(product_of(next, next)), 1e-12);
            std::transform(next.begin(), next.end(), axis.begin(), [&](double value) { return value / length; });
        }
        found.push_back(std::move(axis));
    }
    return {found[1], found[2], found[3]};
}

// What one area adds to the clutter, and to the stretching and crowding that a cure for it may bring.
double strain_at(AreaId area, const std::vector<AreaId>& neighbours, const std::vector<Vec>& places,
                 const LinkList& near_links, const std::vector<AreaId>& near_areas) {
    const Vec here = places[area];
    const auto lying_on = [](Vec point, Vec from, Vec to) {
        return 2 * std::max(0.0, 1 - distance_to_segment(point, from, to) / kOnALink);
    };
    double strain = 0;
    for (const auto& [one, other] : near_links) {
        strain += lying_on(here, places[one], places[other]);
        for (const AreaId neighbour : neighbours) {
            strain += segments_cross(here, places[neighbour], places[one], places[other]) ? 2 : 0;
        }
    }
    for (const AreaId other : near_areas) {
        strain += 14 * std::pow(std::max(0.0, 1 - (places[other] - here).length() / (0.9 * kLinkLength)), 2);
        for (const AreaId neighbour : neighbours) {
            strain += neighbour == other ? 0 : lying_on(places[other], here, places[neighbour]);
        }
    }
    for (const AreaId neighbour : neighbours) {
        strain += 0.25 * std::pow((places[neighbour] - here).length() / kLinkLength - 1, 2);
    }
    return strain;
}

void move_to_least_strain(AreaId area, std::vector<Vec>& places, const LinkList& links, int round) {
    constexpr int kTries = 16;
    constexpr double kGoldenAngle = 2.39996;
    constexpr double kReach = 4 * kLinkLength;
    const Vec start = places[area];
    std::vector<AreaId> neighbours;
    LinkList near_links;
    for (const auto& [one, other] : links) {
        if (one == area || other == area) {
            neighbours.push_back(one == area ? other : one);
        } else if (distance_to_segment(start, places[one], places[other]) < kReach) {
            near_links.emplace_back(one, other);
        }
    }
    std::vector<AreaId> near_areas;
    for (AreaId other = 0; other < std::ssize(places); ++other) {
        near_areas.insert(near_areas.end(), other != area && (places[other] - start).length() < kReach ? 1 : 0, other);
    }
    Vec best = start;
    double least = 1e300;
    for (int tried = 0; tried < kTries; ++tried) {
        const double angle = kGoldenAngle * (round * kTries + tried);
        places[area] =
            start + Vec{std::cos(angle), std::sin(angle)} * (2 * kLinkLength * std::pow(1.0 * tried / kTries, 2));
        if (const double strain = strain_at(area, neighbours, places, near_links, near_areas); strain < least) {
            least = strain;
            best = places[area];
        }
    }
    places[area] = best;
}

}  // namespace

int clutter_of(const std::vector<Vec>& places, const LinkList& links) {
    int clutter = 0;
    for (const auto& [a, b] : links) {
        for (const auto& [c, d] : links) {
            clutter += segments_cross(places[a], places[b], places[c], places[d]) ? 1 : 0;
        }
        for (AreaId area = 0; area < std::ssize(places); ++area) {
            clutter +=
                area != a && area != b && distance_to_segment(places[area], places[a], places[b]) < kOnALink ? 3 : 0;
        }
    }
    return clutter;
}

// Seen from a pole, the map is a ring, and a cut is a ray from its middle. Any of the main axes may be the polar one.
std::vector<LinkList> cut_open(const Map& map, const LinkList& links) {
    constexpr int kRays = 24;
    constexpr std::size_t kMostCut = 26;  // a letter for each
    const std::array<Axis, 3> axes = main_axes(map);
    std::vector<LinkList> cuts;
    for (int polar = 0; polar < 3; ++polar) {
        const auto seen = [&](AreaId area) { return Vec{axes[(polar + 1) % 3][area], axes[(polar + 2) % 3][area]}; };
        LinkList best;
        for (int ray = 0; ray < kRays; ++ray) {
            const double angle = 2 * std::numbers::pi * ray / kRays;
            LinkList kept = links;
            std::erase_if(kept, [&](const auto& link) {
                return segments_cross({}, Vec{std::cos(angle), std::sin(angle)} * 100, seen(link.first) * 10,
                                      seen(link.second) * 10);
            });
            best = kept.size() > best.size() && kept.size() < links.size() ? kept : best;
        }
        if (!best.empty() && best.size() + kMostCut >= links.size()) {
            cuts.push_back(std::move(best));
        }
    }
    return cuts;
}

void untangle(std::vector<Vec>& places, const LinkList& links) {
    constexpr int kRounds = 24;
    // Graphviz crowds the middle of a large graph, so there must be room made to move in.
    for (Vec& place : places) {
        place = place * 1.15;
    }
    for (int round = 0; round < kRounds && clutter_of(places, links) > 0; ++round) {
        for (AreaId area = 0; area < std::ssize(places); ++area) {
            move_to_least_strain(area, places, links, round);
        }
    }
}

}  // namespace dust
