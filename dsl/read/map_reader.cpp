#include "dsl/read/map_reader.hpp"

#include <fmt/format.h>

#include "dsl/read/slips.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "dsl/values/vocabulary.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Point read_point(const Node& node) {
    if (node.items().size() != 2) {
        fail_wanting(node, msg("wanted.point"));
    }
    return {read_decimal(*node.items()[0]), read_decimal(*node.items()[1])};
}

// A list of corners, or a list of such lists.
std::vector<Outline> read_outlines(const Node& node) {
    const auto first_of = [](const Node& list) -> const Node& {
        return list.items().empty() ? list : *list.items()[0];
    };
    const bool has_pieces = !first_of(first_of(node)).items().empty();
    std::vector<Outline> outlines;
    for (const Node* piece : has_pieces ? node.items_or_itself() : std::vector{&node}) {
        if (piece->items().size() < 3) {
            piece->fail(msg("read.outline"));
        }
        Outline& outline = outlines.emplace_back();
        for (const Node* corner : piece->items()) {
            outline.push_back(read_point(*corner));
        }
    }
    return outlines;
}

class MapReader {
public:
    MapReader(const Node& node, Problems& problems)
        : problems_(problems),
          fields_(problems, node, msg("document.map"),
                  {"land", "sea", "capitals", "vk", "links", "adjacent_capitals", "groups", "positions", "labels",
                   "name", "outlines", "image"},
                  Fields::Level::Top) {}

    Map read(bool shared) {
        fields_.optional("name", [&](const Node& name) { map_.name = read_note(name); });
        const Node& land = fields_.require("land");
        read_all([&] { declare("land", map_.land); }, [&] { declare("sea", map_.sea); });
        if (map_.land.empty()) {
            land.fail(msg("read.no-land"));
        }
        read_capitals_and_deposits();
        read_pairs("links", &Area::links);
        read_pairs("adjacent_capitals", &Area::adjacent_capitals);
        fields_.each_entry("groups", msg("wanted.groups"), [&](const Node& name, const Node& list) {
            Group& group = map_.groups.emplace_back(Group{std::string(read_text(name, msg("wanted.group-name"))), {}});
            each_area(list, [&](AreaId area, const Node&) { group.areas.insert(area); });
        });
        fields_.each_entry("positions", msg("wanted.positions"), [&](const Node& key, const Node& value) {
            Area& area = map_.areas[areas_.read(key)];
            area.position = read_point(value);
        });
        fields_.each_entry("outlines", msg("wanted.outlines"), [&](const Node& key, const Node& value) {
            Area& area = map_.areas[areas_.read(key)];
            area.outlines = read_outlines(value);
        });
        fields_.each_entry("labels", msg("wanted.labels"), [&](const Node& key, const Node& value) {
            Area& area = map_.areas[areas_.read(key)];
            read_translated(value, area.label, area.labels);
        });
        if (problems_.empty()) {
            warn_of_slips(map_, declarations_, islands_, shared);
        }
        return std::move(map_);
    }

private:
    void declare(std::string_view key, AreaSet& terrain) {
        const Node* list = fields_.find(key);
        if (list == nullptr) {
            return;
        }
        Problems unusable;
        for (const Node* item : read_list(*list, msg("wanted.areas"))) {
            // A name that is declared twice still means one area, so the rest can be read.
            const bool repeated = areas_.find(item->text()).has_value();
            if (map_.size() == kMaxAreas && !repeated) {
                item->fail(too_many_areas());
            }
            (repeated ? problems_ : unusable).attempt([&] {
                const std::string name = areas_.declare(*item);
                terrain.insert(map_.size());
                map_.areas.emplace_back().name = name;
                declarations_.push_back(item);
            });
        }
        unusable.raise();
    }

    template <class Take>
    void each_area(const Node& list, const Take& take) const {
        read_each(read_list(list, msg("wanted.areas")), [&](const Node* item) { take(areas_.read(*item), *item); });
    }

    void read_capitals_and_deposits() {
        const auto add_capital = [&](AreaId area, const Node& item) {
            map_.capitals.insert(area);
            if (map_.sea.contains(area)) {
                item.fail(msg("read.capital-at-sea", {{"area", in_quotes(item.text())}}));
            }
        };
        const auto add_deposit = [&](AreaId area, const Node& item) {
            map_.vk.insert(area);
            if (map_.capitals.contains(area)) {
                item.fail(msg("read.capital-and-deposit", {{"area", in_quotes(item.text())}}));
            }
        };
        fields_.optional("capitals", [&](const Node& list) { each_area(list, add_capital); });
        fields_.optional("vk", [&](const Node& list) { each_area(list, add_deposit); });
    }

    void read_pairs(std::string_view key, AreaSet Area::*partners) {
        const auto check_end = [&](AreaId area, const Node& node) {
            if (partners == &Area::adjacent_capitals && !map_.capitals.contains(area)) {
                node.fail(msg("read.not-a-capital", {{"area", in_quotes(node.text())}}));
            }
        };
        const auto read_partners = [&](const Node& from, const Node& list) {
            AreaId one = kNoArea;
            problems_.attempt([&] { check_end(one = areas_.read(from), from); });
            if (one != kNoArea && partners == &Area::links && list.is_list() && list.items().empty()) {
                islands_.insert(one);
            }
            each_area(list, [&](AreaId other, const Node& item) {
                check_end(other, item);
                if (one == other) {
                    item.fail(msg("read.linked-to-itself", {{"area", in_quotes(item.text())}}));
                }
                if (one != kNoArea) {
                    (map_.areas[one].*partners).insert(other);
                    (map_.areas[other].*partners).insert(one);
                }
            });
        };
        fields_.each_entry(key, msg("wanted.links"), read_partners);
    }

    Problems& problems_;
    Fields fields_;
    Vocabulary areas_{msg("noun.area")};
    std::vector<const Node*> declarations_;
    AreaSet islands_;
    Map map_;
};

}  // namespace

Map read_map(const Node& node, bool shared, Problems& problems) {
    return MapReader(node, problems).read(shared);
}

Map read_map(const Node& node) {
    return read_strictly([&](Problems& problems) { return read_map(node, true, problems); });
}

}  // namespace dust
