#include "tests/properties/ledger_actions.hpp"

namespace dust {
namespace {

class ActionChooser {
public:
    ActionChooser(const Ledger& ledger, Random& random) : ledger_(ledger), map_(*ledger.map), random_(random) {}

    Action choose() {
        if (ledger_.fight && !slip()) {
            return random_.one_in(4) ? retreat() : Action{ledger_.roller(), Roll{{hits()}}};
        }
        const Phase phase = slip() ? any_of(std::array{Phase::Cards, Phase::Production, Phase::Movement, Phase::Combat})
                                   : ledger_.phase;
        if (phase == Phase::Cards) {
            return {kNobody, play()};
        }
        return {slip() ? any_of(ledger_.order) : ledger_.turn(), in_a_turn(phase)};
    }

private:
    bool slip() { return random_.one_in(16); }

    template <class Items>
    typename Items::value_type any_of(const Items& items) {
        return *std::next(items.begin(), random_.below(static_cast<int>(items.size())));
    }
    AreaId area_of(const AreaSet& areas) {
        return areas.empty() ? random_.below(map_.size()) : areas.nth(random_.below(areas.size()));
    }
    template <class Test>
    AreaSet where(Test test) const {
        return AreaSet::where(map_.size(), [&](AreaId area) { return test(ledger_.board[area]); });
    }
    UnitId any_unit() { return random_.below(ledger_.rules->unit_count()); }
    UnitId unit_of(const Units& units) { return units.empty() || slip() ? any_unit() : units.first_beyond({}); }
    int hits() { return random_.one_in(2) ? 0 : random_.between(1, random_.one_in(4) ? ledger_.dice() + 1 : 1); }

    Card card_of(const Ledger::Cards& cards) {
        const std::vector<Card>& deck = ledger_.rules->deck;
        return slip() && !deck.empty() ? any_of(deck) : cards.empty() ? kBlankCard : any_of(cards);
    }

    Play play() {
        Play play;
        do {
            const PlayerId player = any_of(ledger_.order);
            const Ledger::Cards& hand = ledger_.players[player].hand;
            play.cards[player] = card_of(hand.empty() ? ledger_.drawn_from() : hand);
        } while (random_.one_in(4));
        return play;
    }

    Action retreat() {
        const Ledger::Fight& fight = *ledger_.fight;
        if (random_.one_in(2)) {
            return {ledger_.turn(), Retreat{unit_of(fight.attackers), fight.from}};
        }
        const AreaContents& target = ledger_.board[fight.to];
        return {target.owner, Retreat{unit_of(target.units), area_of(map_.links(fight.to))}};
    }

    ActionBody in_a_turn(Phase phase) {
        if (phase == Phase::Over || ledger_.allowance == 0 ? !random_.one_in(4) : random_.one_in(5)) {
            return End{phase == Phase::Over || random_.one_in(4) ? Ending::Turn : ending_of(phase)};
        }
        const AreaSet own = where([&](const AreaContents& area) { return area.owner == ledger_.turn() || slip(); });
        if (phase == Phase::Production) {
            return spending(own);
        }
        const AreaId from = area_of(own);
        const Units& there = ledger_.board[from].units;
        const Force force{from, random_.one_in(2) ? there : Units::of(unit_of(there), random_.between(1, 2))};
        if (phase == Phase::Movement) {
            return Move{map_.sea.contains(from) ? MoveKind::Sea : MoveKind::Land, force, area_of(map_.links(from))};
        }
        const AreaSet targets = map_.links(from) - own;
        return Attack{AttackKind::Land, force, area_of(targets.empty() ? map_.links(from) : targets)};
    }

    ActionBody spending(const AreaSet& own) {
        switch (random_.below(4)) {
            case 0: return Buy{card_of(ledger_.drawn_from())};
            case 1: return Build{area_of(own)};
            default: break;
        }
        const AreaId at = area_of(own & where([](const AreaContents& area) { return area.centre; }));
        const UnitId unit = any_unit();
        const bool at_sea = (ledger_.rules->units[unit].terrain == Terrain::Sea) != slip();
        return Produce{at, Units::of(unit, random_.between(1, 3)),
                       at_sea ? area_of(map_.links(at) & map_.sea) : kNoArea};
    }

    const Ledger& ledger_;
    const Map& map_;
    Random& random_;
};

}  // namespace

Action likely_action(const Ledger& ledger, Random& random) {
    return ActionChooser(ledger, random).choose();
}

}  // namespace dust
