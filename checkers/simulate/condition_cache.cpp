#include "checkers/simulate/condition_cache.hpp"

#include "checkers/random.hpp"
#include "checkers/simulate/mentions.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

bool adjusts_battles(const HouseRule& rule) {
    return rule.role == HouseRole::Adjust && (rule.value == Adjusted::Dice || rule.value == Adjusted::HitFaces ||
                                              rule.value == Adjusted::Initiative || rule.value == Adjusted::Rerolls);
}

bool is_same_in_every_position(std::string_view name) {
    static constexpr auto kFixed = word_list("all", "any", "areas", "battle", "count", "distance", "in_group", "ipairs",
                                             "is_capital_site", "is_sea", "is_vk", "joined", "math", "neighbours",
                                             "player", "players", "seat", "sum", "unit_info", "unit_types");
    return name.starts_with("battle.") || std::find(kFixed.begin(), kFixed.end(), name) != kFixed.end();
}

}  // namespace

ConditionCache::ConditionCache(const Game& game) : game_(game), scratch_(game) {
    const double chance = 1.0 * game.rules().die_hits / game.rules().die_sides;
    unadjusted_.hit_chance = {chance, chance};
    Mentions names;
    for (const HouseRule& rule : game.rules().house) {
        if (adjusts_battles(rule)) {
            adjusted_ = true;
            names.merge(mentions_of(game.rules(), rule.expression));
        }
    }
    reads_origin_ = names.contains("battle") || names.contains("battle.from");
    reads_units_ = names.contains("battle") || names.contains("battle.attackers") ||
                   names.contains("battle.defenders") || names.contains("units");
    reads_position_ = !std::all_of(names.begin(), names.end(), is_same_in_every_position);
    reads_counters_ = names.contains("counter");
}

void ConditionCache::look_at(const State& state) {
    state_ = &state;
    const std::pair turn(state.round, state.turn());
    const auto counters = reads_counters_ ? state.house_cells() : std::span<const Cell>();
    if (turn != turn_ || !std::equal(counters.begin(), counters.end(), counters_.begin(), counters_.end())) {
        turn_ = turn;
        counters_.assign(counters.begin(), counters.end());
        forget_position();
    }
}

void ConditionCache::forget_position() {
    constexpr std::size_t kMostKept = 100'000;
    if (reads_position_ || known_.size() > kMostKept) {
        known_.clear();
    }
}

std::uint64_t ConditionCache::key_of(PlayerId by, const Attack& attack) const {
    std::uint64_t key = 0;
    for (const int part :
         {by, state_->owner(attack.to) + 1, index_of(attack.kind), attack.to, reads_origin_ ? attack.force.from : 0}) {
        key = key * kMaxAreas + part;
    }
    for (UnitId unit = 0; reads_units_ && unit < game_.unit_count(); ++unit) {
        key = Random(key).next() + attack.force.units[unit] * (kMaxCount + 1) + state_->count(attack.to, unit);
    }
    return key;
}

const ConditionCache::Adjustments& ConditionCache::adjustments(PlayerId by, const Attack& attack) {
    const std::uint64_t key = key_of(by, attack);
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    scratch_ = *state_;
    const Battle& battle = set_up_battle(scratch_, by, attack);
    Adjustments found;
    for (const Side side : kSides) {
        const auto added = [&](Adjusted value) {
            return static_cast<double>(adjustment(game_, value, {&scratch_, battle.players[side]}));
        };
        found.dice[side] = added(Adjusted::Dice);
        found.initiative[side] = sides_alternate(attack.kind) ? added(Adjusted::Initiative) : 0;
        found.hit_chance[side] = hit_chance_of(game_, scratch_, side);
    }
    return known_[key] = found;
}

BattleConditions ConditionCache::conditions(PlayerId by, const Attack& attack) {
    const Ruleset& rules = game_.rules();
    const Adjustments& house = adjusted_ ? adjustments(by, attack) : unadjusted_;
    const int from_centre = state_->has_centre(attack.to) ? centre_dice(rules, attack.kind) : 0;
    return {.extra_dice = {house.dice.attacker, house.dice.defender + from_centre},
            .extra_initiative = house.initiative,
            .hit_chance = house.hit_chance,
            .together = attack.kind == AttackKind::Naval,
            .first =
                first_by_capital(rules, state_->is_live_capital(attack.force.from), state_->is_live_capital(attack.to)),
            .ceasefires = rules.ceasefire_rolls > 0};
}

}  // namespace dust
