#include "viz/map/overlay.hpp"

#include "engine/queries.hpp"
#include "engine/routes.hpp"
#include "viz/map/action_marks.hpp"
#include "viz/map/mark_placer.hpp"

namespace dust {
namespace {

// Draws a step's marks, and the battle that it belongs to.
class StepPainter {
public:
    StepPainter(const MapSymbols& symbols, MarkPlacer& placer, const FigureSubject& subject)
        : symbols_(symbols), placer_(placer), subject_(subject), before_(subject.before), refused_(subject.refused()) {}

    void draw() {
        const Action* action = subject_.action();
        const ActionMarks marks = action == nullptr ? ActionMarks{} : marks_of(symbols_.game, before_, *subject_.step);
        by_ = action == nullptr ? kNobody : action->by;
        if (const auto& battle = subject_.battle()) {
            if (marks.has(ArrowKind::Retreat)) {
                placer_.ring(battle->to, symbols_.styles[battle->players.attacker]);
            } else if (!marks.has(ArrowKind::Attack) || refused_) {
                ongoing(*battle, action == nullptr);
            }
        }
        for (const ArrowMark& arrow : marks.arrows) {
            draw(arrow, symbols_.force(by_, arrow.units, arrow.added ? "+" : ""));
        }
        for (const AreaMark& mark : marks.areas) {
            mark_area(mark.area, mark.centre ? new_centre() : symbols_.force(by_, mark.units, mark.added ? "+" : ""));
        }
        if (const Roll* roll = action == nullptr ? nullptr : action->as<Roll>(); roll != nullptr && before_.battle) {
            dice_and_losses(*roll);
        }
    }

private:
    Canvas new_centre() const {
        const Rgb ink = symbols_.palette.ink;
        return symbols_.badge(row({label("+", {13, Face::Bold}, ink), centre_mark(ink)}, 2),
                              {kPaper, style().edge, 1.4});
    }

    void dice_and_losses(const Roll& roll) {
        const Battle& battle = *before_.battle;
        // A side whose area is cropped away has its dice and losses beside the enemy's.
        const BySide<AreaId> place{placer_.shows(battle.from) ? battle.from : battle.to,
                                   placer_.shows(battle.to) ? battle.to : battle.from};
        for (const Side side : kSides) {
            if (!battle.rolls(side) || (side == Side::Defender && battle.to_roll == Side::Both && !roll.reply)) {
                continue;
            }
            const Shot& shot = roll.of(side);
            const Units chosen = refused_ ? shot.kill.value_or(Units{}) : Units{};
            placer_.badge(place[side],
                          symbols_.dice(battle.players[side], dice_of(symbols_.game, before_, side), shot.hits),
                          refused_ && chosen.empty());
            if (!chosen.empty()) {
                placer_.badge(place[opposite(side)], symbols_.losses(battle.players[opposite(side)], chosen), true);
            }
        }
        for (const Side side : kSides) {
            if (const Units lost = losses_of(side); !lost.empty()) {
                placer_.badge(place[side], symbols_.losses(battle.players[side], lost), false);
            }
        }
    }

    const PlayerStyle& style() const { return symbols_.styles[by_ == kNobody ? kNeutral : by_]; }

    Units losses_of(Side side) const {
        const Battle& battle = *before_.battle;
        const auto at_the_front = [&](const State& state) {
            return state.units_of(battle.players[side], battle.from) + state.units_of(battle.players[side], battle.to);
        };
        return at_the_front(before_) - at_the_front(subject_.step->after);
    }

    void ongoing(const Battle& battle, bool with_force) {
        const PlayerId attacker = battle.players.attacker;
        const Action attack{attacker, Attack{battle.kind, {battle.from, battle.attackers}, battle.to}};
        const auto drawn = placer_.arrow(path_of(symbols_.game, before_, attack).front(), ArrowKind::Attack,
                                         symbols_.styles[attacker], false);
        if (drawn && with_force) {
            placer_.badge(drawn->middle, symbols_.force(attacker, battle.attackers), false);
        }
    }

    void mark_area(AreaId area, Canvas badge) {
        placer_.ring(area, style());
        placer_.badge(area, std::move(badge), refused_);
    }

    void draw(const ArrowMark& arrow, Canvas badge) {
        if (const auto drawn = placer_.arrow(arrow.path, arrow.kind, style(), refused_)) {
            placer_.badge(drawn->middle, std::move(badge), drawn->needs_cross);
        } else {
            mark_area(arrow.path.front(), std::move(badge));
        }
    }

    const MapSymbols& symbols_;
    MarkPlacer& placer_;
    const FigureSubject& subject_;
    const State& before_;
    bool refused_;
    PlayerId by_ = kNobody;
};

}  // namespace

Overlay draw_overlay(const MapSymbols& symbols, const MapLayout& layout, const std::vector<Box>& cards,
                     const FigureSubject& subject) {
    Overlay overlay;
    MarkPlacer placer(symbols, layout, cards, overlay);
    StepPainter(symbols, placer, subject).draw();
    return overlay;
}

}  // namespace dust
