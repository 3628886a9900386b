#include "checkers/fuzz/random_map.hpp"
#include "checkers/fuzz/simplify.hpp"
#include "dsl/write/writers.hpp"
#include "tests/properties/generators.hpp"

namespace dust {
namespace {

rc::Seq<Map> simpler_maps(const Map& map) {
    GameCase whole;
    whole.setting.map = std::make_shared<const Map>(map);
    const auto edited = [whole](const Edit& edit) {
        GameCase smaller = whole;
        edit(smaller);
        return *smaller.setting.map;
    };
    return rc::seq::concat(rc::seq::map(rc::seq::fromContainer(smaller_map(whole)), edited),
                           rc::seq::fromContainer(maps_with_a_link_less(map)));
}

}  // namespace

rc::Gen<Map> maps() {
    return [](rc::Random bits, int size) {
        Random random(bits.next());
        return rc::shrinkable::shrinkRecur(random_map(random, random.between(2, 3 + size / 8), {}), &simpler_maps);
    };
}

std::vector<Map> maps_with_a_link_less(const Map& map) {
    std::vector<Map> simpler;
    // A map with a name is written by that name, so it stays as it is.
    for (AreaId area = 0; area < map.size() && map.name.empty(); ++area) {
        for (const auto partners : {&Area::links, &Area::adjacent_capitals}) {
            for (const AreaId other : map.areas[area].*partners) {
                if (area < other) {
                    Map& less = simpler.emplace_back(map);
                    (less.areas[area].*partners).erase(other);
                    (less.areas[other].*partners).erase(area);
                }
            }
        }
    }
    return simpler;
}

void showValue(const Map& map, std::ostream& out) {
    out << to_yaml(write_map(map));
}

}  // namespace dust
