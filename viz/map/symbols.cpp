#include "viz/map/symbols.hpp"

#include <fmt/format.h>

#include "engine/queries.hpp"
#include "viz/draw/pictogram.hpp"
#include "viz/house_words.hpp"
#include "words/text.hpp"

namespace dust {

MapSymbols::MapSymbols(const Scenario& scenario, const Game& its_game, const Ruleset& naming, const Look& look,
                       bool is_compact)
    : game(its_game),
      palette(palette_of(look.theme)),
      say(look.language),
      narrator(game, Naming::Labels),
      counters(game),
      groups(groups_to_mark(game.map(), naming)),
      compact(is_compact),
      across(is_compact ? 2 : 3),
      form(look.form),
      readers(look.readers),
      theme(look.theme) {
    std::vector<std::string> names(game.player_count());
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        names[player] = say(narrator.player_name(player));
    }
    styles = player_styles(scenario, names, look.theme);
}

Canvas MapSymbols::counts(const Units& units, Rgb ink, std::string_view sign) const {
    constexpr Font kCount{13, Face::Bold};
    std::vector<Canvas> kinds;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        if (units[unit] > 0) {
            kinds.push_back(row(
                {pictogram(game.rules(), unit, ink), label(fmt::format("{}{}", sign, units[unit]), kCount, ink)}, 2));
        }
    }
    // Rows are as even as they can be, and a big army is no more than four deep.
    const std::size_t depth = std::clamp<std::size_t>((kinds.size() + across - 1) / across, 1, 4);
    const std::size_t each = (kinds.size() + depth - 1) / depth;
    std::vector<Canvas> rows;
    for (std::size_t first = 0; first < kinds.size(); first += each) {
        rows.push_back(row({kinds.begin() + first, kinds.begin() + std::min(first + each, kinds.size())}, 5));
    }
    return column(std::move(rows), 0);
}

Canvas MapSymbols::heading(const State& state, AreaId area) const {
    const bool sea = game.map().sea.contains(area);
    const Font font{13, sea ? Face::Italic : Face::Bold};
    std::vector<std::string> lines = break_lines(say(narrator.area_name(area)), font, compact ? 100 : 170, 4, 260);
    if (lines.empty()) {
        lines.emplace_back("?");
    }
    Canvas name{{0, 15.0 * static_cast<double>(lines.size())}};
    for (const std::string& line : lines) {
        name.size.x = std::max(name.size.x, text_width(line, font));
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        name.centred_text(lines[i], {name.size.x / 2, 7.5 + 15.0 * static_cast<double>(i)}, font,
                          sea ? palette.sea_name : palette.ink);
    }
    name.size.x = std::max(name.size.x, 1.0);
    name.texts.front().node = node_name(game.map(), area);
    std::vector<Canvas> memberships;
    for (const MarkedGroup& marked : groups) {
        if (marked.group.areas.contains(area)) {
            memberships.push_back(group_mark(palette, marked.letter));
        }
    }
    std::vector<Canvas> parts{
        row({game.map().capitals.contains(area) ? capital_mark(palette, is_live_or_claimable(state, area)) : Canvas{},
             game.map().vk.contains(area) ? vk_mark(palette) : Canvas{}, std::move(name),
             state.has_centre(area) ? centre_mark(palette.ink) : Canvas{}, flow(std::move(memberships), 64, {2, 1})},
            3.5)};
    constexpr std::size_t kMostCounters = 6;
    for (const Message& note : at_most(kMostCounters, counters.of_area(state, area))) {
        parts.push_back(paragraph(say(note), {10.5}, palette.ink, compact ? 100 : 140, 8));
    }
    return centred_column(std::move(parts));
}

