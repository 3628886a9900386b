#include "checkers/explore/successors.hpp"

#include <algorithm>
#include <tuple>

namespace dust {
namespace {

// Tells the turns of a round apart. The cards belong to the turn that follows them.
auto turn_marker(const State& state) {
    const Phase first = state.round == 0 ? Phase::ClaimCapital : Phase::Production;
    return std::tuple(state.phase == Phase::Cards || is_turn_phase(state.phase) ? first : state.phase, state.pass,
                      state.turn_index);
}

// With no ceasefire their count has no end. It need not tell states apart, unless an expression reads it.
bool misses_play_no_part(const Game& game, const SearchOptions& options) {
    std::vector<const Expression*> expressions = game.rules().expressions();
    for (const std::optional<Expression>* asked : {&options.holds, &options.find}) {
        if (*asked) {
            expressions.push_back(&**asked);
        }
    }
    return game.rules().ceasefire_rolls == 0 &&
           std::none_of(expressions.begin(), expressions.end(),
                        [&](const Expression* one) { return game.reads(*one).misses; });
}

}  // namespace

Successors::Successors(const Game& game, const State& root, const SearchOptions& options)
    : game_(game),
      root_(root),
      scope_(options.scope),
      forgets_misses_(misses_play_no_part(game, options)),
      packer_(game, root),
      before_(root),
      after_(root) {
    scope_.verbs.set(index_of(Verb::End));
}

bool Successors::for_each(std::string_view packed, const ActionVisitor& visit) {
    packer_.unpack(packed, before_);
    legal(game_, before_, {}, options_);
    for (std::size_t index = 0; index < options_.size(); ++index) {
        if (scope_.verbs[index_of(verb_of(options_[index].kind))] &&
            !for_each_action(game_, before_, options_, index, visit)) {
            return false;
        }
    }
    return true;
}

bool Successors::play(const Action& action, Journal* journal) {
    if (is_forbidden(game_, before_, action)) {
        return false;
    }
    after_ = before_;
    apply(game_, after_, action, events_, journal);
    return true;
}

bool Successors::leaves_scope() const {
    if (before_.battle) {
        return scope_.until == Until::Battle && !after_.battle;
    }
    return after_.round != root_.round || after_.phase == Phase::Over ||
           (scope_.until != Until::Round && turn_marker(after_) != turn_marker(root_));
}

}  // namespace dust
