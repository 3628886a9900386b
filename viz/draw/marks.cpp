#include "viz/draw/marks.hpp"

#include <numbers>

namespace dust {
namespace {

Polyline star_outline(Vec centre, int spikes, double outer, double inner) {
    Polyline points;
    for (int i = 0; i < 2 * spikes; ++i) {
        const double angle = std::numbers::pi * i / spikes;
        points.push_back(centre + Vec{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? outer : inner));
    }
    return points;
}

}  // namespace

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

Canvas owner_mark(const PlayerStyle& style) {
    Canvas canvas{{14, 14}};
    canvas.disc({7, 7}, 6.7, {style.ink});
    // A letter in the fill's own colour would be faint if that is a middle grey.
    const bool greyish = style.fill.red == style.fill.green && style.fill.green == style.fill.blue;
    const Rgb contrast = style.ink == kPaper ? Rgb{} : kPaper;
    const double width = text_width(style.initial, {1, Face::Bold});
    canvas.centred_text(style.initial, {7, 7}, {10.5 / std::max(width, 1.05), Face::Bold},
                        greyish ? contrast : style.fill);
    return canvas;
}

Canvas group_mark(const Palette& palette, const std::string& letter) {
    Canvas canvas{{17, 19}};
    canvas.polygon(star_outline({8.5, 9.5}, 3, 9.4, 9.4), {palette.group, palette.ink, 0.9});
    canvas.centred_text(letter, {8.5, 9.5}, {12 / std::max(text_width(letter, {1, Face::Bold}), 1.0), Face::Bold},
                        palette.ink);
    return canvas;
}

Canvas rule_tag(const Palette& palette, int number) {
    constexpr Font kFont{10.5, Face::Bold};
    const std::string text = std::to_string(number);
    Canvas canvas{{std::max(14.0, text_width(text, kFont) + 5), 14}};
    canvas.box({{}, canvas.size}, {palette.ink});
    canvas.centred_text(text, canvas.size * 0.5, kFont, kPaper);
    return canvas;
}

Canvas wrap_tag(const Palette& palette, int number) {
    Canvas canvas{{17, 17}};
    canvas.box({{}, canvas.size}, {kPaper, palette.faint, 1}, 2);
    canvas.centred_text(number < 26 ? std::string(1, static_cast<char>('a' + number)) : std::to_string(number + 1),
                        {8.5, 8}, {13, Face::Italic}, palette.ink);
    return canvas;
}

}  // namespace dust
