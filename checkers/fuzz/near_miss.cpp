#include "checkers/fuzz/near_miss.hpp"

#include "engine/holdings.hpp"
#include "engine/queries.hpp"
#include "engine/routes.hpp"

namespace dust {
namespace {

class NearMissMaker {
public:
    NearMissMaker(const Game& game, const State& state, Random& random) : game_(game), state_(state), random_(random) {}

    void operator()(Deal& deal) const {
        std::vector<Card>& hand = deal.hands[any_player()];
        hand.resize(hand.empty() ? 0 : hand.size() - random_.below(2));
        if (random_.one_in(2)) {
            hand.push_back(any_card());
        }
    }
    void operator()(Play& play) const { play.cards[any_player()] = any_card(); }
    void operator()(Claim& claim) const { claim.area = random_.one_in(2) ? any_of(game_.map().capitals) : any_area(); }
    void operator()(Build& build) const { build.area = random_.one_in(2) ? own_area() : near(build.area); }
    void operator()(Produce& produce) const {
        switch (random_.below(4)) {
            case 0: produce.at = own_area(); break;
            case 1: produce.to = random_.one_in(4) ? kNoArea : near(produce.at); break;
            default: alter(produce.units);
        }
    }
    void operator()(Buy& buy) const { buy.card = any_card(); }
    void operator()(Move& move) const {
        if (move.force.more.empty()) {
            alter_route(move);
        } else {
            alter(move.force[random_.below(move.force.size())].units);
        }
    }
    void operator()(Attack& attack) const { alter_route(attack); }
    void operator()(Roll& roll) const {
        Shot& shot = roll.reply && random_.one_in(2) ? *roll.reply : roll.shot;
        switch (random_.below(5)) {
            case 0: roll.reply = roll.reply ? std::nullopt : std::optional(Shot{}); break;
            case 1: shot = {std::min(shot.hits + random_.between(1, 3), kMaxCount)}; break;
            case 2: alter(shot.kill ? *shot.kill : shot.kill.emplace()); break;
            default: shot = {1, Units::of(any_unit(), 1)};
        }
    }
    void operator()(Retreat& retreat) const {
        if (random_.one_in(2)) {
            retreat.unit = any_unit();
        } else {
            retreat.to = random_.one_in(8) ? kNoArea : near(near(retreat.to));
        }
    }
    void operator()(End& end) const { end.what = any<Ending>(); }

    // The actions that `legal` withholds are the ones that a legal action seldom resembles.
    Action invent(Verb verb) const {
        const PlayerId by = default_actor(state_);
        const AreaId from = own_area();
        const AreaId to = near(from);
        const Force force{from, state_.units(from)};
        switch (verb) {
            case Verb::Claim: return {by, Claim{any_area()}};
            case Verb::Build: return {by, Build{from}};
            case Verb::Produce: return {by, Produce{centre_or(from), Units::of(any_unit(), 1)}};
            case Verb::Buy: return {by, Buy{nth_card(game_, state_, drawing_zone(state_), 0)}};
            case Verb::Move: return {by, Move{default_kind(game_.map(), Move{{}, force}), force, to}};
            case Verb::Attack: return {by, Attack{default_kind(game_.map(), Attack{{}, force, to}), force, to}};
            case Verb::Retreat: return invent_retreat();
            case Verb::Roll: return {by, Roll{}};
            default: return {by, End{any<Ending>()}};
        }
    }

    Verb verb_of_this_phase() const {
        if (state_.battle) {
            return Verb::Retreat;
        }
        if (is_spending_phase(state_.phase)) {
            return static_cast<Verb>(random_.between(index_of(Verb::Build), index_of(Verb::Buy)));
        }
        return state_.phase == Phase::Movement ? Verb::Move
               : state_.phase == Phase::Combat ? Verb::Attack
                                               : Verb::Claim;
    }

    template <class Enum>
    Enum any() const {
        return static_cast<Enum>(random_.below(kWords<Enum>.size()));
    }
    PlayerId any_player() const { return random_.below(game_.player_count()); }

private:
    Action invent_retreat() const {
        if (!state_.battle) {
            return {default_actor(state_), Retreat{any_unit()}};
        }
        const Side side = kSides[random_.below(2)];
        const AreaSet shores = reach_by_sea_route(game_, state_, state_.battle->players.defender, state_.battle->to);
        const AreaId to = side == Side::Attacker ? kNoArea
                          : random_.one_in(4)    ? near(state_.battle->to)
                                                 : any_of(shores);
        const UnitId there = state_.units_in_battle(side).first_beyond({});
        return {state_.battle->players[side], Retreat{there, to}};
    }

    template <class MoveOrAttack>
    void alter_route(MoveOrAttack& action) const {
        switch (random_.below(5)) {
            case 0: action.kind = any<decltype(action.kind)>(); break;
            case 1: action.force.from = near(action.force.from); break;
            case 2: alter(action.force.units); break;
            case 3: action.to = random_.one_in(2) ? any_of(game_.map().capitals) : any_area(); break;
            default: action.to = near(random_.one_in(2) ? action.to : action.force.from);
        }
    }

    void alter(Units& units) const {
        if (random_.one_in(8)) {
            units = {};
            return;
        }
        const UnitId unit = random_.one_in(2) && !units.empty() ? units.first_beyond({}) : any_unit();
        units[unit] = std::min(units[unit] + (random_.one_in(4) ? game_.rules().capacity : 1), kMaxCount);
    }

    UnitId any_unit() const { return random_.below(game_.unit_count()); }
    Card any_card() const {
        return game_.card_count() == 0 ? kBlankCard : game_.card(random_.below(game_.card_count()));
    }
    AreaId any_area() const { return random_.below(game_.area_count()); }
    AreaId any_of(const AreaSet& areas) const {
        return areas.empty() ? any_area() : areas.nth(random_.below(areas.size()));
    }
    AreaId near(AreaId area) const { return area == kNoArea ? any_area() : any_of(game_.map().links(area)); }
    AreaId own_area() const { return any_of(held_by(game_, state_, state_.turn())); }
    AreaId centre_or(AreaId area) const {
        const AreaSet centres = areas_with_centres(game_, state_) & held_by(game_, state_, state_.turn());
        return centres.empty() ? area : any_of(centres);
    }

    const Game& game_;
    const State& state_;
    Random& random_;
};

}  // namespace

Action near_miss(const Game& game, const State& state, Action legal_action, Random& random) {
    const NearMissMaker maker(game, state, random);
    const int way = random.below(16);
    if (way == 0) {
        return maker.invent(maker.any<Verb>());
    }
    if (way <= 5) {
        return maker.invent(maker.verb_of_this_phase());
    }
    if (way == 6 && legal_action.by != kNobody) {
        legal_action.by = maker.any_player();
    } else {
        std::visit(maker, legal_action.body);
    }
    return legal_action;
}

bool is_offered(const Game& game, const State& state, const Action& action, Options& buffer) {
    Scope scope{kind_of(action)};
    if (const auto* move = action.as<Move>(); move != nullptr && move->force.more.empty()) {
        scope.from = move->force.from;
    } else if (const auto* attack = action.as<Attack>()) {
        scope.from = attack->force.from;
    }
    legal(game, state, scope, buffer);
    return offers(game, state, buffer, action);
}

}  // namespace dust
