#include "checkers/sample/sampler.hpp"

#include <numeric>
#include <utility>

#include "checkers/replay/resolve.hpp"
#include "engine/allowed.hpp"
#include "engine/enumerate.hpp"
#include "engine/holdings.hpp"
#include "engine/house_values.hpp"
#include "engine/queries.hpp"
#include "engine/waivers.hpp"

namespace dust {
namespace {

Terrain origin_terrain(ActionKind kind) {
    return is_attack(kind) ? terrain_of(attack_kind(kind), Side::Attacker) : terrain_of(move_kind(kind));
}

// A small number is allowed more often than a large one, and a first area is more often the actor's own than not.
void keep_the_likely(const State& state, PlayerId actor, std::size_t field, std::vector<FieldValue>& values,
                     Random& random) {
    constexpr std::size_t kLongRange = 6;
    if (values.front().kind == TakeKind::Number && values.size() > kLongRange) {
        values.resize(2);
    } else if (values.front().kind == TakeKind::Area && field == 0 && !random.one_in(4)) {
        const auto others = std::remove_if(values.begin(), values.end(),
                                           [&](const FieldValue& area) { return state.owner(area.number) != actor; });
        values.erase(others == values.begin() ? values.end() : others, values.end());
    }
}

}  // namespace

std::optional<Action> Sampler::next(const State& state) {
    constexpr int kMostTries = 24;
    constexpr int kMostExtrasInARow = 32;
    passed_over_.reset();
    if (anything_is_due(game_, state)) {
        return new_action(state, true);
    }
    const int extras = std::exchange(extras_in_a_row_, 0);
    const bool with_extras = extras < kMostExtrasInARow;
    unsigned kinds =
        possible_kinds(game_, state, {.with_permits = with_extras}) & ~(with_extras ? 0 : bit_of(ActionKind::Use));
    for (int tries = 0; tries < kMostTries && kinds != 0; ++tries) {
        const ActionKind kind = pick_kind(kinds);
        std::optional<Action> action = kind == ActionKind::Use ? std::nullopt : of_kind(state, kind, false);
        const bool seeks_permit = with_extras && game_.permits(verb_of(kind)) && (!action || random_.one_in(3));
        if (kind == ActionKind::Use || seeks_permit) {
            if (std::optional<Action> extra = seeks_permit ? permitted(state, kind) : new_action(state, false)) {
                extras_in_a_row_ = extras + 1;
                return extra;
            }
        }
        if (!action) {
            kinds &= ~bit_of(kind);
        } else if (!is_forbidden(game_, state, *action)) {
            return action;
        } else {
            passed_over_ = std::move(action);
        }
    }
    return anything(state);
}

std::optional<Action> Sampler::of_kind(const State& state, ActionKind kind, bool with_permits) {
    if (!find_options(state, kind, with_permits)) {
        return std::nullopt;
    }
    return filled(state, options_[random_.below(static_cast<int>(options_.size()))]);
}

Action Sampler::filled(const State& state, const Option& option) {
    return with_blank(verb_of(option.kind), [&]<class Body>(Body body) {
        fill(body, state, option);
        return Action{Body::kInfo.has_actor ? option.by : kNobody, std::move(body)};
    });
}

// A permit widens an option to far more than it allows. Most are for one type of unit, or for a place near by.
std::optional<Action> Sampler::permitted(const State& state, ActionKind kind) {
    constexpr int kMostTries = 6;
    for (int tries = 0; tries < kMostTries && (tries % 2 != 0 || find_options(state, kind, true)); ++tries) {
        Option& widened = options_[random_.below(static_cast<int>(options_.size()))];
        const Option whole = widened;
        if (!whole.units.empty() && random_.one_in(2)) {
            const UnitId unit = pick_unit(whole.units);
            widened.units = Units::of(unit, whole.units[unit]);
        }
        if (whole.from != kNoArea && random_.one_in(2)) {
            AreaSet close = game_.map().links(whole.from);
            for (const AreaId neighbour : game_.map().links(whole.from)) {
                close |= game_.map().links(neighbour);
            }
            widened.areas = (close &= whole.areas).empty() ? whole.areas : close;
        }
        Action action = filled(state, widened);
        widened = whole;
        if (!permits_used(game_, state, action).empty() && !is_forbidden(game_, state, action)) {
            return action;
        }
    }
    return std::nullopt;
}

std::optional<Action> Sampler::new_action(const State& state, bool due) {
    // Only a game that favours new actions pays for trying each of them.
    const int kind = index_of(ActionKind::Use);
    const int most_tries = style_.weights[kind] > PlayStyle::even_weights()[kind] ? kMaxCount : 2;
    legal(game_, state, {ActionKind::Use}, options_);
    for (int tries = 0; tries < most_tries && !options_.empty(); ++tries) {
        const auto option = options_.begin() + random_.below(static_cast<int>(options_.size()));
        if (std::optional<Action> action = allowed_filling(state, *option, due)) {
            return action;
        }
        options_.erase(option);
    }
    return std::nullopt;
}

// It goes through the fillings in a scattered order. Most searches stop early, so that an action whose `when` is
// nearly always false costs little. A few go to the end, so that one whose `when` is narrow is still taken.
std::optional<Action> Sampler::allowed_filling(const State& state, const Option& option, bool due) {
    constexpr int kFewTries = 4;
    const std::vector<Take>& takes = game_.new_action(option.rule).takes;
    std::array<std::vector<FieldValue>, kMaxTakes> values;
    const bool likely_only = !due && !random_.one_in(4);
    int count = 1;
    for (std::size_t field = 0; field < takes.size(); ++field) {
        values[field] = values_for(game_, state, takes[field], option.by);
        if (likely_only) {
            keep_the_likely(state, option.by, field, values[field], random_);
        }
        count *= static_cast<int>(values[field].size());
    }
    int stride = random_.between(1, count);
    while (std::gcd(stride, count) != 1) {
        ++stride;
    }
    Action action{option.by, Use{option.rule}};
    int left = due || random_.below(count) < 2 * kFewTries ? count : kFewTries;
    for (int index = random_.below(count); left > 0; --left, index = (index + stride) % count) {
        for (std::size_t field = 0, rest = index; field < takes.size(); rest /= values[field++].size()) {
            std::get<Use>(action.body).values[field] = values[field][rest % values[field].size()];
        }
        if (!is_forbidden(game_, state, action)) {
            return action;
        }
    }
    return std::nullopt;
}

ActionKind Sampler::pick_kind(unsigned kinds) {
    int total = 0;
    for (unsigned rest = kinds; rest != 0; rest &= rest - 1) {
        total += style_.weights[std::countr_zero(rest)];
    }
    int ticket = random_.below(total);
    for (unsigned rest = kinds; rest != 0; rest &= rest - 1) {
        if ((ticket -= style_.weights[std::countr_zero(rest)]) < 0) {
            return static_cast<ActionKind>(std::countr_zero(rest));
        }
    }
    return static_cast<ActionKind>(std::countr_zero(kinds));
}

// The last resort, where house rules forbid nearly everything.
std::optional<Action> Sampler::anything(const State& state) {
    legal(game_, state, {}, options_);
    return find_allowed(game_, state, options_).action;
}

// Asking about one origin at a time saves a flood fill from each of the others.
bool Sampler::find_options(const State& state, ActionKind kind, bool with_permits) {
    constexpr int kOriginsTried = 4;
    if ((!is_move(kind) && !is_attack(kind)) || kind == ActionKind::StrategicMove) {
        legal(game_, state, {kind, kNoArea, with_permits}, options_);
        return !options_.empty();
    }
    AreaSet origins = held_by(game_, state, state.turn());
    origins &= game_.map().all(origin_terrain(kind));
    for (int tries = 0; tries < kOriginsTried && !origins.empty(); ++tries) {
        const AreaId from = pick_area(origins);
        legal(game_, state, {kind, from, with_permits}, options_);
        if (!options_.empty()) {
            return true;
        }
        origins.erase(from);
    }
    return false;
}

template <class Body>
void Sampler::fill(Body& body, const State& state, const Option& option) {
    for_each_field(body,
                   Overloaded{[&](const AreaField&, AreaId& area) {
                                  area = option.from == kNoArea ? pick_area(option.areas) : pick_target(state, option);
                              },
                              [&](OriginField, AreaId& area) { area = option.from; },
                              [&](UnitField, UnitId& unit) { unit = pick_unit(option.units); },
                              [&](UnitsField, Units& units) { units = pick_units(option); },
                              [&](NumberField, int& number) { number = random_.between(1, option.most); },
                              [&](DrawnCardField, Card& card) { card = pick_card(state, option.zone); },
                              [&](ForceField, Force& force) {
                                  force = {option.from, pick_units(option)};
                              },
                              [&](KeywordField, Ending& what) {
                                  what = option.kind == ActionKind::EndTurn ? Ending::Turn : ending_of(state.phase);
                              },
                              [&]<class Enum>(KindField, Enum& kind) { kind = kind_within_verb<Enum>(option.kind); }});
}

void Sampler::fill(Deal& deal, const State& state, const Option& /*option*/) {
    deal = std::get<Deal>(random_action(game_, state, Verb::Deal, random_).body);
}

void Sampler::fill(Play& play, const State& state, const Option& option) {
    if (!game_.forbids(Verb::Play) && random_.one_in(4)) {
        play = std::get<Play>(random_action(game_, state, Verb::Play, random_).body);
    } else {
        play.cards[option.by] = pick_card(state, option.zone);
    }
}

void Sampler::fill(Roll& roll, const State& state, const Option& option) {
    roll.shot = fill_shot(state, option, state.battle->roller());
    if (state.battle->to_roll == Side::Both) {
        roll.reply = fill_shot(state, option, Side::Defender);
    }
}

void Sampler::fill(Produce& produce, const State& state, const Option& option) {
    produce.at = option.from;
    Units stock = option.units;
    int points = state.points;
    const UnitId favourite = style_.favourite_unit % game_.unit_count();
    for (int left = style_.all_in ? option.most : random_.between(1, option.most); left > 0 && !stock.empty();) {
        const UnitId unit = style_.favourite_unit >= 0 && stock[favourite] > 0 ? favourite : pick_unit(stock);
        if (const int cost = price(game_, state, option.by, unit); cost > points) {
            stock[unit] = 0;
        } else {
            points -= cost;
            ++produce.units[unit];
            --stock[unit];
            --left;
        }
    }
    produce.to = game_.only(produce.units, Terrain::Sea).empty() ? kNoArea : pick_area(option.areas);
}

void Sampler::fill(Move& move, const State& state, const Option& option) {
    fill<Move>(move, state, option);
    for (const Option& other : options_) {
        if (move.kind == MoveKind::Strategic && &other != &option && other.areas.contains(move.to) &&
            random_.one_in(2)) {
            move.force.more.push_back({other.from, pick_units(other)});
        }
    }
}

// A retreat by sea is seldom possible, so it is preferred when it is.
void Sampler::fill(Retreat& retreat, const State& state, const Option& option) {
    const AreaSet overseas = option.areas - game_.map().links(state.battle->to);
    retreat = {pick_unit(option.units), pick_area(overseas.empty() || random_.one_in(4) ? option.areas : overseas)};
}

void Sampler::fill(Use& use, const State& state, const Option& option) {
    use.rule = option.rule;
    const std::vector<Take>& takes = game_.new_action(use.rule).takes;
    for (std::size_t i = 0; i < takes.size(); ++i) {
        const std::vector<FieldValue> values = values_for(game_, state, takes[i], option.by);
        use.values[i] =
            values.empty() ? FieldValue{takes[i].kind} : values[random_.below(static_cast<int>(values.size()))];
    }
}

Shot Sampler::fill_shot(const State& state, const Option& option, Side side) {
    constexpr int kMostDiceRolled = 1'000;
    const auto [least, dice] = option.hits[side];
    Shot shot;
    if (style_.luck == Luck::Wild || dice > kMostDiceRolled) {
        shot.hits = random_.between(0, std::min(dice, kMaxCount));
    } else if (style_.luck == Luck::Fair || random_.one_in(2)) {
        shot.hits = random_hits(game_, state, side, random_);
    }
    shot.hits = std::max(shot.hits, least);
    if (shot.hits > 0 && random_.one_in(2)) {
        Units standing = state.units_in_battle(opposite(side));
        Units& kill = shot.kill.emplace();
        for (int left = std::min(shot.hits, standing.total()); left > 0; --left) {
            Units exposed = standing;
            for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
                exposed[unit] = is_shielded(game_, state.battle->kind, standing, unit) ? 0 : standing[unit];
            }
            const UnitId unit = pick_unit(exposed);
            ++kill[unit];
            --standing[unit];
        }
    }
    return shot;
}

