#include "engine/engine.hpp"

#include <bit>

#include "engine/rules/verb_rules.hpp"

namespace dust {

void validate(const Game& game, const State& state, const Action& action, Verdict& verdict) {
    verdict.clear();
    if (passes_gates(state, action, verdict)) {
        std::visit([&](const auto& body) { check(game, state, action.by, body, verdict); }, action.body);
        if (game.forbids(action.verb())) {
            check_house_rules(game, state, action, verdict);
        }
    }
}

void apply(const Game& game, State& state, const Action& action, Events& events) {
    events.clear();
    std::visit([&](const auto& body) { perform(game, state, action.by, body, events); }, action.body);
}

bool attempt(const Game& game, State& state, const Action& action, Verdict& verdict, Events& events) {
    validate(game, state, action, verdict);
    if (!verdict.allowed()) {
        events.clear();
        return false;
    }
    apply(game, state, action, events);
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
    for (unsigned kinds = possible_kinds(state) & (scope.kind ? bit_of(*scope.kind) : ~0U); kinds != 0;) {
        const Verb verb = verb_of(static_cast<ActionKind>(std::countr_zero(kinds)));
        kOffers[index_of(verb)](game, state, scope, options);
        kinds &= ~kinds_of(verb);
    }
}

PlayerId default_actor(const State& state) {
    if (!state.battle) {
        return state.turn();
    }
    return state.battle->players[state.battle->roller()];
}

}  // namespace dust
