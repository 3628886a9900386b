#include "viz/map/legend_contents.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/queries.hpp"
#include "viz/map/action_marks.hpp"
#include "viz/map/symbols.hpp"

namespace dust {

void LegendContents::include(PlayerId owner, const Units& force) {
    if (owner != kNobody) {
        owners[owner] = true;
    }
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        units[unit] = std::max(units[unit], force[unit]);
    }
}

void LegendContents::include_counts(const State& state) {
    for (std::size_t i = 0; i < widest_counts.size(); ++i) {
        for (const Score count : state.*player_counts()[i].count) {
            widest_counts[i] = std::abs(count) > std::abs(widest_counts[i]) ? count : widest_counts[i];
        }
    }
}

void LegendContents::include(const Game& game, const State& state, AreaId area) {
    include(state.owner(area), state.units(area));
    centres = centres || state.has_centre(area);
    if (game.map().capitals.contains(area)) {
        (is_live_or_claimable(state, area) ? live_capitals : plain_capitals) = true;
    }
}

void LegendContents::include(const Game& game, const FigureSubject& subject, const AreaSet& shown) {
    const auto shows = [&](AreaId area) { return shown.contains(area); };
    bool seen = false;
    if (const auto& battle = subject.battle()) {
        seen = shows(battle->from) || shows(battle->to);
        if (seen && battle->kind == AttackKind::Bombard) {
            bombardments = true;
        } else if (seen) {
            verbs.set(index_of(Verb::Attack));
        }
        if (seen || subject.shown.battle) {
            include(battle->players.attacker, battle->attackers);
            include(battle->players.defender, subject.before.units(battle->to));
        }
    }
    const Action* action = subject.action();
    if (action == nullptr) {
        return;
    }
    const ActionMarks marks = marks_of(game, subject.before, *subject.step);
    Units force;
    for (const ArrowMark& arrow : marks.arrows) {
        if (std::any_of(arrow.path.begin(), arrow.path.end(), shows)) {
            seen = true;
            force += arrow.units;
            house_arrows = house_arrows || arrow.kind == ArrowKind::House;
        }
    }
    for (const AreaMark& mark : marks.areas) {
        if (shows(mark.area)) {
            seen = true;
            force += mark.units;
            centres = centres || mark.centre;
        }
    }
    for (const EffectMark& effect : marks.effects) {
        if (shows(effect.area) || (effect.to != kNoArea && shows(effect.to))) {
            include(effect.player, effect.units);
            house_arrows = house_arrows || effect.kind == EffectMark::Kind::Shifted;
            centres =
                centres || effect.kind == EffectMark::Kind::CentreAdded || effect.kind == EffectMark::Kind::CentreRazed;
        }
    }
    if (seen) {
        verbs[index_of(action->verb())] = true;
        include(action->by, force);
    }
}

}  // namespace dust
