#include "viz/map/action_marks.hpp"

#include <utility>

#include "engine/effect_events.hpp"
#include "engine/routes.hpp"

namespace dust {
namespace {

// An arrow from the first area to the second, and a ring round any other. A field called `from` comes first.
ActionMarks marks_of_use(const Game& game, const Use& use, const Frame& step) {
    const std::vector<Take>& takes = game.new_action(use.rule).takes;
    std::vector<AreaId> areas;
    for (std::size_t i = 0; i < takes.size(); ++i) {
        if (takes[i].kind == TakeKind::Area) {
            areas.insert(takes[i].name == "from" ? areas.begin() : areas.end(), use.values[i].number);
        }
    }
    ActionMarks marks;
    for (const Remark& event : step.events) {
        if (const auto fired = event.as<BombardOpens>()) {
            marks.arrows = {{{fired->from.id, fired->to.id}, {}, ArrowKind::Bombard}};
        }
    }
    // Where units are shifted, theirs is the arrow.
    const bool shifts = std::any_of(step.events.begin(), step.events.end(),
                                    [](const Remark& event) { return event.as<UnitsShifted>().has_value(); });
    if (marks.arrows.empty() && !shifts && areas.size() > 1 && areas[0] != areas[1]) {
        marks.arrows = {{{areas[0], areas[1]}, {}, ArrowKind::House}};
    }
    for (const AreaId area : areas) {
        if (marks.arrows.empty() || std::count(marks.arrows[0].path.begin(), marks.arrows[0].path.end(), area) == 0) {
            marks.areas.push_back({area});
        }
    }
    return marks;
}

}  // namespace

ActionMarks NamedInFields::marks() const {
    std::vector<Force> origins = forces;
    if (origin != kNoArea) {
        origins.push_back({origin, units});
    }
    ActionMarks marks;
    for (const Force& force : origins) {
        if (areas.empty()) {
            marks.areas.push_back({force.from, force.units});
        } else {
            marks.arrows.push_back({{force.from, areas.front()}, force.units});
        }
    }
    Units unshown = origin == kNoArea ? units : Units{};
    for (std::size_t i = origins.empty() || !unshown.empty() ? 0 : 1; i < areas.size(); ++i) {
        marks.areas.push_back({areas[i], std::exchange(unshown, {})});
    }
    return marks;
}

ActionMarks marks_of(const Game& game, const State& before, const Frame& step) {
    const Action& action = *step.action;
    NamedInFields named;
    for_each_field(action.body, named);
    ActionMarks marks = named.marks();
    const std::vector<std::vector<AreaId>> paths = path_of(game, before, action);
    for (std::size_t i = 0; i < std::min(paths.size(), marks.arrows.size()); ++i) {
        marks.arrows[i].path = paths[i];
    }

    if (const auto* claim = action.as<Claim>(); claim != nullptr && step.violations.empty()) {
        marks.areas = {{.area = claim->area, .units = step.after.units(claim->area), .added = true}};
    } else if (const auto* build = action.as<Build>()) {
        marks.areas = {{.area = build->area, .centre = true}};
    } else if (const auto* produce = action.as<Produce>()) {
        const Units launched = marks.arrows.empty() ? Units{} : game.only(produce->units, Terrain::Sea);
        for (ArrowMark& launch : marks.arrows) {
            launch.units = launched;
            launch.added = true;
        }
        if (marks.arrows.empty() || launched != produce->units) {
            marks.areas = {{.area = produce->at, .units = produce->units - launched, .added = true}};
        }
    } else if (const auto* move = action.as<Move>(); move != nullptr && move->kind == MoveKind::Strategic) {
        for (ArrowMark& arrow : marks.arrows) {
            arrow.kind = ArrowKind::Flight;
        }
    } else if (action.verb() == Verb::Attack) {
        marks.arrows.front().kind = ArrowKind::Attack;
    } else if (action.verb() == Verb::Retreat && before.battle) {
        marks = {{{paths.front(), named.units, ArrowKind::Retreat}}, {}};
    } else if (const auto* use = action.as<Use>()) {
        marks = marks_of_use(game, *use, step);
    }
    const AreaId scene = !marks.arrows.empty() ? marks.arrows.front().path.back()
                         : marks.areas.empty() ? kNoArea
                                               : marks.areas.front().area;
    marks.effects = effect_marks(game, step, scene);
    return marks;
}

}  // namespace dust
