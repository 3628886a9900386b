#include "checkers/fuzz/near_miss.hpp"

#include <algorithm>

#include "checkers/sample/sampler.hpp"
#include "engine/engine.hpp"
#include "engine/holdings.hpp"
#include "engine/queries.hpp"
#include "engine/routes.hpp"

namespace dust {
namespace {

class NearMissMaker {
public:
    NearMissMaker(const Game& game, const State& state, Random& random) : game_(game), state_(state), random_(random) {}

    // Changes one field.
    void alter_one(Action& action) {
        origin_ = origin_of(action);
        std::visit(
            [&]<class Body>(Body& body) {
                // No step could say that a move from several origins is anything but strategic.
                const bool joined = action.verb() == Verb::Move && !action.as<Move>()->force.more.empty();
                int skipped = joined ? 0 : random_.below(kFieldCount<Body>);
                for_each_field(body, [&](const auto& field, auto& value) {
                    if (skipped-- == 0) {
                        alter(field, value);
                    }
                });
            },
            action.body);
    }

    // The actions that `legal` withholds are the ones that a legal action seldom resembles.
    Action invent(Verb verb) {
        if (verb == Verb::Retreat && state_.battle) {
            return invent_retreat();
        }
        if (verb == Verb::Use) {
            return invent_use();
        }
        origin_ = kNoArea;
        return {info(verb).has_actor ? default_actor(state_) : kNobody, with_blank(verb, [&](auto body) {
                    for_each_field(body, [&]<class Kind>(const Kind& field, auto& value) {
                        if constexpr (std::is_same_v<Kind, KindField>) {
                            value = default_kind(field, game_.map(), body);
                        } else {
                            invent(field, value);
                        }
                    });
                    return ActionBody(std::move(body));
                })};
    }

    // One that a player chooses, where there is any.
    Verb verb_of_this_phase() const {
        std::array<Verb, kVerbs.size()> verbs{Verb::End};
        int count = 0;
        for (const VerbInfo& verb : kVerbs) {
            if (verb.phases.contains(state_.phase) && verb.in_battle == state_.battle.has_value() &&
                verb.verb != Verb::End && verb.verb != Verb::Roll) {
                verbs[count++] = verb.verb;
            }
        }
        if (!game_.optional_actions().empty() || !game_.compulsory_actions().empty()) {
            verbs[count++] = Verb::Use;
        }
        return verbs[random_.below(count)];
    }

    template <class Enum>
    Enum any() const {
        return static_cast<Enum>(
            random_.below(std::is_same_v<Enum, AttackKind> ? kDeclaredAttackKinds : kWords<Enum>.size()));
    }
    PlayerId any_player() const { return random_.below(game_.player_count()); }

private:
    void alter(const AreaField& /*field*/, AreaId& area) const {
        switch (random_.below(6)) {
            case 0: area = any_of(game_.map().capitals); break;
            case 1: area = random_.one_in(2) ? any_area() : own_area(); break;
            case 2: area = near(near(area)); break;
            case 3: area = near(area); break;
            default: area = near(origin_ != kNoArea ? origin_ : area);
        }
    }
    void alter(OptionalAreaField field, AreaId& area) const {
        alter(AreaField{field}, area);
        area = random_.one_in(6) ? kNoArea : area;
    }
    void alter(OriginField /*field*/, AreaId& area) const { area = own_area(); }
    void alter(UnitField /*field*/, UnitId& unit) const { unit = any_unit(); }
    void alter(UnitsField /*field*/, Units& units) const { alter(units); }
    void alter(NumberField /*field*/, int& number) const {
        number = random_.one_in(4) ? 0 : std::min(number + random_.between(1, 8), kMaxCount);
    }
    void alter(DrawnCardField /*field*/, Card& card) const { card = any_card(); }
    template <class Enum>
    void alter(const KeywordField& /*field*/, Enum& value) const {
        value = any<Enum>();
    }

    void alter(ForceField /*field*/, Force& force) const {
        if (random_.one_in(2)) {
            force.from = near(force.from);
        } else {
            alter(force.units);
        }
    }
    void alter(ForceField field, JoinedForce& force) const {
        force.more.empty() ? alter(field, force[0]) : alter(force[random_.below(force.size())].units);
    }

    void alter(HandsField /*field*/, PerPlayer<std::vector<Card>>& hands) const {
        std::vector<Card>& hand = hands[any_player()];
        hand.resize(hand.empty() ? 0 : hand.size() - random_.below(2));
        if (random_.one_in(2)) {
            hand.push_back(any_card());
        }
    }
    void alter(PlayedCardsField /*field*/, PerPlayer<std::optional<Card>>& cards) const {
        cards[any_player()] = any_card();
    }

    void alter(ShotsField /*field*/, Roll& roll) const {
        Shot& shot = roll.reply && random_.one_in(2) ? *roll.reply : roll.shot;
        switch (random_.below(5)) {
            case 0: roll.reply = roll.reply ? std::nullopt : std::optional(Shot{}); break;
            case 1: shot = {std::min(shot.hits + random_.between(1, 3), kMaxCount)}; break;
            case 2: alter(shot.kill ? *shot.kill : shot.kill.emplace()); break;
            default: shot = {1, Units::of(any_unit(), 1)};
        }
    }

