#include "engine/rules/setup.hpp"

#include "engine/holdings.hpp"
#include "engine/queries.hpp"
#include "engine/rules/area_remarks.hpp"
#include "engine/rules/permits.hpp"
#include "engine/rules/production.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

DUST_REMARK(NotClaimable, "setup.not-claimable", AreaName area; Phase phase; bool is_capital;);
DUST_REMARK(ClaimedAlready, "setup.claimed-already", AreaName area; PlayerName player;);
DUST_REMARK(CapitalTooNear, "setup.capital-too-near", AreaName area; AreaName claimed;);
DUST_REMARK(HomeClaimed, "setup.home", AreaName area; PlayerName player;);
DUST_REMARK(TokenTaken, "setup.token", PlayerName player; bool for_capital;);
DUST_REMARK(PlayerSkipped, "setup.skipped", PlayerName player;);
DUST_REMARK(PhaseSkipped, "setup.phase-skipped", Phase phase;);
DUST_REMARK(NeutralsPlaced, "setup.neutrals-placed", Count areas;);

Rule rule_of(Phase phase) {
    switch (phase) {
        case Phase::ClaimCapital: return Rule::SetupCapital;
        case Phase::ClaimVk: return Rule::SetupVk;
        case Phase::ClaimLand: return Rule::SetupLand;
        default: return Rule::SetupCentres;
    }
}

// The areas that a claim phase is about, free or not.
AreaSet claimable(const Map& map, Phase phase) {
    switch (phase) {
        case Phase::ClaimCapital: return map.capitals;
        case Phase::ClaimVk: return map.vk & map.land;
        default: return map.land - map.capitals - map.vk;
    }
}

AreaSet capitals_adjacent_to(const Map& map, AreaId capital) {
    return (map.links(capital) | map.areas[capital].adjacent_capitals) & map.capitals;
}

// The free capitals adjacent to no claimed one. Empty if spacing does not bind the player whose turn it is.
AreaSet spaced_capitals(const Game& game, const State& state) {
    if (state.phase != Phase::ClaimCapital || state.turn_index >= game.rules().spaced_players) {
        return {};
    }
    AreaSet spaced = (game.map().capitals & held_by(game, state, kNobody)) - live_capitals(state);
    for (const AreaId claimed : live_capitals(state)) {
        spaced -= capitals_adjacent_to(game.map(), claimed);
    }
    return spaced;
}

// What the built-in rules let the player whose turn it is choose.
AreaSet choices(const Game& game, const State& state, const Scope& scope = {}) {
    if (state.phase == Phase::PlaceCentres) {
        return building_sites(game, state, state.turn());
    }
    if (!claiming_units(game.rules(), state.phase).within(supply_left(game, state, state.turn()))) {
        return {};
    }
    const AreaSet spaced =
        is_open_to_permits(game, scope, Rule::SetupCapitalSpacing) ? AreaSet{} : spaced_capitals(game, state);
    const AreaSet homes = state.phase == Phase::ClaimCapital ? live_capitals(state) : AreaSet{};
    return spaced.empty() ? (claimable(game.map(), state.phase) & held_by(game, state, kNobody)) - homes : spaced;
}

bool has_a_choice(const Game& game, const State& state) {
    for (const AreaId area : choices(game, state)) {
        const ActionBody body = state.phase == Phase::PlaceCentres ? ActionBody(Build{area}) : ActionBody(Claim{area});
        if (!is_forbidden(game, state, {state.turn(), body})) {
            return true;
        }
    }
    return false;
}

bool anyone_has_a_choice(const Game& game, State state) {
    for (state.turn_index = 0; state.turn_index < game.player_count(); ++state.turn_index) {
        if (has_a_choice(game, state)) {
            return true;
        }
    }
    return false;
}

void check_spacing(const Game& game, const State& state, AreaId area, Verdict& verdict) {
    if (game.map().capitals.contains(area) && !spaced_capitals(game, state).empty()) {
        const AreaId neighbour = (capitals_adjacent_to(game.map(), area) & live_capitals(state)).nth(0);
        verdict.require(Rule::SetupCapitalSpacing, neighbour == kNoArea,
                        CapitalTooNear{.area = area, .claimed = neighbour});
    }
}

}  // namespace