Canvas MapSymbols::card(const State& state, AreaId area) const {
    const bool sea = game.map().sea.contains(area);
    const double radius = corner_radius(game.map(), area);
    const Rgb paper = sea ? palette.sea_card : kPaper;
    Canvas head = heading(state, area);
    const Vec top = head.size + Vec{sea ? 16.0 : 12.0, 6};
    if (state.is_free(area)) {
        Canvas card{top};
        card.box({{}, top}, {paper, sea ? palette.sea_link : palette.land_link, 0.8}, radius);
        card.place_centred(std::move(head), top * 0.5);
        return card;
    }
    const PlayerStyle& style = styles[state.owner(area)];
    Canvas strip = row({owner_mark(style), counts(state.units(area), style.ink, "")}, 4);
    Canvas card{{std::max(top.x, strip.size.x + (sea ? 14 : 10)), top.y + strip.size.y + 3}};
    constexpr double kInset = 0.7;  // half of the rim
    card.box({{}, card.size}, {style.fill, style.edge, 2 * kInset}, radius);
    card.box({{kInset, kInset}, {card.size.x - kInset, top.y}}, {paper}, radius - kInset, 0);
    if (style.fill == paper) {
        card.line({{0, top.y}, {card.size.x, top.y}}, {{}, style.edge, 0.8});
    }

    card.place_centred(std::move(head), {card.size.x / 2, top.y / 2 + 0.3});
    card.place_centred(std::move(strip), {card.size.x / 2, (top.y + card.size.y) / 2 - 0.2});
    return card;
}

Canvas MapSymbols::badge(Canvas content, const Paint& paint) const {
    content = row({std::move(content)}, 0);
    const double padding = std::max(2.0, (20 - content.size.y) / 2);
    return framed(std::move(content), {5, padding}, paint, 5);
}

Canvas MapSymbols::force(PlayerId owner, const Units& units, std::string_view sign) const {
    const PlayerStyle& style = styles[owner == kNobody ? kNeutral : owner];
    return badge(row({owner_mark(style), counts(units, style.ink, sign)}, 4), {style.fill, style.edge, 1.2});
}

Canvas MapSymbols::losses(PlayerId owner, const Units& units) const {
    return badge(
        row({owner_mark({kPaper, palette.alarm, {}, styles[owner].initial}), counts(units, palette.alarm, "−")}, 4),
        {kPaper, palette.alarm, 1.4});
}

Canvas MapSymbols::dice(PlayerId roller, int rolled, int hits) const {
    constexpr int kMostDrawn = 12;
    const Font font{13, Face::Bold};
    std::vector<Canvas> faces;
    if (std::max(rolled, hits) > kMostDrawn || std::max(rolled, hits) == 0) {
        faces = {die_mark(palette, true), label(fmt::format("×{}", hits), font, palette.ink), die_mark(palette, false),
                 label(fmt::format("×{}", std::max(0, rolled - hits)), font, palette.ink)};
    } else {
        for (int die = 0; die < std::max(rolled, hits); ++die) {
            faces.push_back(die_mark(palette, die < hits));
        }
    }
    const std::size_t in_a_row = (faces.size() + 1) / 2;
    const double width = faces.size() > 6 ? 16.0 * static_cast<double>(in_a_row) : 200;
    const PlayerStyle& style = styles[roller];
    return badge(row({owner_mark({kPaper, style.edge, {}, style.initial}), flow(std::move(faces), width, {2, 2})}, 4),
                 {kPaper, style.edge, 1.4});
}

AreaSet areas_redrawn(const Game& game, const State* previous, const State& state) {
    const Map& map = game.map();
    if (previous == nullptr) {
        return map.land | map.sea;
    }
    AreaSet areas = state.areas_unlike(*previous);
    for (const AreaId capital : map.capitals) {
        if (is_live_or_claimable(state, capital) != is_live_or_claimable(*previous, capital)) {
            areas.insert(capital);
        }
    }
    const int counter_cells =
        game.rules().counters.empty() ? 0 : game.house_cells()[game.rules().counters.size() - 1].end;
    for (int cell = 0; cell < counter_cells; ++cell) {
        if (state.house_cell(cell) != previous->house_cell(cell)) {
            if (const AreaId area = area_of(game, game.entry_in(cell)); area != kNoArea) {
                areas.insert(area);
            }
        }
    }
    return areas;
}

std::string node_name(const Map& map, AreaId area) {
    const std::string& name = map.areas[area].name;
    const bool plain =
        name.size() < 1000 && name == printable(name) && !name.starts_with('#') && !name.starts_with('%');
    return plain ? name : fmt::format("#area{}", area);
}

}  // namespace dust
