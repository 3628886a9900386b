#include "viz/draw/glyphs.hpp"

#include <numbers>

#include "words/text.hpp"

namespace dust {
namespace {

enum class Silhouette : std::uint8_t {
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
const std::vector<Polyline>& outlines_of(Silhouette silhouette) {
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
    return outlines[index_of(silhouette)];
}

// Best first.
std::vector<Silhouette> silhouettes_for(const UnitType& unit) {
    using enum Silhouette;
    static const std::vector<std::pair<std::string_view, Silhouette>> hints{
        {"walker", Walker},   {"artiller", Gun},    {"cannon", Gun},   {"infant", Soldier},    {"fanteria", Soldier},
        {"soldier", Soldier}, {"militia", Soldier}, {"truck", Truck},  {"copter", Helicopter}, {"zeppelin", Airship},
        {"airship", Airship}, {"missile", Rocket},  {"rocket", Rocket}};
    if (unit.terrain == Terrain::Sea) {
        return unit.transport ? std::vector{Barge, Warship} : std::vector{Warship, Barge};
    }
    for (const auto& [hint, silhouette] : hints) {
        if (contains_words(unit.name, hint)) {
            return {silhouette};
        }
    }
    return unit.strategic   ? std::vector{Airship, Helicopter, Rocket}
           : unit.dice == 0 ? std::vector{Truck, Soldier, Helicopter}
           : unit.dice == 1 ? std::vector{Soldier, Gun, Truck, Helicopter}
                            : std::vector{Walker, Gun, Rocket, Helicopter};
}

// With how many units before this one have it too.
std::pair<Silhouette, int> silhouette_of(const Ruleset& rules, UnitId wanted) {
    constexpr auto kStandardUnits = word_list("tank", "mech", "fighter", "bomber", "sub");
    const auto standard = [&](UnitId unit) {
        return std::find(kStandardUnits.begin(), kStandardUnits.end(), rules.units[unit].name);
    };
    if (standard(wanted) != kStandardUnits.end()) {
        return {static_cast<Silhouette>(standard(wanted) - kStandardUnits.begin()), 0};
    }
    std::array<int, index_of(Silhouette::Barge) + 1> uses{};
    Silhouette chosen{};
    for (UnitId unit = 0; unit <= wanted; ++unit) {
        if (standard(unit) == kStandardUnits.end()) {
            const std::vector<Silhouette> fitting = silhouettes_for(rules.units[unit]);
            chosen = *std::min_element(fitting.begin(), fitting.end(), [&](Silhouette one, Silhouette other) {
                return uses[index_of(one)] < uses[index_of(other)];
            });
            ++uses[index_of(chosen)];
        }
    }
    return {chosen, uses[index_of(chosen)] - 1};
}

Polyline star_outline(Vec centre, int spikes, double outer, double inner) {
    Polyline points;
    for (int i = 0; i < 2 * spikes; ++i) {
        const double angle = std::numbers::pi * i / spikes;
        points.push_back(centre + Vec{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? outer : inner));
    }
    return points;
}

}  // namespace

Canvas pictogram(const Ruleset& rules, UnitId unit, Rgb ink) {
    constexpr double kScale = 0.88;
    const auto [silhouette, earlier] = silhouette_of(rules, unit);
    Box box = bounds_of(outlines_of(silhouette).front());
    for (const Polyline& outline : outlines_of(silhouette)) {
        box = box.joined(bounds_of(outline));
    }
    Canvas canvas{box.size() * kScale};
    for (Polyline outline : outlines_of(silhouette)) {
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

Canvas capital_mark(const Palette& palette, bool live) {
    Canvas canvas{{14, 14}};
    canvas.polygon(star_outline({7, 7.6}, 5, 7, 3), {live ? palette.capital : kPaper, palette.ink, 0.7});
    return canvas;
}

Canvas vk_mark(const Palette& palette) {
    Canvas canvas{{10, 14}};
    canvas.polygon({{5, 0.3}, {9.6, 7}, {5, 13.7}, {0.4, 7}}, {palette.vk});
    canvas.polygon({{5, 0.3}, {5, 7}, {0.4, 7}}, {kPaper});
    canvas.polygon({{5, 0.3}, {9.6, 7}, {5, 13.7}, {0.4, 7}}, {{}, palette.ink, 0.7});
    return canvas;
}

Canvas centre_mark(Rgb ink) {
    Canvas canvas{{13, 12}};
    canvas.polygon({{0, 12}, {0, 4}, {4.5, 7}, {4.5, 4}, {9, 7}, {9.6, 0}, {12.4, 0}, {13, 12}}, {ink});
    return canvas;
}

Canvas die_mark(const Palette& palette, bool hit) {
    Canvas canvas{{14, 14}};
    canvas.box({{0.5, 0.5}, {13.5, 13.5}}, {hit ? palette.ink : kPaper, palette.ink, 1}, 3);
    if (hit) {
        canvas.polygon(star_outline({7, 7}, 8, 5.6, 2.6), {kPaper});
    } else {
        canvas.line({{4.5, 7}, {9.5, 7}}, {{}, palette.rule, 1.2});
    }
    return canvas;
}

Canvas cross_mark(Rgb ink, double size) {
    Canvas canvas{{size, size}};
    Polyline points;
    Vec arm{0.42, 0.42};
    for (int i = 0; i < 4; ++i, arm = arm.normal()) {
        const Vec side = arm.normal() * 0.19;
        for (const Vec offset : {arm - side, arm + side, (arm + arm.normal()) * 0.19}) {
            points.push_back((Vec{0.5, 0.5} + offset) * size);
        }
    }
    canvas.polygon(points, {kPaper, kPaper, size / 9});
    canvas.polygon(std::move(points), {ink});
    return canvas;
}

Canvas emblem(const Livery& livery) {
    Canvas canvas{{14, 14}};
    canvas.disc({7, 7}, 6.7, {livery.ink});
    // A letter in the fill's own colour would be faint if that is a middle grey.
    const bool greyish = livery.fill.red == livery.fill.green && livery.fill.green == livery.fill.blue;
    const Rgb contrast = livery.ink == kPaper ? Rgb{} : kPaper;
    const double width = text_width(livery.initial, {1, Face::Bold});
    canvas.centred_text(livery.initial, {7, 7}, {10.5 / std::max(width, 1.05), Face::Bold},
                        greyish ? contrast : livery.fill);
    return canvas;
}

Canvas wrap_tag(const Palette& palette, int number) {
    Canvas canvas{{17, 17}};
    canvas.box({{}, canvas.size}, {kPaper, palette.faint, 1}, 2);
    canvas.centred_text(number < 26 ? std::string(1, static_cast<char>('a' + number)) : std::to_string(number + 1),
                        {8.5, 8}, {12, Face::Italic}, palette.ink);
    return canvas;
}

Polyline arrow_outline(const Polyline& path, double width, int heads) {
    const Vec tip = path.back();
    const bool headed = heads > 0;
    const double head = headed ? std::min((0.9 + 1.2 * heads) * width, (tip - path.front()).length() * 0.75) : 0;
    Polyline shaft = path;
    while (headed && shaft.size() > 1 && (tip - shaft.back()).length() < head + 1) {
        shaft.pop_back();
    }
    const Vec heading = (tip - shaft.back()).unit();
    if (headed) {
        shaft.push_back(tip - heading * head);
    }
    Polyline left;
    Polyline right;
    for (std::size_t i = 0; i < shaft.size(); ++i) {
        const Vec along = shaft[std::min(i + 1, shaft.size() - 1)] - shaft[i == 0 ? 0 : i - 1];
        left.push_back(shaft[i] + along.unit().normal() * (width / 2));
        right.push_back(shaft[i] - along.unit().normal() * (width / 2));
    }
    if (headed) {
        const Vec barb = heading.normal() * (1.4 * width);
        const Vec base = shaft.back();
        const Vec waist = base + heading * (0.42 * head);
        const Polyline outline = heads == 1 ? Polyline{base + barb, tip, base - barb}
                                            : Polyline{base + barb,  waist + barb * 0.36, waist + barb, tip,
                                                       waist - barb, waist - barb * 0.36, base - barb};
        left.insert(left.end(), outline.begin(), outline.end());
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    return left;
}

}  // namespace dust
