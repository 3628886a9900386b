#pragma once

#include "engine/effects.hpp"
#include "engine/engine.hpp"

namespace dust {

DUST_REMARK(MovesLeft, "move.left", PlayerName player; Count left;);
DUST_REMARK(AttacksLeft, "attack.left", PlayerName player; Count left;);

// What follows what: an action's own change, its triggers, the end of a battle, and then phases, turns and rounds.
class Sequence {
public:
    Sequence(const Game& game, State& state, Events& events, Journal* journal = nullptr)
        : game_(game), state_(state), events_(events), journal_(game.has_scripts() ? journal : nullptr) {}

    void play(const Action& taken);
    // Enters the phase of a starting position, without the triggers that would have begun it.
    void start_in(Phase phase);

private:
    void follow(const Action& action, const Deal& deal);
    void follow(const Action& action, const Play& play);
    void follow_roll(const Action& action, Side roller, int count_before);
    void follow(const Action& action, const Use& use);
    void follow(const Action& action, const End& end);
    template <class Body>
    void follow(const Action& action, const Body& body);

    // The ceasefire count is given if the battle is judged after a roll.
    void judge_battle(std::optional<int> count_before_roll = std::nullopt);
    void close_cards_if_played();
    void find_placement();
    void enter(Phase phase);
    void begin(Phase phase);
    void end_turn();
    void end_round();
    void end_game();
    void reset(Span span);

    // Each of the moment's triggers, for one player.
    void fire(Moment moment, ExpressionContext context) {
        if (game_.has_triggers(moment)) [[unlikely]] {
            run_triggers(moment, context);
        }
    }
    void run_triggers(Moment moment, ExpressionContext& context);
    void run_script(Rule rule, std::optional<Moment> moment, const ExpressionContext& context);
    // Ends the game if a script has named a winner. Returns whether it is over.
    bool ends_by_script();
    void note(Stage stage, Span span = Span::Never) {
        if (journal_ != nullptr) [[unlikely]] {
            journal_->add(stage, span, events_, state_);
        }
    }

    const Game& game_;
    State& state_;
    Events& events_;
    Journal* journal_;
    Deferred deferred_;
};

}  // namespace dust
