#include "viz/map/overlay.hpp"

#include "engine/queries.hpp"
#include "engine/routes.hpp"
#include "viz/map/mark_placer.hpp"

namespace dust {
namespace {

// Decides which marks a step gets.
class StepMarks {
public:
    StepMarks(const MapSymbols& symbols, MarkPlacer& placer, const FigureSubject& subject)
        : symbols_(symbols), placer_(placer), subject_(subject), before_(subject.before), refused_(subject.refused()) {}

    void draw() {
        const Action* action = subject_.action();
        if (subject_.battle() && (action == nullptr || (action->as<Retreat>() == nullptr &&
                                                        (action->as<Attack>() == nullptr || refused_)))) {
            ongoing(*subject_.battle(), action == nullptr);
        }
        if (action != nullptr) {
            by_ = action->by;
            paths_ = path_of(symbols_.game, before_, *action);
            std::visit(*this, action->body);
        }
    }

    void operator()(const Claim& claim) {
        gain(claim.area,
             refused_ ? symbols_.chip(by_) : symbols_.force(by_, subject_.step->after.units(claim.area), "+"));
    }
    void operator()(const Build& build) {
        const Rgb ink = symbols_.palette.ink;
        gain(build.area, symbols_.badge(row({label("+", {13, Face::Bold}, ink), centre_mark(ink)}, 2),
                                        {kPaper, style().edge, 1.4}));
    }
    void operator()(const Produce& produce) {
        const Units launched = produce.to == kNoArea ? Units{} : symbols_.game.only(produce.units, Terrain::Sea);
        if (produce.to != kNoArea) {
            travel({produce.at, produce.to}, ArrowKind::Move, symbols_.force(by_, launched, "+"));
        }
        if (produce.units != launched || produce.to == kNoArea) {
            gain(produce.at, symbols_.force(by_, produce.units - launched, "+"));
        }
    }
    void operator()(const Move& move) {
        for (int i = 0; i < move.force.size(); ++i) {
            travel(paths_[i], move.kind == MoveKind::Strategic ? ArrowKind::Flight : ArrowKind::Move,
                   symbols_.force(by_, move.force[i].units));
        }
    }
    void operator()(const Attack& attack) {
        travel(paths_.front(), ArrowKind::Attack, symbols_.force(by_, attack.force.units));
    }
    void operator()(const Retreat& retreat) {
        if (before_.battle) {
            placer_.ring(before_.battle->to, symbols_.styles[before_.battle->players.attacker]);
            travel(paths_.front(), ArrowKind::Retreat, symbols_.force(by_, Units::of(retreat.unit, 1)));
        }
    }
    void operator()(const Roll& roll) {
        if (!before_.battle) {
            return;
        }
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
    template <class OffTheBoard>
    void operator()(const OffTheBoard& /*body*/) {}

private:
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
        const auto shaft = placer_.arrow(path_of(symbols_.game, before_, attack).front(), ArrowKind::Attack,
                                         symbols_.styles[attacker], false);
        if (shaft && with_force) {
            placer_.badge(shaft->middle, symbols_.force(attacker, battle.attackers), false);
        }
    }

    void gain(AreaId area, Canvas badge) {
        placer_.ring(area, style());
        placer_.badge(area, std::move(badge), refused_);
    }

    void travel(const std::vector<AreaId>& path, ArrowKind kind, Canvas badge) {
        if (const auto shaft = placer_.arrow(path, kind, style(), refused_)) {
            placer_.badge(shaft->middle, std::move(badge), shaft->needs_cross);
        } else {
            gain(path.front(), std::move(badge));
        }
    }

    const MapSymbols& symbols_;
    MarkPlacer& placer_;
    const FigureSubject& subject_;
    const State& before_;
    bool refused_;
    PlayerId by_ = kNobody;
    std::vector<std::vector<AreaId>> paths_;
};

}  // namespace

Overlay draw_overlay(const MapSymbols& symbols, const MapLayout& layout, const std::vector<Box>& cards,
                     const FigureSubject& subject) {
    Overlay overlay;
    MarkPlacer placer(symbols, layout, cards, overlay);
    StepMarks(symbols, placer, subject).draw();
    return overlay;
}

}  // namespace dust
