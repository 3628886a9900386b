#include "engine/option.hpp"

#include <utility>

#include "engine/holdings.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

bool is_selection(const Units& chosen, const Option& option) {
    return !chosen.empty() && chosen.total() <= option.most && chosen.within(option.units);
}

// Takes the casualties off one type at a time, each when nothing shields it any more.
bool can_fall_in_turn(const Game& game, Units kill, Units standing, bool shields_count) {
    for (bool progress = true; progress;) {
        progress = false;
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            const UnitId shield = shields_count ? game.unit(unit).shielded_by : kNoUnit;
            if (kill[unit] > 0 && kill[unit] <= standing[unit] && (shield == kNoUnit || standing[shield] == 0)) {
                standing[unit] -= std::exchange(kill[unit], 0);
                progress = true;
            }
        }
    }
    return kill.empty();
}

class Matcher {
public:
    Matcher(const Game& game, const State& state, const Options& options, const Action& action)
        : game_(game),
          state_(state),
          options_(options),
          kind_(kind_of(action)),
          by_(action.by),
          origin_(origin_of(action)) {}

    // A verb that has no more to it than its fields.
    template <class Body>
    bool operator()(const Body& body) const {
        const Option* option = find(by_, origin_);
        bool all_fit = option != nullptr;
        for_each_field(body,
                       [&](const auto& field, const auto& value) { all_fit = all_fit && fits(field, value, *option); });
        return all_fit;
    }

    bool operator()(const Deal& deal) const {
        const Option* option = find(kNobody);
        std::vector<Card> dealt;
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            if (option == nullptr || std::ssize(deal.hands[player]) != option->most) {
                return false;
            }
            dealt.insert(dealt.end(), deal.hands[player].begin(), deal.hands[player].end());
        }
        std::sort(dealt.begin(), dealt.end());
        const std::vector<Card> pile = cards_in(game_, state_, Zone::Pile);
        return std::includes(pile.begin(), pile.end(), dealt.begin(), dealt.end());
    }

    bool operator()(const Play& play) const {
        State rest = state_;
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            const Option* option = find(player);
            if (play.cards[player] && (option == nullptr || !take(rest, option->zone, *play.cards[player]))) {
                return false;
            }
        }
        return state_.phase == Phase::Cards;
    }

    bool operator()(const Produce& produce) const {
        const Option* option = find(by_, produce.at);
        return option != nullptr && is_selection(produce.units, *option) &&
               price(game_, state_, by_, produce.units) <= state_.points &&
               (game_.only(produce.units, Terrain::Sea).empty() ? produce.to == kNoArea : has_area(option, produce.to));
    }

    bool operator()(const Move& move) const {
        const auto goes = [&](const Force& force) { return sets_out(force, move.to); };
        return goes(move.force) && (move.kind == MoveKind::Strategic || move.force.more.empty()) &&
               std::all_of(move.force.more.begin(), move.force.more.end(), goes);
    }

    bool operator()(const Roll& roll) const {
        const Option* option = find(by_);
        if (option == nullptr || roll.reply.has_value() != (state_.battle->to_roll == Side::Both)) {
            return false;
        }
        return std::all_of(kSides.begin(), kSides.end(), [&](Side side) {
            return !state_.battle->rolls(side) || is_possible(roll.of(side), option->hits[side], opposite(side));
        });
    }

    bool operator()(const Retreat& retreat) const {
        return operator()<Retreat>({retreat.unit, destination_of(state_, by_, retreat)});
    }

    bool operator()(const End& end) const {
        return find(by_) != nullptr && (end.what == Ending::Turn || end.what == ending_of(state_.phase));
    }

private:
    static bool fits(const AreaField& /*field*/, AreaId area, const Option& option) {
        return option.areas.contains(area);
    }
    static bool fits(OriginField /*field*/, AreaId area, const Option& option) { return area == option.from; }
    static bool fits(UnitField /*field*/, UnitId unit, const Option& option) { return option.units[unit] > 0; }
    static bool fits(UnitsField /*field*/, const Units& units, const Option& option) {
        return is_selection(units, option);
    }
    static bool fits(ForceField /*field*/, const Force& force, const Option& option) {
        return is_selection(force.units, option);
    }
    static bool fits(NumberField /*field*/, int number, const Option& option) {
        return number >= 1 && number <= option.most;
    }
    template <class Enum>
    static bool fits(KindField /*field*/, Enum kind, const Option& option) {
        return kind == kind_within_verb<Enum>(option.kind);
    }
    bool fits(DrawnCardField /*field*/, const Card& card, const Option& option) const {
        return state_.copies(option.zone, game_.find_card(card)) > 0;
    }

    const Option* find(PlayerId by, AreaId from = kNoArea) const {
        const auto found = std::find_if(options_.begin(), options_.end(), [&](const Option& option) {
            return option.kind == kind_ && option.by == by && option.from == from;
        });
        return found == options_.end() ? nullptr : &*found;
    }

    static bool has_area(const Option* option, AreaId area) {
        return option != nullptr && option->areas.contains(area);
    }

    bool sets_out(const Force& force, AreaId to) const {
        const Option* option = find(by_, force.from);
        return has_area(option, to) && is_selection(force.units, *option);
    }

    // An earlier player's draw may empty the pile that a later one's option names.
    bool take(State& rest, Zone offered, const Card& card) const {
        const Zone zone = offered >= Zone::FirstHand ? offered : drawing_zone(rest);
        if (rest.size(zone) == 0) {
            return card == kBlankCard;
        }
        if (rest.copies(zone, game_.find_card(card)) == 0) {
            return false;
        }
        rest.add_copies(zone, game_.find_card(card), -1);
        return true;
    }

    bool is_possible(const Shot& shot, HitRange hits, Side enemy) const {
        const Units standing = state_.units_in_battle(enemy);
        const bool shields_count = game_.rules().strike_shields || !is_strike(state_.battle->kind);
        return hits.contains(shot.hits) &&
               (!shot.kill || (shot.kill->total() == std::min(shot.hits, standing.total()) &&
                               can_fall_in_turn(game_, *shot.kill, standing, shields_count)));
    }

    const Game& game_;
    const State& state_;
    const Options& options_;
    ActionKind kind_;
    PlayerId by_;
    AreaId origin_;
};

}  // namespace

bool offers(const Game& game, const State& state, const Options& options, const Action& action) {
    return std::visit(Matcher(game, state, options, action), action.body) && !is_forbidden(game, state, action);
}

}  // namespace dust
