#include "checkers/invariants/checker.hpp"

#include <fmt/format.h>

#include "checkers/invariants/checks.hpp"
#include "engine/catalogue.hpp"
#include "engine/effect_events.hpp"
#include "engine/invariant_catalogue.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

[[gnu::noinline]] std::optional<Breach> breach_of(Invariant invariant, const Message& particulars) {
    return Breach{std::string(info(invariant).id), sentence(info(invariant)), particulars};
}

struct TransitionCheck {
    Invariant invariant;
    Finding (*check)(const Transition&);
};

// inv.neutral-capital names the cause of what inv.budget and inv.scoring would report only as a wrong number.
constexpr auto kTransitionChecks = std::to_array<TransitionCheck>({
    {Invariant::Board, [](const Transition& t) { return inv::board(t.game, t.after, t.changes.areas); }},
    {Invariant::Supply, inv::supply_after},
    {Invariant::Conservation, inv::conservation},
    {Invariant::Cards, inv::cards},
    {Invariant::NeutralCapital, inv::neutral_capital},
    {Invariant::Budget, inv::budget},
    {Invariant::CapitalLock, inv::capital_lock},
    {Invariant::CapitalInitiative, inv::capital_initiative},
    {Invariant::Truce, inv::truce},
    {Invariant::Ceasefire, inv::ceasefire},
    {Invariant::Shield, inv::shield},
    {Invariant::Retreat, inv::retreat},
    {Invariant::Scoring, inv::scoring},
});

template <std::size_t kFirst = 0>
std::optional<Breach> first_breach_from(const Transition& transition) {
    if constexpr (kFirst < kTransitionChecks.size()) {
        constexpr TransitionCheck kCheck = kTransitionChecks[kFirst];
        if (const Finding found = kCheck.check(transition)) [[unlikely]] {
            return breach_of(kCheck.invariant, *found);
        }
        return first_breach_from<kFirst + 1>(transition);
    }
    return std::nullopt;
}

// Most checks see in a few instructions that a step does not concern them. As one function, that is all they cost.
[[gnu::flatten, gnu::noinline]] std::optional<Breach> first_breach_of(const Transition& transition) {
    return first_breach_from(transition);
}

}  // namespace

std::optional<Breach> InvariantChecker::check_state(const State& state) {
    if (Finding found = inv::board(game_, state, game_.map().land | game_.map().sea)) {
        return breach_of(Invariant::Board, *found);
    }
    if (Finding found = inv::supply(game_, state)) {
        return breach_of(Invariant::Supply, *found);
    }
    if (Finding found = inv::hands(game_, state)) {
        return breach_of(Invariant::Cards, *found);
    }
    return check_progress_and_house(state);
}

std::optional<Breach> InvariantChecker::check_corrected(const State& state) {
    if (const std::optional<Battle>& battle = state.battle;
        battle && (state.owner(battle->to) != battle->players.defender ||
                   !battle->attackers.within(state.units_of(battle->players.attacker, battle->from)))) {
        return breach_of(Invariant::Board, msg("breach.battle-gone", {{"area", game_.area_name(battle->to)}}));
    }
    const std::optional<Allowance> own = allowance_in(state.phase);
    for (const auto& [allowance, left] :
         {std::pair(Allowance::Points, state.points), std::pair(Allowance::Moves, state.moves_left),
          std::pair(Allowance::Attacks, state.attacks_left)}) {
        if (left != 0 && allowance != own) {
            return breach_of(Invariant::Budget,
                             msg("breach.other-allowance", {{"allowance", allowance}, {"phase", state.phase}}));
        }
    }
    return check_state(state);
}

std::optional<Breach> InvariantChecker::check_transition(const State& before, const Action& action, const State& after,
                                                         const Events* events) {
    if (std::optional<Breach> breach = check_change(before, action, after, after.changes_from(before), events)) {
        return breach;
    }
    return check_progress_and_house(after);
}

