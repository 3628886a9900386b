#include "viz/map/legend.hpp"

#include "engine/routes.hpp"
#include "viz/map/marker.hpp"
#include "viz/map/terrain.hpp"

namespace dust {
namespace {

constexpr Font kKeyFont{10.5};

class KeyEntries {
public:
    explicit KeyEntries(const Pieces& pieces) : pieces_(pieces), palette_(pieces.palette), say_(pieces.say) {}

    void terrain(const MapLayout& layout) {
        const Map& map = pieces_.game.map();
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

    void marks(const MapLayout& layout, const Cast& cast) {
        add(cast.live_capitals, capital_mark(palette_, true), say_("capital", "capitale"));
        add(cast.plain_capitals, capital_mark(palette_, false), say_("unclaimed capital", "capitale neutrale"));
        add(!(pieces_.game.map().vk & layout.shown()).empty(), vk_mark(palette_), say_("VK deposit", "giacimento VK"));
        add(cast.centres, centre_mark(palette_.ink), say_("centre", "centro di produzione"));
        for (UnitId unit = 0; unit < pieces_.game.unit_count(); ++unit) {
            add(cast.units[unit] > 0, pictogram(pieces_.game.rules(), unit, palette_.ink),
                say_.unit(pieces_.game.unit(unit)));
        }
    }

    void actions(const Cast& cast) {
        const auto has = [&](Verb verb) { return cast.verbs[index_of(verb)]; };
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

    const Pieces& pieces_;
    const Palette& palette_;
    const Tongue& say_;
};

}  // namespace

void Cast::include(PlayerId owner, const Units& force) {
    if (owner != kNobody) {
        owners[owner] = true;
    }
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        units[unit] = std::max(units[unit], force[unit]);
    }
}

void Cast::include(const Game& game, const State& state, AreaId area) {
    include(state.owner(area), state.units(area));
    centres = centres || state.has_centre(area);
    if (game.map().capitals.contains(area)) {
        (counts_as_capital(state, area) ? live_capitals : plain_capitals) = true;
    }
}

void Cast::include(const Game& game, const Moment& moment, const AreaSet& shown) {
    const auto shows = [&](AreaId area) { return area != kNoArea && shown.contains(area); };
    bool seen = false;
    if (const auto& battle = moment.battle()) {
        seen = shows(battle->from) || shows(battle->to);
        verbs[index_of(Verb::Attack)] = verbs[index_of(Verb::Attack)] || seen;
        if (seen || moment.shown.battle) {
            include(battle->players.attacker, battle->attackers);
            include(battle->players.defender, moment.before.units(battle->to));
        }
    }
    const Action* action = moment.action();
    if (action == nullptr) {
        return;
    }
    for (const std::vector<AreaId>& path : path_of(game, moment.before, *action)) {
        seen = seen || std::any_of(path.begin(), path.end(), shows);
    }
    Units force;
    std::visit(Overloaded{[&](const Claim& claim) {
                              seen = shows(claim.area);
                              force = moment.step->after.units(claim.area);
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

Canvas draw_key(const Pieces& pieces, const MapLayout& layout, const Cast& cast, double width) {
    KeyEntries key(pieces);
    key.marks(layout, cast);
    key.terrain(layout);
    key.actions(cast);
    return flow(std::move(key.entries), width, {13, 4});
}

Canvas draw_players(const Pieces& pieces, const Cast& cast, const State& state, double width) {
    const auto entry = [&](PlayerId player) {
        Canvas score;
        if (cast.most_vp > 0 && player != kNeutral) {
            score = label(pieces.say("{} VP", "{} PV", state.vp[player]), kKeyFont, pieces.palette.faint);
            score.size.x = text_width(fmt::format("{} VP", cast.most_vp), kKeyFont);
        }
        Canvas chip{{24 * 0.85, 20 * 0.85}};
        chip.place(pieces.chip(player), {}, 0.85);
        return row(
            {std::move(chip), label(pieces.teller.player(player), {kKeyFont.size, Face::Bold}, pieces.palette.ink),
             std::move(score)},
            4);
    };
    std::vector<Canvas> entries;
    for (PlayerId player = 0; player <= kNeutral; ++player) {
        if (cast.owners[player]) {
            entries.push_back(entry(player));
        }
    }
    return flow(std::move(entries), width, {13, 4});
}

}  // namespace dust
