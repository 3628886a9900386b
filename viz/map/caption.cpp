#include "viz/map/caption.hpp"

#include "engine/queries.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

constexpr Vec kPanelPadding{10, 7};

Canvas full_panel(Canvas content, double width, const Paint& paint) {
    content.size.x = width - 2 * kPanelPadding.x;
    return framed(std::move(content), kPanelPadding, paint, 4);
}

// Empty where the battle has no count to keep.
Canvas ceasefire_count(const MapSymbols& symbols, const Battle& battle) {
    constexpr int kMostPips = 8;
    const int limit = symbols.game.rules().ceasefire_rolls;
    if (limit == 0 || is_strike(battle.kind)) {
        return {};
    }
    const Rgb ink = symbols.palette.ink;
    Canvas pips{{12.0 * limit, 12}};
    for (int pip = 0; pip < limit && limit <= kMostPips; ++pip) {
        pips.disc({6 + 12.0 * pip, 6}, 4, {pip < battle.ceasefire_count() ? ink : kPaper, ink, 1});
    }
    return row({label(symbols.say("ceasefire count", "verso il cessate il fuoco"), {11}, symbols.palette.faint),
                limit <= kMostPips ? std::move(pips)
                                   : label(fmt::format("{}/{}", battle.ceasefire_count(), limit), {11}, ink)},
               4);
}

std::string next_roll(const MapSymbols& symbols, const State& state) {
    const auto dice = [&](Side side) {
        return symbols.say.count(dice_of(symbols.game, state, side), "die/dice", "dado/dadi");
    };
    const Side side = state.battle->to_roll;
    return side == Side::Both ? symbols.say("Both roll next: {} against {}", "Lanciano entrambi: {} contro {}",
                                            dice(Side::Attacker), dice(Side::Defender))
                              : symbols.say("{} rolls next, with {}", "Tocca a {}, con {}",
                                            symbols.teller.player(state.battle->players[side]), dice(side));
}

std::string result_of(const MapSymbols& symbols, const Battle& battle, const State& after) {
    const std::string target = symbols.teller.area(battle.to);
    return after.is_free(battle.to) ? symbols.say("{} is left free.", "{} resta senza unità.", target)
           : after.outcome == Outcome::Captured
               ? symbols.say("{} takes {}.", "{} occupa {}.", symbols.teller.player(battle.players.attacker), target)
               : symbols.say("{} keeps {}.", "{} mantiene {}.", symbols.teller.player(battle.players.defender), target);
}

Canvas battle_panel(const MapSymbols& symbols, const FigureSubject& subject, double width) {
    const Palette& palette = symbols.palette;
    const double inner = width - 2 * kPanelPadding.x;
    const State& state = subject.shown;
    MapSymbols wide = symbols;
    wide.across = 6;
    std::vector<Canvas> lines;
    if (const auto& battle = state.battle) {
        lines.push_back(flow({label(symbols.say.name(battle->kind), {12, Face::Bold}, palette.ink),
                              wide.force(battle->players.attacker, battle->attackers),
                              label(symbols.say("against", "contro"), {11}, palette.faint),
                              wide.force(battle->players.defender, state.units(battle->to))},
                             inner, {8, 4}));
        lines.push_back(
            flow({paragraph(next_roll(symbols, state), {11}, palette.ink, inner, 2), ceasefire_count(symbols, *battle)},
                 inner, {16, 4}));
    } else if (subject.before.battle) {
        lines.push_back(
            flow({label(symbols.say.name(state.outcome) + '.', {12, Face::Bold}, palette.ink),
                  paragraph(result_of(symbols, *subject.before.battle, state), {12}, palette.ink, inner, 2)},
                 inner, {5, 2}));
    }
    return lines.empty() ? Canvas{} : full_panel(column(std::move(lines), 5), width, {palette.panel});
}

Canvas refusal_panel(const MapSymbols& symbols, const std::vector<Remark>& violations, double width) {
    constexpr double kCross = 18;
    constexpr int kMostRules = 8;
    const Palette& palette = symbols.palette;
    const Ruleset& rules = symbols.game.rules();
    const double inner = width - 2 * kPanelPadding.x - kCross - 8;
    std::vector<Canvas> rulings;
    std::vector<Rule> told;
    for (const Remark& violation : violations) {
        if (std::find(told.begin(), told.end(), violation.rule) != told.end() || std::ssize(told) == kMostRules) {
            continue;
        }
        told.push_back(violation.rule);
        const std::string why = is_house_rule(violation.rule) ? "" : symbols.teller.particulars(violation);
        rulings.push_back(
            column({paragraph(symbols.say("Not allowed: {}", "Non consentito: {}", id_of(violation.rule, rules)),
                              {12, Face::Bold}, palette.alarm, inner, 2),
                    paragraph(symbols.say.sentence(violation.rule, rules), {11}, palette.ink, inner, 8),
                    paragraph(why.empty() ? "" : "Here, " + why + '.', {11}, palette.faint, inner, 4)},
                   1));
    }
    return full_panel(row({cross_mark(palette.alarm, kCross), column(std::move(rulings), 6)}, 8), width,
                      {palette.alarm_panel, palette.alarm, 1});
}

}  // namespace

Canvas draw_caption(const MapSymbols& symbols, const FigureSubject& subject, const std::string& note, double width) {
    const Rgb ink = symbols.palette.ink;
    const double measure = std::min(width, 760.0);
    std::vector<Canvas> parts{paragraph(note, {13, Face::Italic}, ink, measure, 12)};
    if (subject.refused()) {
        parts.push_back(refusal_panel(symbols, subject.step->violations, width));
    } else {
        parts.push_back(battle_panel(symbols, subject, width));
    }
    parts.push_back(
        paragraph(joined(symbols.teller.consequences(subject.before, subject.shown), " "), {12}, ink, measure, 6));
    parts.push_back(paragraph(symbols.teller.victory(subject.shown), {15, Face::Bold}, ink, measure, 3));
    return column(std::move(parts), 7);
}

}  // namespace dust
