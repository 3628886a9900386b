#include "dsl/read/map_reader.hpp"

#include <fmt/core.h>

#include "dsl/read/values.hpp"
#include "dsl/read/vocabulary.hpp"
#include "dsl/text.hpp"

namespace dust {
namespace {

class MapReader {
public:
    explicit MapReader(const Node& node)
        : fields_(
              node, "a map",
              {"land", "sea", "capitals", "vk", "links", "adjacent_capitals", "groups", "positions", "labels", "name"},
              Fields::Level::Top) {}

    Map read() {
        if (const Node* name = fields_.find("name")) {
            map_.name = read_note(*name);
        }
        const Node& land = fields_.require("land");
        declare("land", map_.land);
        declare("sea", map_.sea);
        if (map_.land.empty()) {
            land.fail("a map needs at least one land area");
        }
        read_capitals_and_deposits();
        read_pairs("links", &Area::links);
        read_pairs("adjacent_capitals", &Area::adjacent_capitals);
        for (const auto& [key, value] : fields_.entries("groups", "groups and their areas")) {
            Group& group = map_.groups.emplace_back(Group{read_text(*key, "the name of a group"), {}});
            for (const Node* item : read_list(*value, "a list of areas")) {
                group.areas.insert(areas_.read(*item));
            }
        }
        for (const auto& [key, value] : fields_.entries("positions", "areas and their positions")) {
            Area& area = map_.areas[areas_.read(*key)];
            if (value->items.size() != 2) {
                fail_wanting(*value, "a position of two numbers, such as [3, 0.5]");
            }
            area.position = Point{read_decimal(*value->items[0]), read_decimal(*value->items[1])};
        }
        for (const auto& [key, value] : fields_.entries("labels", "areas and their labels")) {
            Area& area = map_.areas[areas_.read(*key)];
            area.label = read_text(*value, "a label");
        }
        return std::move(map_);
    }

private:
    std::vector<const Node*> items(std::string_view key) const {
        const Node* list = fields_.find(key);
        return list == nullptr ? std::vector<const Node*>{} : read_list(*list, "a list of areas");
    }

    void declare(std::string_view key, AreaSet& terrain) {
        for (const Node* item : items(key)) {
            if (map_.size() == kMaxAreas) {
                item->fail("the map passes the limit of 1,024 areas");
            }
            terrain.insert(map_.size());
            map_.areas.emplace_back().name = areas_.declare(*item);
        }
    }

    void read_capitals_and_deposits() {
        for (const Node* item : items("capitals")) {
            const AreaId area = areas_.read(*item);
            if (map_.sea.contains(area)) {
                item->fail(fmt::format("{} is a sea area, so it cannot be a capital", in_quotes(item->text)));
            }
            map_.capitals.insert(area);
        }
        for (const Node* item : items("vk")) {
            const AreaId area = areas_.read(*item);
            if (map_.capitals.contains(area)) {
                item->fail(fmt::format("{} cannot be both a capital and a VK deposit", in_quotes(item->text)));
            }
            map_.vk.insert(area);
        }
    }

    void read_pairs(std::string_view key, AreaSet Area::*partners) {
        const auto read_end = [&](const Node& node) {
            const AreaId area = areas_.read(node);
            if (partners == &Area::adjacent_capitals && !map_.capitals.contains(area)) {
                node.fail(fmt::format("{} is not a capital", in_quotes(node.text)));
            }
            return area;
        };
        for (const auto& [from, list] : fields_.entries(key, "areas and their neighbours, such as {rome: [alps]}")) {
            const AreaId one = read_end(*from);
            for (const Node* item : read_list(*list, "a list of areas")) {
                const AreaId other = read_end(*item);
                if (one == other) {
                    item->fail(fmt::format("{} cannot be linked to itself", in_quotes(item->text)));
                }
                (map_.areas[one].*partners).insert(other);
                (map_.areas[other].*partners).insert(one);
            }
        }
    }

    Fields fields_;
    Vocabulary areas_{"area"};
    Map map_;
};

}  // namespace

Map read_map(const Node& node) {
    return MapReader(node).read();
}

}  // namespace dust
