#include "tests/properties/ledger.hpp"

#include <algorithm>
#include <utility>

namespace dust {
namespace {
namespace model {

bool take(Ledger::Cards& cards, const Card& card) {
    const auto found = cards.find(card);
    return found != cards.end() && (cards.erase(found), true);
}

bool draw(Ledger& l, const Card& card) {
    if (l.pile.empty()) {
        std::swap(l.pile, l.discards);
    }
    return take(l.pile, card);
}

bool spend(Ledger& l, Phase phase, int amount) {
    return l.phase == phase && (l.allowance -= amount) >= 0;
}

int sum_of(const Ledger& l, const Units& units, int UnitType::*field) {
    int sum = 0;
    for (UnitId unit = 0; unit < l.rules->unit_count(); ++unit) {
        sum += units[unit] * l.rules->units[unit].*field;
    }
    return sum;
}

bool has(const Ledger& l, PlayerId player, const Force& force) {
    return l.board[force.from].owner == player && !force.units.empty() && force.units.within(l.board[force.from].units);
}

void lift(Ledger& l, AreaId area, const Units& units) {
    if ((l.board[area].units -= units).empty()) {
        l.board[area].owner = kNobody;
    }
}

bool put(Ledger& l, AreaId area, PlayerId player, const Units& units) {
    l.board[area].units += units;
    const PlayerId before = std::exchange(l.board[area].owner, player);
    return before == kNobody || before == player;
}

bool is_home(const Ledger& l, AreaId area) {
    return std::any_of(l.players.begin(), l.players.end(), [&](const auto& player) { return player.home == area; });
}

struct Assets {
    std::array<int, 3> contested{};  // by Supremacy
    int deposits = 0;
    int capitals = 0;
    Units army;
};

Assets assets_of(const Ledger& l, PlayerId player) {
    Assets own;
    for (AreaId area = 0; area < l.map->size(); ++area) {
        if (l.board[area].owner == player) {
            ++own.contested[index_of(l.map->sea.contains(area) ? Supremacy::Sea : Supremacy::Land)];
            own.contested[index_of(Supremacy::Centres)] += l.board[area].centre ? 1 : 0;
            own.deposits += l.map->vk.contains(area) ? 1 : 0;
            own.capitals += is_home(l, area) ? 1 : 0;
            own.army += l.board[area].units;
        }
    }
    return own;
}

int income_of(const Ledger& l, PlayerId player) {
    const Assets own = assets_of(l, player);
    const AreaId home = l.players[player].home;
    const int at_home = home != kNoArea && l.board[home].owner == player ? 1 : 0;
    const int backed = std::min(own.contested[index_of(Supremacy::Centres)], own.deposits);
    return std::max(l.rules->minimum_income,
                    at_home * l.rules->capital_income + (own.capitals - at_home) * l.rules->captured_capital_income +
                        backed * l.rules->centre_income + l.players[player].played->production);
}

void open(Ledger& l, Phase phase) {
    l.phase = phase;
    l.produced.clear();
    l.new_centres.clear();
    l.attacked.clear();
    l.allowance = phase == Phase::Production ? income_of(l, l.turn())
                  : phase == Phase::Movement ? l.players[l.turn()].played->movement
                  : phase == Phase::Combat   ? l.players[l.turn()].played->combat
                                             : 0;
}

// Returns whether the game is over.
bool score(Ledger& l) {
    for (int contest = 0; contest < std::ssize(l.supremacy); ++contest) {
        std::map<int, std::set<PlayerId>> by_count;
        for (const PlayerId player : l.order) {
            by_count[assets_of(l, player).contested[contest]].insert(player);
        }
        const auto& [most, leaders] = *by_count.rbegin();
        PlayerId& holder = l.supremacy[contest];
        holder = leaders.size() == 1 ? *leaders.begin() : most > 0 && leaders.contains(holder) ? holder : kNobody;
    }
    bool over = l.rules->max_rounds > 0 && l.round >= l.rules->max_rounds;
    for (const PlayerId player : l.order) {
        const Assets own = assets_of(l, player);
        l.players[player].vp += own.capitals * l.rules->capital_vp +
                                std::count(l.supremacy.begin(), l.supremacy.end(), player) * l.rules->supremacy_vp +
                                (l.rules->vk_per_point > 0 ? own.deposits / l.rules->vk_per_point : 0);
        over = over || (l.players[player].vp >= l.rules->victory_vp && own.capitals > 0);
    }
    return over;
}

void end_round(Ledger& l) {
    l.turn_index = 0;
    open(l, score(l) ? Phase::Over : Phase::Cards);
    if (l.phase == Phase::Cards) {
        ++l.round;
        for (Ledger::Player& player : l.players) {
            if (!std::exchange(player.stand_in, false)) {
                l.discards.insert(*player.played);
            }
            player.played.reset();
        }
    }
}

UnitId next_casualty(const Ledger& l, const Units& units) {
    UnitId victim = kNoUnit;
    for (UnitId unit = 0; unit < l.rules->unit_count(); ++unit) {
        const UnitType& type = l.rules->units[unit];
        const bool exposed = units[unit] > 0 && (type.shielded_by == kNoUnit || units[type.shielded_by] == 0);
        victim = exposed && (victim == kNoUnit || type.cost > l.rules->units[victim].cost) ? unit : victim;
    }
    return victim;
}

void end_fight_if_decided(Ledger& l) {
    const Ledger::Fight fight = *l.fight;
    if (l.board[fight.to].units.empty()) {
        lift(l, fight.from, fight.attackers);
        put(l, fight.to, l.turn(), fight.attackers);
        l.fight.reset();
    } else if (fight.attackers.empty()) {
        l.fight.reset();
    }
}

// Each of these returns whether the action is allowed, and leaves the ledger spoilt if it is not.

bool enter(Ledger& l, PlayerId /*by*/, const Play& play) {
    for (PlayerId id = 0; id < std::ssize(l.players); ++id) {
        Ledger::Player& player = l.players[id];
        if (const std::optional<Card>& card = play.cards[id]) {
            player.stand_in = player.hand.empty() && l.drawn_from().empty();
            if (std::exchange(player.played, card) || !(player.stand_in       ? card == kBlankCard
                                                        : player.hand.empty() ? draw(l, *card)
                                                                              : take(player.hand, *card))) {
                return false;
            }
        }
    }
    if (std::all_of(l.players.begin(), l.players.end(), [](const auto& player) { return player.played; })) {
        const auto rank = [&](PlayerId id) {
            const Card& card = *l.players[id].played;
            return std::array{-card.combat, -card.movement, -card.stars, id};
        };
        std::sort(l.order.begin(), l.order.end(), [&](PlayerId a, PlayerId b) { return rank(a) < rank(b); });
        open(l, Phase::Production);
    }
    return true;
}

bool enter(Ledger& l, PlayerId by, const Buy& buy) {
    l.players[by].hand.insert(buy.card);
    return spend(l, Phase::Production, l.rules->card_cost) && draw(l, buy.card) &&
           std::ssize(l.players[by].hand) <= l.rules->hand_limit;
}

bool enter(Ledger& l, PlayerId by, const Build& build) {
    l.new_centres.insert(build.area);
    return spend(l, Phase::Production, l.rules->centre_cost) && l.board[build.area].owner == by &&
           l.map->land.contains(build.area) && !std::exchange(l.board[build.area].centre, true) &&
           std::count_if(l.board.begin(), l.board.end(), [](auto& area) { return area.centre; }) <=
               l.rules->centre_supply;
}

bool enter(Ledger& l, PlayerId by, const Produce& produce) {
    const Units army = assets_of(l, by).army + produce.units;
    Units ships;
    for (UnitId unit = 0; unit < l.rules->unit_count(); ++unit) {
        ships[unit] = l.rules->units[unit].terrain == Terrain::Sea ? produce.units[unit] : 0;
        if (army[unit] > l.rules->units[unit].supply) {
            return false;
        }
    }
    const bool launched = produce.to == kNoArea
                              ? ships.empty()
                              : !ships.empty() && l.map->sea.contains(produce.to) &&
                                    l.map->linked(produce.at, produce.to) && put(l, produce.to, by, ships);
    return launched && !produce.units.empty() && l.board[produce.at].owner == by && l.board[produce.at].centre &&
           !l.new_centres.contains(produce.at) &&
           (l.produced[produce.at] += produce.units.total()) <= l.rules->capacity &&
           spend(l, Phase::Production, sum_of(l, produce.units, &UnitType::cost)) &&
           put(l, produce.at, by, produce.units - ships);
}

bool enter(Ledger& l, PlayerId by, const Move& move) {
    const AreaSet& terrain = move.kind == MoveKind::Sea ? l.map->sea : l.map->land;
    const bool allowed = spend(l, Phase::Movement, 1) && has(l, by, move.force) && terrain.contains(move.force.from) &&
                         terrain.contains(move.to);
    lift(l, move.force.from, move.force.units);
    return allowed && put(l, move.to, by, move.force.units);
}

bool enter(Ledger& l, PlayerId by, const Attack& attack) {
    const AreaContents& target = l.board[attack.to];
    const bool truce = l.round <= l.rules->truce_rounds && (target.centre || l.map->vk.contains(attack.to));
    const bool locked = is_home(l, attack.to) && std::all_of(l.players.begin(), l.players.end(), [&](auto& player) {
                            return player.vp < l.rules->capital_lock;
                        });
    const bool quicker =
        sum_of(l, attack.force.units, &UnitType::initiative) > sum_of(l, target.units, &UnitType::initiative);
    l.fight = {attack.force.from, attack.to, attack.force.units, quicker && !is_home(l, attack.to)};
    return spend(l, Phase::Combat, 1) && has(l, by, attack.force) && l.map->land.contains(attack.force.from) &&
           l.map->land.contains(attack.to) && target.owner != by && target.owner != kNobody && !truce && !locked &&
           l.attacked.emplace(attack.force.from, attack.to).second;
}

bool enter(Ledger& l, PlayerId by, const Roll& roll) {
    Ledger::Fight& fight = *l.fight;
    if (by != l.roller() || roll.shot.hits > l.dice()) {
        return false;
    }
    const Units& victims = fight.attacker_rolls ? l.board[fight.to].units : fight.attackers;
    for (int hits = roll.shot.hits; hits > 0 && !victims.empty(); --hits) {
        const Units lost = Units::of(next_casualty(l, victims), 1);
        lift(l, fight.attacker_rolls ? fight.to : fight.from, lost);
        fight.attackers -= fight.attacker_rolls ? Units{} : lost;
    }
    fight.misses = roll.shot.hits == 0 ? fight.misses + 1 : 0;
    fight.retreats = {};
    const int own_dice = l.dice();
    fight.attacker_rolls = !fight.attacker_rolls;
    const int limit = l.rules->ceasefire_rolls;
    const bool ceasefire = limit > 0 ? fight.misses == limit : own_dice + l.dice() == 0;
    end_fight_if_decided(l);
    if (ceasefire) {
        l.fight.reset();
    }
    return true;
}

bool enter(Ledger& l, PlayerId by, const Retreat& retreat) {
    Ledger::Fight& fight = *l.fight;
    const Units one = Units::of(retreat.unit, 1);
    bool allowed = ++(by == l.turn() ? fight.retreats.attacker : fight.retreats.defender) <= l.rules->retreat_units;
    if (by == l.turn()) {
        allowed = allowed && one.within(fight.attackers) && retreat.to == fight.from;
        fight.attackers -= one;
    } else {
        allowed = allowed && by != kNeutral && has(l, by, {fight.to, one}) && l.map->land.contains(retreat.to) &&
                  put(l, retreat.to, by, one);
        lift(l, fight.to, one);
    }
    end_fight_if_decided(l);
    return allowed;
}

bool enter(Ledger& l, PlayerId /*by*/, const End& end) {
    if (end.what != Ending::Turn && word(end.what) != word(l.phase)) {
        return false;
    }
    if (end.what == Ending::Production || end.what == Ending::Movement) {
        open(l, end.what == Ending::Production ? Phase::Movement : Phase::Combat);
    } else if (++l.turn_index < std::ssize(l.order)) {
        open(l, Phase::Production);
    } else {
        end_round(l);
    }
    return true;
}

// The verbs of setup, and any that the model has yet to learn. It generates none of them.
template <class Body>
bool enter(Ledger& /*l*/, PlayerId /*by*/, const Body& /*body*/) {
    return false;
}

}  // namespace model
}  // namespace

Ledger::Ledger(const Scenario& setting)
    : rules(setting.rules), map(setting.map), pile(rules->deck.begin(), rules->deck.end()) {
    const Position& given = *setting.given;
    round = given.round;
    order = given.order;
    turn_index = static_cast<int>(std::find(order.begin(), order.end(), given.turn) - order.begin());
    turn_index = given.phase == Phase::Cards ? 0 : turn_index;
    supremacy = given.supremacy;
    board = given.board;
    for (const Seat& seat : given.seats) {
        Player player{{seat.hand.begin(), seat.hand.end()}, {}, !seat.card, seat.home, given.vp[players.size()]};
        for (const Card& card : seat.hand) {
            model::take(pile, card);
        }
        if (given.phase != Phase::Cards) {
            player.played = seat.card.value_or(kDefaultCard);
        }
        if (seat.card && !model::take(pile, *seat.card)) {
            player.stand_in = seat.card == kDefaultCard || seat.card == kBlankCard;
        }
        players.push_back(player);
    }
    model::open(*this, given.phase);
    allowance = given.allowance.value_or(allowance);
}

bool Ledger::knows(const Action& action) const {
    if (const auto* move = action.as<Move>()) {
        return move->kind <= MoveKind::Sea && map->linked(move->force.from, move->to);
    }
    if (const auto* attack = action.as<Attack>()) {
        return attack->kind == AttackKind::Land && map->linked(attack->force.from, attack->to);
    }
    if (const auto* retreat = action.as<Retreat>()) {
        return !fight || map->linked(fight->to, retreat->to);
    }
    const auto* roll = action.as<Roll>();
    return roll == nullptr || (!roll->reply && !roll->shot.kill);
}

bool Ledger::enter(const Action& action) {
    const bool of_a_fight = action.verb() == Verb::Roll || action.verb() == Verb::Retreat;
    const bool in_its_place = phase == Phase::Cards ? action.verb() == Verb::Play
                              : fight               ? of_a_fight
                                                    : phase != Phase::Over && !of_a_fight && action.by == turn();
    Ledger after = *this;
    if (!in_its_place ||
        !std::visit([&](const auto& body) { return model::enter(after, action.by, body); }, action.body)) {
        return false;
    }
    *this = std::move(after);
    return true;
}

int Ledger::dice() const {
    const AreaContents& target = board[fight->to];
    return fight->attacker_rolls
               ? model::sum_of(*this, fight->attackers, &UnitType::dice)
               : model::sum_of(*this, target.units, &UnitType::dice) + (target.centre ? rules->centre_dice : 0);
}

}  // namespace dust
