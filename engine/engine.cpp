#include "engine/engine.hpp"

#include <bit>

#include "engine/rules/new_actions.hpp"
#include "engine/rules/permits.hpp"
#include "engine/rules/sequence.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {

void validate(const Game& game, const State& state, const Action& action, Verdict& verdict) {
    verdict.clear();
    if (passes_gates(game, state, action, verdict)) {
        check_with_permits(game, state, action, verdict);
        if (game.forbids(action.verb())) {
            check_house_rules(game, state, action, verdict);
        }
    }
}

void apply(const Game& game, State& state, const Action& action, Events& events, Journal* journal) {
    events.clear();
    if (journal != nullptr) {
        journal->clear();
    }
    if (game.permits(action.verb())) [[unlikely]] {
        Verdict verdict;
        check_with_permits(game, state, action, verdict, &events);
    }
    Sequence(game, state, events, journal).play(action);
}

bool attempt(const Game& game, State& state, const Action& action, Verdict& verdict, Events& events, Journal* journal) {
    validate(game, state, action, verdict);
    if (!verdict.allowed()) {
        events.clear();
        return false;
    }
    apply(game, state, action, events, journal);
    return true;
}

void legal(const Game& game, const State& state, const Scope& scope, Options& options) {
    using Offer = void (*)(const Game&, const State&, const Scope&, Options&);
    static constexpr auto kOffers = []<class... Bodies>(std::type_identity<std::variant<Bodies...>>) {
        return std::array<Offer, sizeof...(Bodies)>{
            [](const Game& g, const State& s, const Scope& within, Options& out) {
                offer(std::type_identity<Bodies>{}, g, s, within, out);
            }...};
    }(std::type_identity<ActionBody>{});

    options.clear();
    if (!game.compulsory_actions().empty()) [[unlikely]] {
        offer_due(game, state, options);
        if (!options.empty()) {
            options.resize(scope.includes(ActionKind::Use) ? options.size() : 0);
            return;
        }
    }
    for (unsigned kinds = possible_kinds(game, state, scope) & (scope.kind ? bit_of(*scope.kind) : ~0U); kinds != 0;) {
        const Verb verb = verb_of(static_cast<ActionKind>(std::countr_zero(kinds)));
        kOffers[index_of(verb)](game, state, scope, options);
        kinds &= ~kinds_of(verb);
    }
}

PlayerId default_actor(const Game& game, const State& state, const ActionBody& body) {
    const auto* use = std::get_if<Use>(&body);
    if (use == nullptr || game.new_action(use->rule).by == TakenBy::Chance) {
        return use == nullptr && kVerbs[body.index()].has_actor ? default_actor(state) : kNobody;
    }
    for (int place = 0; place < game.player_count(); ++place) {
        if (is_due(game, state, use->rule, state.order[place])) {
            return state.order[place];
        }
    }
    return default_actor(state) == kNeutral ? state.battle->players.attacker : default_actor(state);
}

PlayerId default_actor(const State& state) {
    if (!state.battle) {
        return state.turn();
    }
    return state.battle->players[state.battle->roller()];
}

}  // namespace dust
