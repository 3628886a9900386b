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
    parent_ = packer_.unpack(packed, before_);
    after_ = before_;
    changes_ = {};
    legal(game_, before_, {}, options_);
    if (scope_.areas) {
        keep_to_focus();
    }
    for (std::size_t index = 0; index < options_.size(); ++index) {
        if (scope_.verbs[index_of(verb_of(options_[index].kind))] &&
            !for_each_action(game_, before_, options_, index, visit)) {
            return false;
        }
    }
    // A trigger sees all the cards of one play, and nothing comes due between them. Otherwise one at a time will do.
    if (before_.phase == Phase::Cards && scope_.verbs[index_of(Verb::Play)] &&
        (game_.has_triggers(Moment::Play) || !game_.compulsory_actions().empty())) {
        Action action{kNobody, Play{}};
        return for_each_joint_play(action, 0, 0, visit);
    }
    return true;
}

// A new action's areas are not in its option, so `play` sees to those.
void Successors::keep_to_focus() {
    std::erase_if(options_,
                  [&](const Option& option) { return option.from != kNoArea && !scope_.areas->contains(option.from); });
    for (Option& option : options_) {
        option.areas &= *scope_.areas;
    }
}

// Adds to a play of `joined` cards those of the players from `first` on.
bool Successors::for_each_joint_play(Action& action, PlayerId first, int joined, const ActionVisitor& visit) const {
    Verdict verdict;
    for (PlayerId player = first; player < game_.player_count(); ++player) {
        std::optional<Card>& card = std::get<Play>(action.body).cards[player];
        for (CardId id = kNoCard; id < game_.card_count() && !before_.played[player]; ++id) {
            card = id == kNoCard ? kBlankCard : game_.card(id);
            validate(game_, before_, action, verdict);
            const bool possible = std::all_of(verdict.violations().begin(), verdict.violations().end(),
                                              [](const Remark& one) { return is_house_rule(one.rule); });
            if (possible &&
                ((joined > 0 && !visit(action)) || !for_each_joint_play(action, player + 1, joined + 1, visit))) {
                return false;
            }
        }
        card.reset();
    }
    return true;
}

bool Successors::play(const Action& action, Journal* journal) {
    bool in_focus = true;
    if (scope_.areas && action.verb() == Verb::Use) {
        for_each_area(action.body, [&](AreaId area, bool /*origin*/) { in_focus &= scope_.areas->contains(area); });
    }
    if (!in_focus || (game_.forbids(action.verb()) && is_forbidden(game_, before_, action))) {
        return false;
    }
    attacked_ = action.verb() == Verb::Attack;
    after_.catch_up_with(before_, changes_);
    apply(game_, after_, action, events_, journal);
    changes_ = after_.changes_from(before_);
    return true;
}

bool Successors::leaves_scope() const {
    // A trigger may end a battle as it opens.
    if (before_.battle || attacked_) {
        return scope_.until == Until::Battle && !after_.battle;
    }
    // The first in turn order may be out, so any turn can be the one that follows the cards.
    const bool same_turn =
        (before_.phase == Phase::Cards && before_.round > 0) || turn_marker(after_) == turn_marker(before_);
    return after_.round != root_.round || after_.phase == Phase::Over || (scope_.until != Until::Round && !same_turn);
}

}  // namespace dust