    void alter(UseField /*field*/, Use& use) const {
        if (const std::vector<Take>& takes = game_.new_action(use.rule).takes; !takes.empty()) {
            const int changed = random_.below(static_cast<int>(takes.size()));
            use.values[changed] = any_value(takes[changed]);
        }
    }

    FieldValue any_value(const Take& take) const {
        switch (take.kind) {
            case TakeKind::Area: return {take.kind, random_.one_in(2) ? any_area() : own_area()};
            case TakeKind::Player: return {take.kind, any_player()};
            case TakeKind::Unit: return {take.kind, any_unit()};
            case TakeKind::Number:
                return {take.kind, std::clamp(random_.between(take.least - 1, take.most + 1), -kMaxCount, kMaxCount)};
            default: return {take.kind, 0, any_card()};
        }
    }

    Action invent_use() const {
        const std::vector<Rule>& actions =
            game_.compulsory_actions().empty() || (!game_.optional_actions().empty() && random_.one_in(2))
                ? game_.optional_actions()
                : game_.compulsory_actions();
        if (actions.empty()) {
            return {default_actor(state_), End{Ending::Turn}};
        }
        Use use{actions[random_.below(static_cast<int>(actions.size()))]};
        const NewAction& action = game_.new_action(use.rule);
        std::transform(action.takes.begin(), action.takes.end(), use.values.begin(),
                       [&](const Take& take) { return any_value(take); });
        return {action.by == TakenBy::Chance || random_.one_in(2) ? default_actor(game_, state_, use) : any_player(),
                use};
    }

    void alter(Units& units) const {
        if (random_.one_in(8)) {
            units = {};
            return;
        }
        const UnitId unit = random_.one_in(2) && !units.empty() ? units.first_beyond({}) : any_unit();
        units[unit] = std::min(units[unit] + (random_.one_in(4) ? game_.rules().capacity : 1), kMaxCount);
    }

    void invent(AreaField /*field*/, AreaId& area) const {
        area = origin_ != kNoArea                                          ? target_from(origin_)
               : state_.phase == Phase::ClaimCapital && !random_.one_in(4) ? any_of(game_.map().capitals)
               : random_.one_in(is_placing_phase(state_.phase) ? 2 : 8)    ? any_area()
                                                                           : own_area();
    }
    static void invent(OptionalAreaField /*field*/, AreaId& /*area*/) {}
    void invent(OriginField /*field*/, AreaId& area) {
        const AreaSet centres = areas_with_centres(game_, state_) & held_by(game_, state_, state_.turn());
        origin_ = area = centres.empty() ? own_area() : any_of(centres);
    }
    void invent(ForceField /*field*/, Force& force) {
        origin_ = random_.one_in(4) ? any_of(game_.map().sea) : own_area();
        force = {origin_, state_.units(origin_)};
    }
    void invent(UnitsField /*field*/, Units& units) const { units = Units::of(any_unit(), 1); }
    void invent(DrawnCardField /*field*/, Card& card) const { card = nth_card(game_, state_, drawing_zone(state_), 0); }
    // For the other kinds, a blank value that is altered will do.
    template <class Kind, class T>
    requires(!std::is_same_v<Kind, ForceField>) void invent(const Kind& field, T& value) const { alter(field, value); }

    Action invent_retreat() const {
        const Side side = kSides[random_.below(2)];
        const AreaSet shores = reach_by_sea_route(game_, state_, state_.battle->players.defender, state_.battle->to);
        const AreaId to = side == Side::Attacker ? kNoArea
                          : random_.one_in(4)    ? near(state_.battle->to)
                                                 : any_of(shores);
        const UnitId there = state_.units_in_battle(side).first_beyond({});
        return {state_.battle->players[side], Retreat{there, to}};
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
    // Few seas are out of reach, so chance alone would hardly pick one.
    AreaId target_from(AreaId origin) const {
        const bool blocked = game_.map().sea.contains(origin) && random_.one_in(2);
        return blocked ? any_of(game_.map().sea - reach_by_sea(game_, state_, state_.turn(), origin)) : near(origin);
    }
    AreaId own_area() const { return any_of(held_by(game_, state_, state_.turn())); }

    const Game& game_;
    const State& state_;
    Random& random_;
    AreaId origin_ = kNoArea;  // of the action at hand
};

}  // namespace

Action near_miss(const Game& game, const State& state, Action legal_action, Random& random) {
    NearMissMaker maker(game, state, random);
    // What a permit might have allowed.
    if (game.permits(legal_action.verb()) && random.one_in(3)) {
        return Sampler(game, {}, random).of_kind(state, kind_of(legal_action)).value_or(legal_action);
    }
    const int way = random.below(16);
    if (way <= 5) {
        return maker.invent(way == 0 ? maker.any<Verb>() : maker.verb_of_this_phase());
    }
    if (way == 6 && legal_action.by != kNobody) {
        legal_action.by = maker.any_player();
    } else {
        maker.alter_one(legal_action);
    }
    return legal_action;
}

bool is_offered(const Game& game, const State& state, const Action& action, Options& buffer) {
    const auto* move = action.as<Move>();
    legal(game, state, {kind_of(action), move != nullptr && !move->force.more.empty() ? kNoArea : origin_of(action)},
          buffer);
    return offers(game, state, buffer, action);
}

}  // namespace dust
