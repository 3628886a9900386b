#include "viz/map/legend.hpp"

#include <algorithm>

#include "viz/draw/arrow.hpp"
#include "viz/draw/pictogram.hpp"
#include "viz/map/terrain.hpp"
#include "words/built_in_texts.hpp"

namespace dust {
namespace {

constexpr Font kKeyFont{10.5};

class KeyEntries {
public:
    KeyEntries(const MapSymbols& symbols, double width) : symbols_(symbols), palette_(symbols.palette), width_(width) {}

    void terrain(const MapLayout& layout, const LegendContents& contents) {
        const Map& map = symbols_.game.map();
        bool land_links = false;
        bool sea_links = false;
        for (const AreaId area : layout.shown()) {
            const bool land = map.land.contains(area);
            const AreaSet& links = layout.links_to_draw(area);
            land_links = land_links || (land && !(links & map.land).empty());
            sea_links = sea_links || !(land ? links & map.sea : links).empty();
        }
        add(!map.sea.empty(),
            framed(Canvas{{18, 11}}, {}, {contents.terrain ? palette_.land : kPaper, palette_.coast, 0.8}, 1),
            keyword(Terrain::Land));
        add(!map.sea.empty(),
            framed(Canvas{{18, 11}}, {}, {contents.terrain ? palette_.sea : palette_.sea_card, palette_.sea_link, 0.8},
                   5.5),
            keyword(Terrain::Sea));
        add(land_links, link(true), msg("figure.key-land-link"));
        add(sea_links, link(false), msg("figure.key-sea-link"));
        Canvas tag{{14, 14}};
        tag.place(wrap_tag(palette_, 0), {}, 0.82);
        add(!layout.wraps().empty(), std::move(tag), msg("figure.key-wrap"));
    }

    void marks(const MapLayout& layout, const LegendContents& contents) {
        add(contents.live_capitals, capital_mark(palette_, true), msg("figure.key-capital"));
        add(contents.plain_capitals, capital_mark(palette_, false), msg("figure.key-unclaimed-capital"));
        add(!(symbols_.game.map().vk & layout.shown()).empty(), vk_mark(palette_), msg("figure.key-vk"));
        add(contents.centres, centre_mark(palette_.ink), msg("figure.key-centre"));
        for (const MarkedGroup& marked : symbols_.groups) {
            add(!(marked.group.areas & layout.shown()).empty(), group_mark(palette_, marked.letter),
                label_of(symbols_.game.map(), marked.group));
        }
        for (UnitId unit = 0; unit < symbols_.game.unit_count(); ++unit) {
            add(contents.units[unit] > 0, pictogram(symbols_.game.rules(), unit, palette_.ink),
                unit_name(symbols_.game.unit(unit), Naming::Labels));
        }
    }

    void actions(const LegendContents& contents) {
        const auto has = [&](Verb verb) { return contents.verbs[index_of(verb)]; };
        add(has(Verb::Move), arrow(ArrowKind::Move), msg("figure.key-move"));
        add(has(Verb::Attack), arrow(ArrowKind::Attack), msg("figure.key-attack"));
        add(has(Verb::Retreat), arrow(ArrowKind::Retreat), msg("figure.key-retreat"));
        add(contents.bombardments, arrow(ArrowKind::Bombard), msg("figure.key-bombard"));
        add(contents.house_arrows, arrow(ArrowKind::House), msg("figure.key-house"));
        add(has(Verb::Roll), die_mark(palette_, true), msg("figure.key-hit"));
        add(has(Verb::Roll), die_mark(palette_, false), msg("figure.key-miss"));
    }

    std::vector<Canvas> entries;

private:
    void add(bool wanted, Canvas sign, const Message& meaning) {
        if (wanted) {
            Canvas text = paragraph(symbols_.say(meaning), kKeyFont, palette_.faint, width_ - sign.size.x - 4, 2);
            entries.push_back(row({std::move(sign), std::move(text)}, 4));
        }
    }

    Canvas link(bool by_land) const {
        Canvas sample{{21, 10}};
        sample.line({{0, 5}, {21, 5}}, link_paint(palette_, by_land));
        return sample;
    }

    Canvas arrow(ArrowKind kind) const {
        Canvas sample{{kind == ArrowKind::Bombard ? 36.0 : 24.0, 14}};
        draw_arrow(sample, {{0, 7}, {sample.size.x, 7}}, kind, {palette_.faint, kPaper, palette_.faint, ""}, 4, true);
        return sample;
    }

    const MapSymbols& symbols_;
    const Palette& palette_;
    double width_;
};

}  // namespace

Canvas draw_key(const MapSymbols& symbols, const MapLayout& layout, const LegendContents& contents, double width) {
    KeyEntries key(symbols, width);
    key.marks(layout, contents);
    key.terrain(layout, contents);
    key.actions(contents);
    return flow(std::move(key.entries), width, {13, 4});
}

Message count_in_words(const StateField& field, Score count) {
    const Message worded = msg_for("player-count", field.key, {{"count", count}});
    return english_pattern(worded.id()).empty() ? msg("figure.player-count", {{"name", field.key}, {"count", count}})
                                                : worded;
}

Canvas draw_players(const MapSymbols& symbols, const LegendContents& contents, const State& state, double width) {
    const auto entry = [&](PlayerId player) {
        std::vector<Canvas> parts;
        parts.push_back(symbols.chip(player));
        parts.push_back(
            label(symbols.say(symbols.narrator.player(player)), {kKeyFont.size, Face::Bold}, symbols.palette.ink));
        if (player != kNeutral && state.out[player]) {
            Canvas& name = parts.back();
            name.line({{-1, name.size.y / 2 + 1}, {name.size.x + 1, name.size.y / 2 + 1}},
                      {{}, symbols.palette.ink, 1});
            parts.push_back(framed(label(symbols.say(msg("figure.out")), {kKeyFont.size, Face::Bold}, kPaper), {4, 0},
                                   {symbols.palette.alarm}, 2));
        }
        for (std::size_t i = 0; i < player_counts().size() && player != kNeutral; ++i) {
            const StateField& field = player_counts()[i];
            if (const Score widest = contents.widest_counts[i]; widest != 0) {
                Canvas& count = parts.emplace_back(label(
                    symbols.say(count_in_words(field, (state.*field.count)[player])), kKeyFont, symbols.palette.faint));
                count.size.x = std::max(count.size.x, text_width(symbols.say(count_in_words(field, widest)), kKeyFont));
            }
        }
        for (const Message& note : symbols.counters.of_player(state, player)) {
            parts.push_back(paragraph("· " + symbols.say(note), kKeyFont, symbols.palette.ink, width, 4));
        }
        return flow(std::move(parts), width, {4, 1});
    };
    std::vector<Canvas> entries;
    for (PlayerId player = 0; player <= kNeutral; ++player) {
        if (contents.owners[player] || (player == kNeutral && !symbols.counters.of_player(state, player).empty())) {
            entries.push_back(entry(player));
        }
    }
    return flow(std::move(entries), width, {13, 4});
}

}  // namespace dust
