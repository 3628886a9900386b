#include "engine/enumerate.hpp"

#include "engine/holdings.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// Fills in the counts of the types below `types`.
bool select_types(const Units& stock, Units& chosen, int types, int least, int most, const UnitsVisitor& visit) {
    if (types == 0) {
        return least > 0 || visit(chosen);
    }
    const UnitId unit = types - 1;
    int others = 0;
    for (UnitId other = 0; other < unit; ++other) {
        others += stock[other];
    }
    for (int count = std::max(0, least - others); count <= std::min(stock[unit], most); ++count) {
        chosen[unit] = count;
        if (!select_types(stock, chosen, unit, least - count, most - count, visit)) {
            return false;
        }
    }
    return true;
}

// Writes each set of casualties in turn into `kill`, in the order of `select_types`. It tries none that a shield bars.
class LossLister {
public:
    LossLister(const Game& game, const State& state, Side victim, Units& kill)
        : types_(game.unit_count()), standing_(state.units_in_battle(victim)), kill_(kill) {
        for (UnitId unit = 0; unit < types_; ++unit) {
            below_[unit] = total_;
            total_ += standing_[unit];
            shields_[unit] =
                is_shielded(game, state.battle->kind, standing_, unit) ? game.unit(unit).shielded_by : kNoUnit;
        }
    }

    template <class Visit>
    bool run(int hits, Visit& visit) {
        return choose(types_ - 1, std::min(hits, total_), 0, 0, visit);
    }

private:
    // The types in `doomed` shield a casualty, so all their units fall. Those still to choose have `owed` units.
    template <class Visit>
    bool choose(UnitId unit, int left, unsigned doomed, int owed, Visit& visit) {
        if (unit < 0) {
            return visit();
        }
        const int all = (doomed >> unit & 1U) != 0 ? standing_[unit] : 0;
        const UnitId shield = shields_[unit];
        owed -= all;
        for (int count = std::max(all, left - below_[unit]); count <= standing_[unit]; ++count) {
            if (count > 0 && shield != kNoUnit && shield < unit && (doomed >> shield & 1U) == 0) {
                doomed |= 1U << shield;
                owed += standing_[shield];
            }
            if (count + owed > left || (count > 0 && shield > unit && kill_[shield] < standing_[shield])) {
                break;
            }
            kill_[unit] = count;
            if (!choose(unit - 1, left - count, doomed, owed, visit)) {
                return false;
            }
        }
        return true;
    }

    int types_;
    Units standing_;
    Units below_;  // the units of all earlier types
    int total_ = 0;
    std::array<UnitId, kMaxUnitTypes> shields_{};
    Units& kill_;
};

class Enumerator {
public:
    Enumerator(const Game& game, const State& state, const Options& options, const ActionVisitor& visit)
        : game_(game), state_(state), options_(options), visit_(visit) {}

    bool run(std::size_t index) {
        const Option& option = options_[index];
        action_.by = option.by;
        switch (option.kind) {
            case ActionKind::Deal: return deal(option);
            case ActionKind::Play: return plays(option);
            case ActionKind::Buy: return each_card(option.zone, [&](const Card& card) { return offer(Buy{card}); });
            case ActionKind::Claim: return each_area(option, [&](AreaId area) { return offer(Claim{area}); });
            case ActionKind::Build: return each_area(option, [&](AreaId area) { return offer(Build{area}); });
            case ActionKind::Produce: return productions(option);
            case ActionKind::Roll: return rolls(index);
            case ActionKind::Retreat: return retreats(option);
            case ActionKind::EndPhase: return offer(End{ending_of(state_.phase)});
            case ActionKind::EndTurn: return offer(End{Ending::Turn});
            default: return journeys(index);
        }
    }

private:
    template <class Kind>
    bool offer(const Kind& body) {
        action_.body = body;
        return visit_(action_);
    }

    template <class Visit>
    static bool each_area(const Option& option, Visit visit) {
        for (const AreaId area : option.areas) {
            if (!visit(area)) {
                return false;
            }
        }
        return true;
    }

    template <class Visit>
    bool each_card(Zone zone, Visit visit) const {
        for (CardId card = 0; card < game_.card_count(); ++card) {
            if (state_.copies(zone, card) > 0 && !visit(game_.card(card))) {
                return false;
            }
        }
        return true;
    }

    bool each_selection(const Option& option, const UnitsVisitor& visit) const {
        return for_each_selection(game_, option.units, 1, option.most, visit);
    }

