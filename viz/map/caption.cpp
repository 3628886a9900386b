#include "viz/map/caption.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/queries.hpp"
#include "viz/house_words.hpp"
#include "viz/map/effect_marks.hpp"
#include "viz/titles.hpp"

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
    const int limit = ceasefire_limit(symbols.game.rules(), battle.kind);
    if (limit == 0) {
        return {};
    }
    const Rgb ink = symbols.palette.ink;
    Canvas pips{{12.0 * limit, 12}};
    for (int pip = 0; pip < limit && limit <= kMostPips; ++pip) {
        pips.disc({6 + 12.0 * pip, 6}, 4, {pip < battle.ceasefire_count() ? ink : kPaper, ink, 1});
    }
    return row({label(symbols.say(msg("figure.ceasefire-count")), {11}, symbols.palette.faint),
                limit <= kMostPips ? std::move(pips)
                                   : label(fmt::format("{}/{}", battle.ceasefire_count(), limit), {11}, ink)},
               4);
}

Message next_roll(const MapSymbols& symbols, const State& state) {
    const auto dice = [&](Side side) { return dice_of(symbols.game, state, side); };
    const Side side = state.battle->to_roll;
    if (side == Side::Both) {
        return msg("figure.both-roll-next", {{"attacker", dice(Side::Attacker)}, {"defender", dice(Side::Defender)}});
    }
    return msg("figure.rolls-next",
               {{"player", symbols.narrator.player(state.battle->players[side])}, {"dice", dice(side)}});
}

Message result_of(const Narrator& narrator, AreaId target, const State& after) {
    const Message area = narrator.area(target);
    if (after.is_free(target)) {
        return msg("figure.left-free", {{"area", area}});
    }
    return msg("figure.battle-result",
               {{"player", narrator.player(after.owner(target))}, {"outcome", after.outcome}, {"area", area}});
}

Canvas battle_panel(const MapSymbols& symbols, const FigureSubject& subject, double width) {
    const Palette& palette = symbols.palette;
    const double inner = width - 2 * kPanelPadding.x;
    const State& state = subject.shown;
    const Language& say = symbols.say;
    MapSymbols wide = symbols;
    wide.across = 6;
    std::vector<Canvas> lines;
    if (const auto& battle = state.battle) {
        lines.push_back(flow({label(say(title_of(battle->kind)), {12, Face::Bold}, palette.ink),
                              wide.force(battle->players.attacker, battle->attackers),
                              label(say(msg("figure.against")), {11}, palette.faint),
                              wide.force(battle->players.defender, state.units(battle->to))},
                             inner, {8, 4}));
        lines.push_back(flow(
            {paragraph(say(next_roll(symbols, state)), {11}, palette.ink, inner, 2), ceasefire_count(symbols, *battle)},
            inner, {16, 4}));
    } else if (const AreaId target = subject.settled_area(); target != kNoArea && subject.shows_result()) {
        lines.push_back(flow({label(say(with_full_stop(title_of(state.outcome))), {12, Face::Bold}, palette.ink),
                              paragraph(say(result_of(symbols.narrator, target, state)), {12}, palette.ink, inner, 2)},
                             inner, {5, 2}));
    }
    return lines.empty() ? Canvas{} : full_panel(column(std::move(lines), 5), width, {palette.panel});
}

Canvas refusal_panel(const MapSymbols& symbols, const Frame& frame, double width) {
    constexpr double kCross = 18;
    constexpr int kMostRules = 8;
    const Palette& palette = symbols.palette;
    const Language& say = symbols.say;
    const double inner = width - 2 * kPanelPadding.x - kCross - 8;
    std::vector<Canvas> rulings;
    for (const Remark& refusal : refusals_in(frame)) {
        if (std::ssize(rulings) == kMostRules) {
            break;
        }
        const Ruleset& rules = symbols.game.rules();
        const Message heading = symbols.readers == Readers::Players
                                    ? msg("book.not-allowed")
                                    : msg("figure.not-allowed", {{"rule", id_of(refusal.rule, rules)}});
        // Of a condition, the particulars are only its code.
        const Message why = refusal.id() == "house.forbids" || refusal.id() == "use.condition"
                                ? Message{}
                                : msg("figure.particulars", {{"particulars", symbols.narrator.particulars(refusal)}});
        rulings.push_back(
            column({paragraph(say(heading), {12, Face::Bold}, palette.alarm, inner, 2),
                    paragraph(say(sentence_for(symbols.readers, refusal.rule, rules)), {11}, palette.ink, inner, 12),
                    paragraph(say(why), {11}, palette.faint, inner, 6)},
                   1));
    }
    return full_panel(row({cross_mark(palette.alarm, kCross), column(std::move(rulings), 6)}, 8), width,
                      {palette.alarm_panel, palette.alarm, 1});
}

