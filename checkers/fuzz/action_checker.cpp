#include "checkers/fuzz/action_checker.hpp"

#include "checkers/fuzz/near_miss.hpp"
#include "words/narrator.hpp"

namespace dust {

std::optional<Breach> ActionChecker::play(State& state, const Action& action) {
    scratch_ = state;
    if (attempt(game_, state, action, verdict_, events_, invariants_.journal())) [[likely]] {
        return invariants_.check_transition(scratch_, action, state, &events_);
    }
    const std::optional<Breach> breach = invariants_.check_refusal(state, action, verdict_);
    return breach ? breach : refused_though_offered();
}

std::optional<Breach> ActionChecker::probe(const State& state, const Action& action) {
    scratch_ = state;
    const bool allowed = attempt(game_, scratch_, action, verdict_, events_, invariants_.journal());

    if (auto breach = allowed ? invariants_.check_transition(state, action, scratch_, &events_)
                              : invariants_.check_refusal(state, action, verdict_)) {
        return breach;
    }
    return disagreement(state, action);
}

std::optional<Breach> ActionChecker::compare_with_options(const State& state, const Action& action) {
    validate(game_, state, action, verdict_);
    return disagreement(state, action);
}

std::optional<Breach> ActionChecker::disagreement(const State& state, const Action& action) {
    const bool allowed = verdict_.allowed();
    if (allowed == is_offered(game_, state, action, options_)) {
        return std::nullopt;
    }
    return allowed ? Breach{std::string(kAcceptedButNotOffered), msg("breach.not-offered"), msg("breach.accepted")}
                   : refused_though_offered();
}

Breach ActionChecker::refused_though_offered() const {
    return {std::string(kOfferedButRefused), msg("breach.offered"),
            Narrator(game_).particulars(verdict_.violations().front())};
}

}  // namespace dust