    bool deal(const Option& option) {
        const std::vector<Card> pile = cards_in(game_, state_, Zone::Pile);
        Deal deal;
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            deal.hands[player].assign(pile.begin() + player * option.most, pile.begin() + (player + 1) * option.most);
        }
        return offer(deal);
    }

    bool plays(const Option& option) {
        action_.by = kNobody;
        const auto play = [&](const Card& card) {
            Play one;
            one.cards[option.by] = card;
            return offer(one);
        };
        return state_.size(option.zone) == 0 ? play(kBlankCard) : each_card(option.zone, play);
    }

    bool productions(const Option& option) {
        return each_selection(option, [&](const Units& units) {
            if (price(game_, state_, option.by, units) > state_.points) {
                return true;
            }
            const auto produce = [&](AreaId to) { return offer(Produce{option.from, units, to}); };
            return game_.only(units, Terrain::Sea).empty() ? produce(kNoArea) : each_area(option, produce);
        });
    }

    bool journeys(std::size_t index) {
        const Option& option = options_[index];
        return each_selection(option, [&](const Units& units) {
            return each_area(option, [&](AreaId to) {
                if (is_attack(option.kind)) {
                    return offer(Attack{attack_kind(option.kind), {option.from, units}, to});
                }
                Move move{move_kind(option.kind), {option.from, units}, to};
                return offer(move) && (move.kind != MoveKind::Strategic || join_later_origins(move, index));
            });
        });
    }

    // A strategic move from several origins belongs to the option of the first.
    bool join_later_origins(Move& move, std::size_t last) {
        for (std::size_t next = last + 1; next < options_.size(); ++next) {
            const Option& option = options_[next];
            if (option.kind != ActionKind::StrategicMove || !option.areas.contains(move.to)) {
                continue;
            }
            const bool finished = each_selection(option, [&](const Units& units) {
                move.force.more.push_back({option.from, units});
                const bool go_on = offer(move) && join_later_origins(move, next);
                move.force.more.pop_back();
                return go_on;
            });
            if (!finished) {
                return false;
            }
        }
        return true;
    }

    // Fills in `shot` where it stands, since a battle has millions of rolls and a Shot is large.
    template <class Visit>
    bool each_shot(const Option& option, Side side, Shot& shot, Visit visit) const {
        shot = {};
        bool go_on = visit();
        LossLister lister(game_, state_, opposite(side), shot.kill.emplace());
        while (go_on && shot.hits < option.dice[side]) {
            go_on = lister.run(++shot.hits, visit);
        }
        return go_on;
    }

    bool rolls(std::size_t index) {
        const Option& option = options_[index];
        Roll& roll = action_.body.emplace<Roll>();
        const auto offer_roll = [&] { return visit_(action_); };
        if (state_.battle->to_roll != Side::Both) {
            return each_shot(option, state_.battle->to_roll, roll.shot, offer_roll);
        }
        // At sea either side may make the roll, and it is the same roll unless a house rule tells them apart.
        if (option.by != state_.battle->players.attacker && !game_.forbids(Verb::Roll)) {
            return true;
        }
        return each_shot(option, Side::Attacker, roll.shot,
                         [&] { return each_shot(option, Side::Defender, roll.reply.emplace(), offer_roll); });
    }

    bool retreats(const Option& option) {
        for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
            if (option.units[unit] > 0 && !each_area(option, [&](AreaId to) { return offer(Retreat{unit, to}); })) {
                return false;
            }
        }
        return true;
    }

    const Game& game_;
    const State& state_;
    const Options& options_;
    const ActionVisitor& visit_;
    Action action_;
};

}  // namespace

bool for_each_selection(const Game& game, const Units& stock, int least, int most, const UnitsVisitor& visit) {
    Units chosen;
    return select_types(stock, chosen, game.unit_count(), least, most, visit);
}

bool for_each_loss(const Game& game, const State& state, Side victim, int hits, const UnitsVisitor& visit) {
    Units kill;
    const auto offer = [&] { return visit(kill); };
    return LossLister(game, state, victim, kill).run(hits, offer);
}

bool for_each_action(const Game& game, const State& state, const Options& options, std::size_t index,
                     const ActionVisitor& visit) {
    return Enumerator(game, state, options, visit).run(index);
}

bool for_each_action(const Game& game, const State& state, const Options& options, const ActionVisitor& visit) {
    Enumerator enumerator(game, state, options, visit);
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (!enumerator.run(index)) {
            return false;
        }
    }
    return true;
}

}  // namespace dust
