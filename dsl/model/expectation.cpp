#include "dsl/model/expectation.hpp"

#include <numeric>

#include "engine/holdings.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

template <class T>
Value number(T value) {
    return static_cast<std::int64_t>(value);
}

Value observe_battle(const Game& game, const State& state, Field field, int subject) {
    if (!state.battle) {
        return NoBattle{};
    }
    const Battle& battle = *state.battle;
    const Side side = subject == kNoSubject ? battle.roller() : static_cast<Side>(subject);
    switch (field) {
        case Field::BattleKind: return number(battle.kind);
        case Field::BattleFrom: return number(battle.from);
        case Field::BattleTo: return number(battle.to);
        case Field::ToRoll: return number(battle.to_roll);
        case Field::Dice: return number(dice_of(game, state, side));
        case Field::HitChance: {
            const int faces = hit_faces(game, state, side);
            const int common = std::gcd(faces, game.rules().die_sides);
            return Fraction{faces / common, game.rules().die_sides / common};
        }
        case Field::Misses: return number(battle.ceasefire_count());
        case Field::Attackers: return battle.attackers;
        default: return state.units(battle.to);
    }
}

std::vector<PlayerId> winners(const Game& game, const State& state) {
    std::vector<PlayerId> players;
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (state.winner[player]) {
            players.push_back(player);
        }
    }
    return players;
}

// The subjects for which a snapshot states a field.
std::vector<int> subjects_of(const Game& game, const State& state, Field field) {
    const auto up_to = [](int count) {
        std::vector<int> subjects(count);
        std::iota(subjects.begin(), subjects.end(), 0);
        return subjects;
    };
    const bool of_battle = field > Field::BattleOpen && field <= Field::Defenders;
    if (field == Field::HandSize || (state.battle ? field == Field::BattleOpen : of_battle)) {
        return {};
    }
    if (field >= Field::Card && field <= Field::Vp) {
        return up_to(game.player_count());
    }
    if (field == Field::Occupants || field == Field::Centre) {
        std::vector<int> areas = up_to(game.area_count());
        std::erase_if(areas, [&](AreaId area) { return field == Field::Centre && !state.has_centre(area); });
        return areas;
    }
    if ((field == Field::Dice || field == Field::HitChance) && state.battle->to_roll == Side::Both) {
        return up_to(kSides.size());
    }
    return field == Field::Supremacy ? up_to(kSupremacies.size()) : std::vector{kNoSubject};
}

}  // namespace

Value observe(const Game& game, const State& state, Field field, int subject) {
    switch (field) {
        case Field::Round: return number(state.round);
        case Field::Phase: return number(state.phase);
        case Field::Order: return std::vector(state.order.begin(), state.order.begin() + game.player_count());
        case Field::Turn: return number(state.turn());
        case Field::Points: return number(state.points);
        case Field::MovesLeft: return number(state.moves_left);
        case Field::AttacksLeft: return number(state.attacks_left);
        case Field::Card: return std::vector<Card>(state.played[subject] ? 1 : 0, state.card_of(subject));
        case Field::Hand: return cards_in(game, state, hand_of(subject));
        case Field::HandSize: return number(state.size(hand_of(subject)));
        case Field::Home: return number(state.home[subject]);
        case Field::CapitalTokens: return number(holdings(game, state, subject).capitals);
        case Field::VkTokens: return number(holdings(game, state, subject).vk);
        case Field::Vp: return number(state.vp[subject]);
        case Field::Supremacy: return number(state.supremacy[subject]);
        case Field::Occupants: return AreaContents{state.owner(subject), state.units(subject)};
        case Field::Centre: return number(state.has_centre(subject));
        case Field::BattleOpen: return number(state.battle.has_value());
        case Field::Outcome: return number(state.outcome);
        case Field::Winners: return winners(game, state);
        default: return observe_battle(game, state, field, subject);
    }
}

Expectation snapshot(const Game& game, const State& state) {
    Expectation whole;
    for (int index = 0; index <= index_of(Field::Winners); ++index) {
        const auto field = static_cast<Field>(index);
        for (const int subject : subjects_of(game, state, field)) {
            whole.statements.push_back({field, subject, observe(game, state, field, subject)});
        }
    }
    return whole;
}

}  // namespace dust