std::optional<Breach> InvariantChecker::check_change(const State& before, const Action& action, const State& after,
                                                     const Changes& changes, const Events* events) {
    if (!game_.has_scripts()) [[likely]] {
        return first_breach_of(Transition(game_, before, action, after, changes, gains_));
    }
    Events repeated;
    if (events == nullptr) {
        State again = before;
        apply(game_, again, action, repeated, &journal_);
    }
    return check_stages(before, action, after, events == nullptr ? repeated : *events);
}

std::optional<Breach> InvariantChecker::check_stages(const State& before, const Action& action, const State& after,
                                                     const Events& events) {
    static const Action no_action{kNobody, Deal{}};
    const State* previous = &before;
    std::size_t first_event = 0;
    bool called_off = false;
    for (const Journal::Entry& entry : journal_.entries()) {
        const bool acts = entry.stage == Stage::OwnChange && action.verb() != Verb::End;
        const Changes changes = entry.after.changes_from(*previous);
        const Transition t(game_, *previous, acts ? action : no_action, entry.after, changes, gains_, entry.stage);
        const auto reported = std::span(events).subspan(first_event, entry.events_end - first_event);
        previous = &entry.after;
        first_event = entry.events_end;
        if (entry.stage == Stage::Script) {
            called_off = called_off || std::any_of(reported.begin(), reported.end(), [](const Remark& event) {
                             return event.as<BattleCalledOff>().has_value();
                         });
            if (const auto found = inv::script(t, reported)) {
                return breach_of(found->first, found->second);
            }
        } else if (std::optional<Breach> breach = first_breach_of(t)) {
            return breach;
        } else if (const Finding changed = inv::counters(t, entry.span)) {
            return breach_of(Invariant::Counters, *changed);
        } else if (const Finding ended = entry.stage == Stage::BattleJudged
                                             ? inv::battle_judged(t, action.verb() == Verb::Roll, called_off)
                                             : Finding{}) {
            return breach_of(Invariant::Ceasefire, *ended);
        }
    }
    if (const Finding found = inv::resets(game_, before, journal_)) {
        return breach_of(Invariant::Counters, *found);
    }
    // Nothing may change after the last stage, which is how a script that reports nothing is checked too.
    const auto found =
        *previous == after
            ? std::nullopt
            : inv::script({game_, *previous, no_action, after, after.changes_from(*previous), gains_, Stage::Script},
                          {});
    return found ? breach_of(found->first, found->second) : std::nullopt;
}

std::optional<Breach> InvariantChecker::check_refusal(const State& state, const Action& action,
                                                      const Verdict& verdict) const {
    const Finding found = inv::neutral_capital_lock(game_, state, action, verdict);
    return found ? breach_of(Invariant::NeutralCapital, *found) : std::nullopt;
}

std::optional<Breach> InvariantChecker::check_progress_and_house(const State& state) {
    if (const Judged way =
            state.phase == Phase::Over ? Judged::Held : inv::progress(game_, state, options_, keep_looking_);
        way != Judged::Held) {
        std::optional<Breach> breach =
            breach_of(Invariant::SomeActionIsLegal,
                      way == Judged::Broken ? msg("breach.dead-end", {{"phase", state.phase}, {"round", state.round}})
                                            : msg("breach.too-many-actions"));
        breach->undecided = way == Judged::Undecided;
        return breach;
    }
    const std::vector<HouseRule>& house = game_.rules().house;
    for (int i = 0; i < std::ssize(house); ++i) {
        for (PlayerId player = 0; player < game_.player_count() && house[i].role == HouseRole::Invariant; ++player) {
            if (!game_.holds(house[i].expression, {&state, player})) {
                return Breach{house[i].id, sentence(house_rule(i), game_.rules()),
                              msg("breach.house",
                                  {{"condition", house[i].expression.code}, {"player", game_.player_name(player)}})};
            }
        }
    }
    return std::nullopt;
}

}  // namespace dust
