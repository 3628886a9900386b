#include "viz/map/effect_marks.hpp"

#include <algorithm>

#include "engine/round_events.hpp"
#include "viz/house_words.hpp"
#include "viz/map/counters.hpp"

namespace dust {
namespace {

// It has no area if there is nothing to mark.
EffectMark mark_of(const Game& game, const Remark& event, AreaId scene) {
    using enum EffectMark::Kind;
    const auto of_units = [&](EffectMark::Kind kind, const auto& facts, AreaName area, AreaName to = kNoArea) {
        return EffectMark{
            kind, event.rule, area.id, facts.player.id, to.id, {}, Units::of(facts.units.unit, facts.units.count)};
    };
    if (const auto placed = event.as<UnitsPlaced>()) {
        return of_units(Placed, *placed, placed->area);
    }
    if (const auto removed = event.as<UnitsRemoved>()) {
        return of_units(Removed, *removed, removed->area);
    }
    if (const auto shifted = event.as<UnitsShifted>()) {
        return of_units(Shifted, *shifted, shifted->from, shifted->to);
    }
    if (const auto centre = event.as<CentreChanged>()) {
        return {centre->added ? CentreAdded : CentreRazed, event.rule, centre->area.id};
    }
    if (const auto counter = event.as<CounterSet>()) {
        return {CounterChanged, event.rule, area_of(game, counter->entry)};
    }
    if (const auto permit = event.as<RuleWaived>()) {
        return {.kind = Waived, .rule = event.rule, .area = scene, .waived = static_cast<Rule>(permit->waived.id)};
    }
    return {};
}

}  // namespace

std::vector<Rule> house_rules_at_work(const Frame& step) {
    std::vector<Rule> rules;
    for (const Remark& event : step.events) {
        if (is_house_rule(event.rule) && std::find(rules.begin(), rules.end(), event.rule) == rules.end()) {
            rules.push_back(event.rule);
        }
    }
    return rules;
}

Message effects_in_words(Rule rule, const Frame& step, const Narrator& narrator, std::size_t most) {
    std::vector<Message> effects;
    for (const Remark& event : step.events) {
        if (event.rule == rule && !event.as<SupremacyChangesHands>() && !event.as<ActionUsed>()) {
            effects.push_back(narrator.particulars(event));
        }
    }
    return effects.empty() ? Message{} : list_of(Message::Joiner::Semicolon, at_most(most, std::move(effects)));
}

std::vector<EffectMark> effect_marks(const Game& game, const Frame& step, AreaId scene) {
    std::vector<EffectMark> marks;
    for (const Remark& event : step.events) {
        const EffectMark mark = mark_of(game, event, scene);
        const auto same = std::find_if(marks.begin(), marks.end(), [&](EffectMark known) {
            known.units = mark.units;
            return known == mark;
        });
        if (same != marks.end()) {
            same->units += mark.units;
        } else if (mark.area != kNoArea) {
            marks.push_back(mark);
        }
    }
    return marks;
}

}  // namespace dust
