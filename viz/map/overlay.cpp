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
        const Use* use = action == nullptr ? nullptr : action->as<Use>();
        by_ = action == nullptr ? kNobody : action->by;
        if (const auto& battle = subject_.battle()) {
            if (marks.has(ArrowKind::Retreat)) {
                placer_.ring(battle->to, symbols_.styles[battle->players.attacker]);
            } else if ((!marks.has(ArrowKind::Attack) && !marks.has(ArrowKind::Bombard)) || refused_) {
                ongoing(*battle, action == nullptr);
            }
        }
        for (const ArrowMark& arrow : marks.arrows) {
            draw(arrow, use != nullptr ? name_of(*use) : symbols_.force(by_, arrow.units, arrow.added ? "+" : ""),
                 style());
        }
        for (const AreaMark& mark : marks.areas) {
            mark_area(mark.area,
                      use != nullptr ? name_of(*use)
                      : mark.centre  ? centre("+", symbols_.palette.ink, style().edge)
                                     : symbols_.force(by_, mark.units, mark.added ? "+" : ""),
                      style());
        }
        if (const Roll* roll = action == nullptr ? nullptr : action->as<Roll>(); roll != nullptr && before_.battle) {
            dice_and_losses(*roll, marks.effects);
        }
        for (const EffectMark& effect : marks.effects) {
            // The number of an action's rule is beside its name already.
            const bool named =
                use != nullptr && use->rule == effect.rule && (!marks.arrows.empty() || !marks.areas.empty());
            if (effect.kind != EffectMark::Kind::CounterChanged || !named) {
                draw(effect);
            }
        }
    }

private:
    Canvas centre(std::string_view sign, Rgb ink, Rgb edge) const {
        return symbols_.badge(row({label(sign, {13, Face::Bold}, ink), centre_mark(ink)}, 2), {kPaper, edge, 1.4});
    }

    // After the number that the rule has in the caption. A refused action has none.
    Canvas tagged(Rule rule, Canvas badge) const {
        const std::vector<Rule> rules = house_rules_at_work(*subject_.step);
        const auto found = std::find(rules.begin(), rules.end(), rule);
        return row(
            {found == rules.end() ? Canvas{} : rule_tag(symbols_.palette, static_cast<int>(found - rules.begin()) + 1),
             std::move(badge)},
            2);
    }

    Canvas name_of(const Use& use) const {
        Canvas name = label(symbols_.game.new_action(use.rule).name, {12, Face::Bold}, style().ink);
        return tagged(use.rule,
                      symbols_.badge(row({by_ == kNobody ? Canvas{} : owner_mark(style()), std::move(name)}, 4),
                                     {style().fill, style().edge, 1.2}));
    }

    Canvas badge_of(const EffectMark& effect) const {
        using enum EffectMark::Kind;
        const Palette& palette = symbols_.palette;
        switch (effect.kind) {
            case Placed: return symbols_.force(effect.player, effect.units, "+");
            case Removed: return symbols_.losses(effect.player, effect.units);
            case Shifted: return symbols_.force(effect.player, effect.units);
            case CentreAdded: return centre("+", palette.ink, palette.ink);
            case CentreRazed: return centre("−", palette.alarm, palette.alarm);
            case Waived: {
                if (symbols_.readers == Readers::Players) {
                    return {};
                }
                const Message waived = msg("effect.waived", {{"waived", id_of(effect.waived, symbols_.game.rules())}});
                return symbols_.badge(paragraph(symbols_.say(waived), {10.5}, palette.ink, 130, 3),
                                      {kPaper, palette.ink, 1});
            }
            default: return {};
        }
    }

    void draw(const EffectMark& effect) {
        Canvas badge = tagged(effect.rule, badge_of(effect));
        if (effect.kind == EffectMark::Kind::Shifted) {
            draw({{effect.area, effect.to}, effect.units, ArrowKind::House}, std::move(badge),
                 symbols_.styles[effect.player]);
        } else {
            placer_.badge(effect.area, std::move(badge), false);
        }
    }

    void dice_and_losses(const Roll& roll, const std::vector<EffectMark>& effects) {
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
            if (const Units lost = losses_of(side, effects); !lost.empty()) {
                placer_.badge(place[side], symbols_.losses(battle.players[side], lost), false);
            }
        }
    }

    const PlayerStyle& style() const { return symbols_.styles[by_ == kNobody ? kNeutral : by_]; }

    // To the roll alone: what effects brought or took has marks of its own.
    Units losses_of(Side side, const std::vector<EffectMark>& effects) const {
        const Battle& battle = *before_.battle;
        const auto at_the_front = [&](const State& state) {
            return state.units_of(battle.players[side], battle.from) + state.units_of(battle.players[side], battle.to);
        };
        const auto is_front = [&](AreaId area) { return area == battle.from || area == battle.to; };
        Units had = at_the_front(before_);
        Units accounted_for = at_the_front(subject_.step->after);
        for (const EffectMark& effect : effects) {
            if (effect.player == battle.players[side]) {
                (effect.kind == EffectMark::Kind::Placed ? had : accounted_for) +=
                    is_front(effect.area) ? effect.units : Units{};
                had += is_front(effect.to) ? effect.units : Units{};
            }
        }
        return had - accounted_for;
    }

    void ongoing(const Battle& battle, bool with_force) {
        const PlayerId attacker = battle.players.attacker;
        if (battle.kind == AttackKind::Bombard) {
            placer_.arrow({battle.from, battle.to}, ArrowKind::Bombard, symbols_.styles[attacker], false);
            return;
        }
        const Action attack{attacker, Attack{battle.kind, {battle.from, battle.attackers}, battle.to}};
        const auto drawn = placer_.arrow(path_of(symbols_.game, before_, attack).front(), ArrowKind::Attack,
                                         symbols_.styles[attacker], false);
        if (drawn && with_force) {
            placer_.badge(drawn->middle, symbols_.force(attacker, battle.attackers), false);
        }
    }

    void mark_area(AreaId area, Canvas badge, const PlayerStyle& owner) {
        placer_.ring(area, owner);
        placer_.badge(area, std::move(badge), refused_);
    }

    void draw(const ArrowMark& arrow, Canvas badge, const PlayerStyle& owner) {
        if (const auto drawn = placer_.arrow(arrow.path, arrow.kind, owner, refused_)) {
            placer_.badge(drawn->middle, std::move(badge), drawn->needs_cross);
        } else {
            mark_area(arrow.path.front(), std::move(badge), owner);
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
