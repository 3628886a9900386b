#include "viz/map/overlay.hpp"

#include "engine/queries.hpp"
#include "engine/routes.hpp"
#include "viz/map/marker.hpp"

namespace dust {
namespace {

// Decides which marks a step gets.
class StepMarks {
public:
    StepMarks(const Pieces& pieces, Marker& marker, const Moment& moment)
        : pieces_(pieces), marker_(marker), moment_(moment), before_(moment.before), refused_(moment.refused()) {}

    void draw() {
        const Action* action = moment_.action();
        if (moment_.battle() && (action == nullptr ||
                                 (action->as<Retreat>() == nullptr && (action->as<Attack>() == nullptr || refused_)))) {
            ongoing(*moment_.battle(), action == nullptr);
        }
        if (action != nullptr) {
            by_ = action->by;
            paths_ = path_of(pieces_.game, before_, *action);
            std::visit(*this, action->body);
        }
    }

    void operator()(const Claim& claim) {
        gain(claim.area, refused_ ? pieces_.chip(by_) : pieces_.force(by_, moment_.step->after.units(claim.area), "+"));
    }
    void operator()(const Build& build) {
        const Rgb ink = pieces_.palette.ink;
        gain(build.area, pieces_.badge(row({label("+", {13, Face::Bold}, ink), centre_mark(ink)}, 2),
                                       {kPaper, livery().edge, 1.4}));
    }
    void operator()(const Produce& produce) {
        const Units launched = produce.to == kNoArea ? Units{} : pieces_.game.only(produce.units, Terrain::Sea);
        if (produce.to != kNoArea) {
            travel({produce.at, produce.to}, ArrowKind::Move, pieces_.force(by_, launched, "+"));
        }
        if (produce.units != launched || produce.to == kNoArea) {
            gain(produce.at, pieces_.force(by_, produce.units - launched, "+"));
        }
    }
    void operator()(const Move& move) {
        for (int i = 0; i < move.force.size(); ++i) {
            travel(paths_[i], move.kind == MoveKind::Strategic ? ArrowKind::Flight : ArrowKind::Move,
                   pieces_.force(by_, move.force[i].units));
        }
    }
    void operator()(const Attack& attack) {
        travel(paths_.front(), ArrowKind::Attack, pieces_.force(by_, attack.force.units));
    }
    void operator()(const Retreat& retreat) {
        if (before_.battle) {
            marker_.halo(before_.battle->to, pieces_.liveries[before_.battle->players.attacker]);
            travel(paths_.front(), ArrowKind::Retreat, pieces_.force(by_, Units::of(retreat.unit, 1)));
        }
    }
    void operator()(const Roll& roll) {
        if (!before_.battle) {
            return;
        }
        const Battle& battle = *before_.battle;
        // A side whose area is cropped away has its dice and losses beside the enemy's.
        const BySide<AreaId> place{marker_.shows(battle.from) ? battle.from : battle.to,
                                   marker_.shows(battle.to) ? battle.to : battle.from};
        for (const Side side : kSides) {
            if (!battle.rolls(side) || (side == Side::Defender && battle.to_roll == Side::Both && !roll.reply)) {
                continue;
            }
            const Shot& shot = roll.of(side);
            const Units chosen = refused_ ? shot.kill.value_or(Units{}) : Units{};
            marker_.badge(place[side],
                          pieces_.dice(battle.players[side], dice_of(pieces_.game, before_, side), shot.hits),
                          refused_ && chosen.empty());
            if (!chosen.empty()) {
                marker_.badge(place[opposite(side)], pieces_.losses(battle.players[opposite(side)], chosen), true);
            }
        }
        for (const Side side : kSides) {
            if (const Units lost = losses_of(side); !lost.empty()) {
                marker_.badge(place[side], pieces_.losses(battle.players[side], lost), false);
            }
        }
    }
    template <class OffTheBoard>
    void operator()(const OffTheBoard& /*body*/) {}

private:
    const Livery& livery() const { return pieces_.liveries[by_ == kNobody ? kNeutral : by_]; }

    Units losses_of(Side side) const {
        const Battle& battle = *before_.battle;
        const auto at_the_front = [&](const State& state) {
            return state.units_of(battle.players[side], battle.from) + state.units_of(battle.players[side], battle.to);
        };
        return at_the_front(before_) - at_the_front(moment_.step->after);
    }

    void ongoing(const Battle& battle, bool with_force) {
        const PlayerId attacker = battle.players.attacker;
        const Action attack{attacker, Attack{battle.kind, {battle.from, battle.attackers}, battle.to}};
        const auto shaft = marker_.arrow(path_of(pieces_.game, before_, attack).front(), ArrowKind::Attack,
                                         pieces_.liveries[attacker], false);
        if (shaft && with_force) {
            marker_.badge(shaft->middle, pieces_.force(attacker, battle.attackers), false);
        }
    }

    void gain(AreaId area, Canvas badge) {
        marker_.halo(area, livery());
        marker_.badge(area, std::move(badge), refused_);
    }

    void travel(const std::vector<AreaId>& path, ArrowKind kind, Canvas badge) {
        if (const auto shaft = marker_.arrow(path, kind, livery(), refused_)) {
            marker_.badge(shaft->middle, std::move(badge), shaft->needs_cross);
        } else {
            gain(path.front(), std::move(badge));
        }
    }

    const Pieces& pieces_;
    Marker& marker_;
    const Moment& moment_;
    const State& before_;
    bool refused_;
    PlayerId by_ = kNobody;
    std::vector<std::vector<AreaId>> paths_;
};

}  // namespace

Overlay draw_overlay(const Pieces& pieces, const MapLayout& layout, const std::vector<Box>& cards,
                     const Moment& moment) {
    Overlay overlay;
    Marker marker(pieces, layout, cards, overlay);
    StepMarks(pieces, marker, moment).draw();
    return overlay;
}

}  // namespace dust