void pass_placing_turn(const Game& game, State& state) {
    if (++state.turn_index == game.player_count()) {
        state.turn_index = 0;
        ++state.pass;
    }
}

void place_neutrals(const Game& game, State& state, Events& events) {
    const AreaSet free_land = game.map().land & held_by(game, state, kNobody);
    for (const AreaId area : free_land) {
        state.place(area, kNeutral, game.rules().neutral_units);
    }
    const int occupied = game.rules().neutral_units.empty() ? 0 : free_land.size();
    events.push_back({Rule::SetupNeutrals, NeutralsPlaced{occupied}});
}

int passes_of(const Ruleset& rules, Phase phase) {
    switch (phase) {
        case Phase::ClaimCapital: return 1;
        case Phase::ClaimVk: return rules.vk_claims;
        case Phase::ClaimLand: return rules.land_claims;
        default: return rules.setup_centres;
    }
}

bool is_always_skipped(const Ruleset& rules, Phase phase) {
    return passes_of(rules, phase) == 0 || (phase == Phase::PlaceCentres && rules.centre_supply == 0);
}

const Units& claiming_units(const Ruleset& rules, Phase phase) {
    return phase == Phase::ClaimCapital ? rules.capital_units : rules.claim_units;
}

bool is_live_or_claimable(const State& state, AreaId capital) {
    return state.is_live_capital(capital) || (state.round == 0 && state.phase <= Phase::ClaimCapital);
}

void check(const Game& game, const State& state, PlayerId by, const Claim& claim, Verdict& verdict) {
    const Rule rule = rule_of(state.phase);
    const Map& map = game.map();
    const AreaId area = claim.area;
    if (verdict.require(rule, map.land.contains(area), AreaIsSea{area}) &&
        verdict.require(rule, claimable(map, state.phase).contains(area),
                        NotClaimable{.area = area, .phase = state.phase, .is_capital = map.capitals.contains(area)})) {
        // An effect may have emptied a capital that is a home.
        const auto* home = std::find(state.home.begin(), state.home.end(), area);
        const bool is_home = state.phase == Phase::ClaimCapital && home != state.home.end();
        verdict.require(
            rule, state.is_free(area) && !is_home,
            ClaimedAlready{.area = area,
                           .player = is_home ? static_cast<PlayerId>(home - state.home.begin()) : state.owner(area)});
    }
    check_spacing(game, state, claim.area, verdict);
    check_supply(game, state, by, claiming_units(game.rules(), state.phase), verdict);
}

void perform(const Game& game, State& state, PlayerId by, const Claim& claim, Events& events) {
    state.place(claim.area, by, claiming_units(game.rules(), state.phase));

    if (state.phase == Phase::ClaimCapital) {
        state.home[by] = claim.area;
        events.push_back({Rule::SetupCapital, HomeClaimed{.area = claim.area, .player = by}});
        events.push_back({Rule::SetupTokens, TokenTaken{.player = by, .for_capital = true}});
    } else if (state.phase == Phase::ClaimVk) {
        events.push_back({Rule::SetupTokens, TokenTaken{.player = by, .for_capital = false}});
    }
}

void offer(std::type_identity<Claim>, const Game& game, const State& state, const Scope& scope, Options& options) {
    const AreaSet areas = choices(game, state, scope);
    if (!areas.empty()) {
        options.push_back({.kind = ActionKind::Claim, .by = state.turn(), .areas = areas});
    }
}

bool find_next_placement(const Game& game, State& state, Events& events) {
    for (;; state.phase = static_cast<Phase>(index_of(state.phase) + 1)) {
        while (state.pass < passes_of(game.rules(), state.phase)) {
            if (has_a_choice(game, state)) {
                return true;
            }
            if (!anyone_has_a_choice(game, state)) {
                events.push_back({rule_of(state.phase), PhaseSkipped{state.phase}});
                break;
            }
            events.push_back({rule_of(state.phase), PlayerSkipped{state.turn()}});
            pass_placing_turn(game, state);
        }
        state.turn_index = state.pass = 0;
        if (state.phase == Phase::PlaceCentres) {
            return false;
        }
    }
}

}  // namespace dust
