#include "viz/draw/pictogram.hpp"

#include <algorithm>
#include <array>

#include "words/text.hpp"

namespace dust {
namespace {

enum class UnitShape : std::uint8_t {
    Tank,
    Mech,
    Fighter,
    Bomber,
    Sub,
    Walker,
    Gun,
    Soldier,
    Truck,
    Helicopter,
    Airship,
    Rocket,
    Warship,
    Barge
};

// About 20 wide and up to 16 high, with y up.
const std::vector<Polyline>& outlines_of(UnitShape shape) {
    // clang-format off
    static const std::vector<std::vector<Polyline>> outlines{
        {{{0, 2}, {2, 0}, {18, 0}, {20, 2}, {19, 5}, {1, 5}}, {{5, 5.6}, {14, 5.6}, {13, 10}, {6, 10}},
         {{13, 7.2}, {22, 7.2}, {22, 8.7}, {13, 8.7}}},
        {{{5, 8}, {15, 8}, {16, 13}, {13, 15}, {7, 15}, {4, 13}},
         {{6, 8.5}, {9, 8.5}, {7, 4}, {8, 1.5}, {8, 0}, {3, 0}, {3, 1.5}, {5, 1.5}, {4, 4}},
         {{14, 8.5}, {11, 8.5}, {13, 4}, {12, 1.5}, {12, 0}, {17, 0}, {17, 1.5}, {15, 1.5}, {16, 4}},
         {{15, 10}, {21, 10}, {21, 11.6}, {15, 11.6}}},
        {{{10, 16}, {11.5, 10}, {18, 4}, {18, 2.5}, {11.3, 4.5}, {13.5, 0}, {6.5, 0}, {8.7, 4.5}, {2, 2.5}, {2, 4},
          {8.5, 10}}},
        {{{10, 16}, {11.6, 14}, {11.6, 11}, {22, 9}, {22, 7}, {11.4, 7}, {11, 2.5}, {15, 1.3}, {15, 0}, {5, 0},
          {5, 1.3}, {9, 2.5}, {8.6, 7}, {-2, 7}, {-2, 9}, {8.4, 11}, {8.4, 14}}},
        {{{-1, 1}, {-1, 7}, {2, 5}, {6, 6.5}, {18, 6.5}, {21, 5.5}, {22, 4}, {21, 2.5}, {18, 1.5}, {6, 1.5}, {2, 3}},
         {{10, 6}, {15, 6}, {14.5, 10.5}, {10.5, 10.5}}, {{12, 10}, {13, 10}, {13, 14}, {12, 14}}},
        {{{3, 7}, {17, 7}, {16, 12}, {4, 12}}, {{7, 11.5}, {13, 11.5}, {13, 13}, {21, 13}, {21, 14.5}, {8, 15.5}},
         {{4, 10}, {-1, 7}, {-1, 0}, {1.2, 0}, {1.2, 6}, {4, 7.5}},
         {{16, 10}, {21, 7}, {21, 0}, {18.8, 0}, {18.8, 6}, {16, 7.5}},
         {{6.5, 7.5}, {5, 0}, {7.2, 0}, {8.7, 7.5}}, {{13.5, 7.5}, {15, 0}, {12.8, 0}, {11.3, 7.5}}},
        {{{6, 5}, {21, 12}, {20, 14}, {4.5, 8.2}}, {{-1, 0}, {2, 0}, {8, 4}, {7, 6}},
         {{10, 0}, {13, 1.2}, {14.2, 4.2}, {13, 7.2}, {10, 8.4}, {7, 7.2}, {5.8, 4.2}, {7, 1.2}}},
        {{{8, 12.4}, {12, 12.4}, {12, 15}, {10, 16}, {8, 15}},
         {{7, 11.8}, {13, 11.8}, {12.5, 6}, {15, 0}, {12.3, 0}, {10, 5}, {7.7, 0}, {5, 0}, {7.5, 6}},
         {{4, 7}, {19, 11}, {18.7, 12.3}, {3.5, 9}}},
        {{{0, 3.5}, {12.5, 3.5}, {12.5, 12}, {0, 12}}, {{13.3, 3.5}, {21, 3.5}, {21, 7}, {18, 10.5}, {13.3, 10.5}},
         {{2, 3}, {2.5, 1}, {4.5, 0}, {6.5, 1}, {7, 3}}, {{14, 3}, {14.5, 1}, {16.5, 0}, {18.5, 1}, {19, 3}}},
        {{{-1, 11}, {0.5, 11}, {2, 8}, {10, 9.5}, {17, 9.5}, {20, 6}, {19, 3}, {11, 3}, {8, 6}, {0, 6.5}},
         {{13, 9}, {14.5, 9}, {14.5, 12}, {22, 12}, {22, 13.3}, {5, 13.3}, {5, 12}, {13, 12}},
         {{10, 0}, {20, 0}, {20, 1.3}, {10, 1.3}}},
        {{{-1, 13}, {4, 11}, {9, 13}, {16, 13}, {20, 11}, {22, 8.5}, {20, 6}, {16, 4}, {9, 4}, {4, 6}, {-1, 4},
          {0.5, 8.5}}, {{9, 3.3}, {16, 3.3}, {15, 0.5}, {10, 0.5}}},
        {{{-1, 12}, {3, 12}, {6, 9}, {17, 9}, {22, 6.5}, {17, 4}, {6, 4}, {3, 1}, {-1, 1}, {1, 4}, {1, 9}}},
        {{{-1, 5}, {1, 0}, {18, 0}, {22, 5}}, {{5, 5.6}, {14, 5.6}, {13, 9.5}, {10, 9.5}, {10, 14}, {8.5, 14},
          {8.5, 9.5}, {5, 9.5}}, {{14.6, 5.6}, {17.5, 5.6}, {21, 9}, {20.2, 10}, {14.6, 7.5}}},
        {{{-1, 5}, {1, 0}, {18, 0}, {22, 7}, {20, 7}, {18, 5}}, {{0.5, 5.6}, {4.5, 5.6}, {4.5, 12}, {0.5, 12}},
         {{6, 5.6}, {11, 5.6}, {11, 9}, {6, 9}}, {{12, 5.6}, {17, 5.6}, {17, 9}, {12, 9}}}};
    // clang-format on
    return outlines[index_of(shape)];
}

// Best first.
std::vector<UnitShape> shapes_for(const UnitType& unit) {
    using enum UnitShape;
    static const std::vector<std::pair<std::string_view, UnitShape>> hints{
        {"walker", Walker},   {"artiller", Gun},    {"cannon", Gun},   {"infant", Soldier},    {"fanteria", Soldier},
        {"soldier", Soldier}, {"militia", Soldier}, {"truck", Truck},  {"copter", Helicopter}, {"zeppelin", Airship},
        {"airship", Airship}, {"missile", Rocket},  {"rocket", Rocket}};
    if (unit.terrain == Terrain::Sea) {
        return unit.transport ? std::vector{Barge, Warship} : std::vector{Warship, Barge};
    }
    for (const auto& [hint, shape] : hints) {
        if (contains_words(unit.name, hint)) {
            return {shape};
        }
    }
    return unit.strategic   ? std::vector{Airship, Helicopter, Rocket}
           : unit.dice == 0 ? std::vector{Truck, Soldier, Helicopter}
           : unit.dice == 1 ? std::vector{Soldier, Gun, Truck, Helicopter}
                            : std::vector{Walker, Gun, Rocket, Helicopter};
}

// With how many units before this one have it too.
std::pair<UnitShape, int> shape_of(const Ruleset& rules, UnitId wanted) {
    constexpr auto kStandardUnits = word_list("tank", "mech", "fighter", "bomber", "sub");
    const auto standard = [&](UnitId unit) {
        return std::find(kStandardUnits.begin(), kStandardUnits.end(), rules.units[unit].name);
    };
    if (standard(wanted) != kStandardUnits.end()) {
        return {static_cast<UnitShape>(standard(wanted) - kStandardUnits.begin()), 0};
    }
    std::array<int, index_of(UnitShape::Barge) + 1> uses{};
    UnitShape chosen{};
    for (UnitId unit = 0; unit <= wanted; ++unit) {
        if (standard(unit) == kStandardUnits.end()) {
            const std::vector<UnitShape> fitting = shapes_for(rules.units[unit]);
            chosen = *std::min_element(fitting.begin(), fitting.end(), [&](UnitShape one, UnitShape other) {
                return uses[index_of(one)] < uses[index_of(other)];
            });
            ++uses[index_of(chosen)];
        }
    }
    return {chosen, uses[index_of(chosen)] - 1};
}

}  // namespace

Canvas pictogram(const Ruleset& rules, UnitId unit, Rgb ink) {
    constexpr double kScale = 0.88;
    const auto [shape, earlier] = shape_of(rules, unit);
    Box box = bounds_of(outlines_of(shape).front());
    for (const Polyline& outline : outlines_of(shape)) {
        box = box.joined(bounds_of(outline));
    }
    Canvas canvas{box.size() * kScale};
    for (Polyline outline : outlines_of(shape)) {
        for (Vec& point : outline) {
            point = Vec{point.x - box.low.x, box.high.y - point.y} * kScale;
        }
        canvas.polygon(std::move(outline), {ink});
    }
    if (earlier > 0) {
        canvas.centred_text(std::string(1, static_cast<char>('a' + earlier)), {canvas.size.x + 3, 2}, {9, Face::Bold},
                            ink);
        canvas.size.x += 6;
    }
    return canvas;
}

}  // namespace dust
