#include "viz/map/legend.hpp"

#include "engine/routes.hpp"
#include "viz/draw/pictogram.hpp"
#include "viz/map/mark_placer.hpp"
#include "viz/map/terrain.hpp"

namespace dust {
namespace {

constexpr Font kKeyFont{10.5};

class KeyEntries {
public:
    explicit KeyEntries(const MapSymbols& symbols) : symbols_(symbols), palette_(symbols.palette), say_(symbols.say) {}

    void terrain(const MapLayout& layout) {
        const Map& map = symbols_.game.map();
        bool land_links = false;
        bool sea_links = false;
        for (const AreaId area : layout.shown()) {
            const bool land = map.land.contains(area);
            land_links = land_links || (land && !(map.links(area) & map.land).empty());
            sea_links = sea_links || !(land ? map.links(area) & map.sea : map.links(area)).empty();
        }
        add(!map.sea.empty(), framed(Canvas{{18, 11}}, {}, {palette_.land, palette_.coast, 0.8}, 1),
            say_("land", "terra"));
        add(!map.sea.empty(), framed(Canvas{{18, 11}}, {}, {palette_.sea, palette_.sea_link, 0.8}, 5.5),
            say_("sea", "mare"));
        add(land_links, link(true), say_("land link", "confine di terra"));
        add(sea_links, link(false), say_("sea link", "confine di mare"));
        Canvas tag{{13, 13}};
        tag.place(wrap_tag(palette_, 0), {}, 0.78);
        add(!layout.wraps().empty(), std::move(tag),
            say_("continues at the same letter", "prosegue alla stessa lettera"));
    }

    void marks(const MapLayout& layout, const LegendContents& contents) {
        add(contents.live_capitals, capital_mark(palette_, true), say_("capital", "capitale"));
        add(contents.plain_capitals, capital_mark(palette_, false), say_("unclaimed capital", "capitale neutrale"));
        add(!(symbols_.game.map().vk & layout.shown()).empty(), vk_mark(palette_), say_("VK deposit", "giacimento VK"));
        add(contents.centres, centre_mark(palette_.ink), say_("centre", "centro di produzione"));
        for (UnitId unit = 0; unit < symbols_.game.unit_count(); ++unit) {
            add(contents.units[unit] > 0, pictogram(symbols_.game.rules(), unit, palette_.ink),
                say_.unit(symbols_.game.unit(unit)));
        }
    }

    void actions(const LegendContents& contents) {
        const auto has = [&](Verb verb) { return contents.verbs[index_of(verb)]; };
        add(has(Verb::Move), arrow(ArrowKind::Move), say_("move", "movimento"));
        add(has(Verb::Attack), arrow(ArrowKind::Attack), say_("attack", "attacco"));
        add(has(Verb::Retreat), arrow(ArrowKind::Retreat), say_("retreat", "ritirata"));
        add(has(Verb::Roll), die_mark(palette_, true), say_("hit", "colpo"));
        add(has(Verb::Roll), die_mark(palette_, false), say_("miss", "a vuoto"));
    }

    std::vector<Canvas> entries;

private:
    void add(bool wanted, Canvas sign, const std::string& meaning) {
        if (wanted) {
            entries.push_back(row({std::move(sign), label(meaning, kKeyFont, palette_.faint)}, 4));
        }
    }

    Canvas link(bool by_land) const {
        Canvas sample{{21, 10}};
        sample.line({{0, 5}, {21, 5}}, link_paint(palette_, by_land));
        return sample;
    }

    Canvas arrow(ArrowKind kind) const {
        Canvas sample{{24, 14}};
        draw_arrow(sample, {{0, 7}, {24, 7}}, kind, {palette_.faint, kPaper, palette_.faint, ""}, 4, true);
        return sample;
    }

    const MapSymbols& symbols_;
    const Palette& palette_;
    const Tongue& say_;
};

}  // namespace

void LegendContents::include(PlayerId owner, const Units& force) {
    if (owner != kNobody) {
        owners[owner] = true;
    }
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        units[unit] = std::max(units[unit], force[unit]);
    }
}

void LegendContents::include(const Game& game, const State& state, AreaId area) {
    include(state.owner(area), state.units(area));
    centres = centres || state.has_centre(area);
    if (game.map().capitals.contains(area)) {
        (counts_as_capital(state, area) ? live_capitals : plain_capitals) = true;
    }
}

void LegendContents::include(const Game& game, const FigureSubject& subject, const AreaSet& shown) {
    const auto shows = [&](AreaId area) { return area != kNoArea && shown.contains(area); };
    bool seen = false;
    if (const auto& battle = subject.battle()) {
        seen = shows(battle->from) || shows(battle->to);
        verbs[index_of(Verb::Attack)] = verbs[index_of(Verb::Attack)] || seen;
        if (seen || subject.shown.battle) {
            include(battle->players.attacker, battle->attackers);
            include(battle->players.defender, subject.before.units(battle->to));
        }
    }
    const Action* action = subject.action();
    if (action == nullptr) {
        return;
    }
    for (const std::vector<AreaId>& path : path_of(game, subject.before, *action)) {
        seen = seen || std::any_of(path.begin(), path.end(), shows);
    }
    Units force;
    std::visit(Overloaded{[&](const Claim& claim) {
                              seen = shows(claim.area);
                              force = subject.step->after.units(claim.area);
                          },
                          [&](const Build& build) {
                              seen = shows(build.area);
                              centres = centres || seen;
                          },
                          [&](const Produce& produce) {
                              seen = shows(produce.at) || shows(produce.to);
                              force = produce.units;
                          },
                          [&](const Move& move) {
                              for (int i = 0; i < move.force.size() && seen; ++i) {
                                  include(action->by, move.force[i].units);
                              }
                          },
                          [&](const Attack& attack) { force = attack.force.units; }, [](const auto&) {}},
               action->body);
    if (seen) {
        verbs[index_of(action->verb())] = true;
        include(action->by, force);
    }
}

Canvas draw_key(const MapSymbols& symbols, const MapLayout& layout, const LegendContents& contents, double width) {
    KeyEntries key(symbols);
    key.marks(layout, contents);
    key.terrain(layout);
    key.actions(contents);
    return flow(std::move(key.entries), width, {13, 4});
}

Canvas draw_players(const MapSymbols& symbols, const LegendContents& contents, const State& state, double width) {
    const auto entry = [&](PlayerId player) {
        Canvas score;
        if (contents.most_vp > 0 && player != kNeutral) {
            score = label(symbols.say("{} VP", "{} PV", state.vp[player]), kKeyFont, symbols.palette.faint);
            score.size.x = text_width(fmt::format("{} VP", contents.most_vp), kKeyFont);
        }
        Canvas chip{{24 * 0.85, 20 * 0.85}};
        chip.place(symbols.chip(player), {}, 0.85);
        return row(
            {std::move(chip), label(symbols.teller.player(player), {kKeyFont.size, Face::Bold}, symbols.palette.ink),
             std::move(score)},
            4);
    };
    std::vector<Canvas> entries;
    for (PlayerId player = 0; player <= kNeutral; ++player) {
        if (contents.owners[player]) {
            entries.push_back(entry(player));
        }
    }
    return flow(std::move(entries), width, {13, 4});
}

}  // namespace dust