// Each house rule that acted, under the number that its marks have on the map.
Canvas house_panel(const MapSymbols& symbols, const Frame& frame, double width) {
    constexpr std::size_t kMostEffects = 30;
    constexpr double kIndent = 26;
    const Palette& palette = symbols.palette;
    const Ruleset& rules = symbols.game.rules();
    const double inner = width - 2 * kPanelPadding.x - kIndent;
    std::vector<Canvas> entries;
    for (const Rule rule : house_rules_at_work(frame)) {
        const bool has_ids = symbols.readers == Readers::Editors;
        const Message effects = has_ids || rules.house_rule_of(rule).role != HouseRole::Permit
                                    ? effects_in_words(rule, frame, symbols.narrator, kMostEffects)
                                    : Message{};
        const Message here = effects.empty() ? Message{} : msg("figure.particulars", {{"particulars", effects}});
        const Message text = rules.house_rule_of(rule).text.empty() ? Message{} : symbols.narrator.sentence(rule);
        Canvas words =
            column({paragraph(has_ids ? std::string(id_of(rule, rules)) : symbols.say(msg("book.house-rule")),
                              {11, Face::Bold}, palette.ink, inner, 2),
                    paragraph(symbols.say(text), {11}, palette.faint, inner, 12),
                    paragraph(symbols.say(here), {11}, palette.ink, inner, 40)},
                   0);
        Canvas entry{words.size + Vec{kIndent, 0}};
        entry.place(rule_tag(palette, static_cast<int>(entries.size()) + 1), {});
        entry.place(std::move(words), {kIndent, 0});
        entries.push_back(std::move(entry));
    }
    return entries.empty() ? Canvas{} : full_panel(column(std::move(entries), 5), width, {kPaper, palette.rule, 0.8});
}

Message what_is_due(const MapSymbols& symbols, const State& state) {
    const std::optional<Option> due = first_due(symbols.game, state);
    if (!due) {
        return {};
    }
    const std::string& name = symbols.game.new_action(due->rule).name;
    return due->by == kNobody ? msg("figure.chance-due", {{"name", name}})
                              : msg("figure.due", {{"player", symbols.narrator.player(due->by)}, {"name", name}});
}

}  // namespace

Message status_of(const Narrator& narrator, const State& state) {
    Message left;
    if (is_spending_phase(state.phase)) {
        left = msg("figure.points-left", {{"points", state.points}});
    } else if (state.phase == Phase::Movement) {
        left = msg("figure.moves-left", {{"moves", state.moves_left}});
    } else if (state.phase == Phase::Combat) {
        left = msg("figure.attacks-left", {{"attacks", state.attacks_left}});
    }
    const Message player = state.turn() == kNobody ? Message{} : narrator.player(state.turn());
    return msg("figure.status",
               {{"round", state.round}, {"phase", title_of(state.phase)}, {"player", player}, {"left", left}});
}

Canvas draw_caption(const MapSymbols& symbols, const FigureSubject& subject, const std::string& note, double width) {
    const Rgb ink = symbols.palette.ink;
    const double measure = std::min(width, 760.0);
    std::vector<Canvas> parts{paragraphs(note, {13, Face::Italic}, ink, measure, 24)};
    if (subject.refused()) {
        parts.push_back(refusal_panel(symbols, *subject.step, width));
    } else {
        parts.push_back(battle_panel(symbols, subject, width));
    }
    if (subject.step != nullptr) {
        parts.push_back(house_panel(symbols, *subject.step, width));
    }
    if (subject.shows_result()) {
        const Message followed = list_of(Message::Joiner::Space, symbols.narrator.consequences(subject.step->events));
        parts.push_back(paragraph(symbols.say(followed), {12}, ink, measure, 6));
    }
    if (subject.step == nullptr || subject.shows_result()) {
        parts.push_back(paragraph(symbols.say(what_is_due(symbols, subject.shown)), {12, Face::Bold}, ink, measure, 3));
    }
    parts.push_back(paragraph(symbols.say(symbols.narrator.victory(subject.shown)), {15, Face::Bold}, ink, measure, 3));
    return column(std::move(parts), 7);
}

}  // namespace dust
