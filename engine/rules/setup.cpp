#include "engine/rules/setup.hpp"

#include "engine/holdings.hpp"
#include "engine/rules/house_rules.hpp"
#include "engine/rules/production.hpp"
#include "engine/rules/sequence.hpp"

namespace dust {
namespace {

Rule rule_of(Phase phase) {
    switch (phase) {
        case Phase::ClaimCapital: return Rule::SetupCapital;
        case Phase::ClaimVk: return Rule::SetupVk;
        case Phase::ClaimLand: return Rule::SetupLand;
        default: return Rule::SetupCentres;
    }
}

int passes_of(const Ruleset& rules, Phase phase) {
    switch (phase) {
        case Phase::ClaimCapital: return 1;
        case Phase::ClaimVk: return rules.vk_claims;
        case Phase::ClaimLand: return rules.land_claims;
        default: return rules.setup_centres;
    }
}

const Units& claiming_units(const Ruleset& rules, Phase phase) {
    return phase == Phase::ClaimCapital ? rules.capital_units : rules.claim_units;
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
    AreaSet spaced = game.map().capitals & held_by(game, state, kNobody);
    for (const AreaId claimed : live_capitals(state)) {
        spaced -= capitals_adjacent_to(game.map(), claimed);
    }
    return spaced;
}

// What the built-in rules let the player whose turn it is choose.
AreaSet choices(const Game& game, const State& state) {
    if (state.phase == Phase::PlaceCentres) {
        return building_sites(game, state, state.turn());
    }
    if (!claiming_units(game.rules(), state.phase).within(supply_left(game, state, state.turn()))) {
        return {};
    }
    const AreaSet spaced = spaced_capitals(game, state);
    return spaced.empty() ? claimable(game.map(), state.phase) & held_by(game, state, kNobody) : spaced;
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

void pass_turn(const Game& game, State& state) {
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
    events.push_back({Rule::SetupNeutrals, "neutrals occupy {n:free land area}", {.n = occupied}});
}

const char* site_complaint(const Map& map, Phase phase, AreaId area) {
    if (map.sea.contains(area)) {
        return "{area} is a sea area";
    }
    if (phase == Phase::ClaimLand) {
        return map.capitals.contains(area) ? "{area} is a capital" : "{area} is a VK deposit";
    }
    return phase == Phase::ClaimCapital ? "{area} is not a capital" : "{area} is not a VK deposit";
}

void check_spacing(const Game& game, const State& state, AreaId area, Verdict& verdict) {
    if (game.map().capitals.contains(area) && !spaced_capitals(game, state).empty()) {
        const AreaId neighbour = (capitals_adjacent_to(game.map(), area) & live_capitals(state)).nth(0);
        verdict.require(Rule::SetupCapitalSpacing, neighbour == kNoArea,
                        "{area} is adjacent to {to}, which has been claimed", {.area = area, .to = neighbour});
    }
}

}  // namespace

void check(const Game& game, const State& state, PlayerId by, const Claim& claim, Verdict& verdict) {
    const Rule rule = rule_of(state.phase);
    if (verdict.require(rule, claimable(game.map(), state.phase).contains(claim.area),
                        site_complaint(game.map(), state.phase, claim.area), {.area = claim.area})) {
        verdict.require(rule, state.is_free(claim.area), "{area} is already held by {player}",
                        {.player = state.owner(claim.area), .area = claim.area});
    }
    check_spacing(game, state, claim.area, verdict);
    check_supply(game, state, by, claiming_units(game.rules(), state.phase), verdict);
}

void perform(const Game& game, State& state, PlayerId by, const Claim& claim, Events& events) {
    state.place(claim.area, by, claiming_units(game.rules(), state.phase));
    const Facts facts{.player = by, .area = claim.area};
    if (state.phase == Phase::ClaimCapital) {
        state.home[by] = claim.area;
        events.push_back({Rule::SetupCapital, "{area} is live, and {player}'s home", facts});
        events.push_back({Rule::SetupTokens, "{player} takes a capital token", facts});
    } else if (state.phase == Phase::ClaimVk) {
        events.push_back({Rule::SetupTokens, "{player} takes a VK token", facts});
    }
    finish_placement(game, state, events);
}

void offer_claims(const Game& game, const State& state, const Scope& scope, Options& options) {
    const AreaSet areas = scope.includes(ActionKind::Claim) ? choices(game, state) : AreaSet{};
    if (!areas.empty()) {
        options.push_back({.kind = ActionKind::Claim, .by = state.turn(), .areas = areas});
    }
}

void finish_placement(const Game& game, State& state, Events& events) {
    pass_turn(game, state);
    find_next_placement(game, state, events);
}

void find_next_placement(const Game& game, State& state, Events& events) {
    while (is_placing_phase(state.phase)) {
        if (state.pass < passes_of(game.rules(), state.phase)) {
            if (has_a_choice(game, state)) {
                return;
            }
            if (anyone_has_a_choice(game, state)) {
                events.push_back(
                    {rule_of(state.phase), "{player} has no legal choice, and is skipped", {.player = state.turn()}});
                pass_turn(game, state);
                continue;
            }
            events.push_back({rule_of(state.phase),
                              "nobody has a legal choice in {word}, so that phase ends",
                              {.word = word(state.phase).data()}});
        }
        state.phase = static_cast<Phase>(index_of(state.phase) + 1);
        state.turn_index = state.pass = 0;
    }
    place_neutrals(game, state, events);
    begin_phase(game, state, Phase::Reinforce, events);
}

}  // namespace dust