Card Sampler::pick_card(const State& state, Zone zone) {
    return nth_card(game_, state, zone, random_.below(state.size(zone)));
}

// A capital, or else a neighbour of one, is the first choice of a game that storms them.
AreaId Sampler::pick_target(const State& state, const Option& option) {
    if (style_.storms_capitals && !random_.one_in(4)) {
        AreaSet wanted;
        for (const AreaId capital : game_.map().capitals) {
            if (state.owner(capital) != option.by && option.areas.contains(capital)) {
                return capital;
            }
            if (state.owner(capital) != option.by) {
                wanted |= game_.map().links(capital);
            }
        }
        if (!(wanted &= option.areas).empty()) {
            return pick_area(wanted);
        }
    }
    return pick_area(option.areas);
}

// Each type that is there is as likely as another.
UnitId Sampler::pick_unit(const Units& units) {
    std::array<UnitId, kMaxUnitTypes> there{};
    int count = 0;
    for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
        there[count] = unit;
        count += units[unit] > 0 ? 1 : 0;
    }
    return there[random_.below(count)];
}

Units Sampler::pick_units(const Option& option) {
    Units chosen = option.units;
    if (!style_.all_in || random_.one_in(4)) {
        for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
            chosen[unit] = chosen[unit] > 0 ? random_.between(0, chosen[unit]) : 0;
        }
    }
    while (chosen.total() > option.most) {
        --chosen[pick_unit(chosen)];
    }
    return chosen.empty() ? Units::of(pick_unit(option.units), 1) : chosen;
}

}  // namespace dust
