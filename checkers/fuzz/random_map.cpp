#include "checkers/fuzz/random_map.hpp"

#include <fmt/format.h>

namespace dust {
namespace {

void join_areas(Map& map, AreaId one, AreaId other, AreaSet Area::*partners) {
    if (one != other) {
        (map.areas[one].*partners).insert(other);
        (map.areas[other].*partners).insert(one);
    }
}

void name_areas(Map& map, Random& random, const std::vector<std::string>& names) {
    for (AreaId area = 0; area < map.size(); ++area) {
        map.areas[area].name = map.land.contains(area) ? fmt::format("land{}", area + 1)
                                                       : fmt::format("sea{}", area + 1 - map.land.size());
    }
    AreaSet unnamed = map.land | map.sea;
    for (const std::string& name : names) {
        const auto is_taken = [&](const Area& area) { return area.name == name; };
        if (std::none_of(map.areas.begin(), map.areas.end(), is_taken) && !unnamed.empty()) {
            const AreaId area = unnamed.nth(random.below(unnamed.size()));
            map.areas[area].name = name;
            unnamed.erase(area);
        }
        map.groups.push_back({name, AreaSet::where(map.size(), [&](AreaId) { return random.one_in(2); })});
    }
}

}  // namespace

Map random_map(Random& random, int size, const std::vector<std::string>& names) {
    Map map;
    map.areas.resize(std::min(std::max(size, static_cast<int>(names.size())), kMaxAreas));
    const int seas = random.one_in(3) ? 0 : random.below(std::min(map.size() * 2 / 3, 8) + 1);
    const int capital_odds = std::array{0, 1, 2, 6}[random.below(4)];
    const int deposit_odds = std::array{0, 2, 4, 7}[random.below(4)];
    const int more_links = random.below(3);
    for (AreaId area = 0; area < map.size(); ++area) {
        const bool land = area < map.size() - seas;
        (land ? map.land : map.sea).insert(area);
        if (land && random.below(8) < capital_odds) {
            map.capitals.insert(area);
        } else if (random.below(8) < deposit_odds) {
            map.vk.insert(area);
        }
        if (!random.one_in(4)) {
            join_areas(map, area, random.below(area), &Area::links);
        }
        for (int link = land ? random.below(more_links + 1) : more_links; link > 0; --link) {
            join_areas(map, area, random.below(map.size()), &Area::links);
        }
    }
    for (const AreaId capital : map.capitals) {
        if (random.one_in(4)) {
            join_areas(map, capital, map.capitals.nth(random.below(map.capitals.size())), &Area::adjacent_capitals);
        }
    }
    name_areas(map, random, names);
    return map;
}

}  // namespace dust
