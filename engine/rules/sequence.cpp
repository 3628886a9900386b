#include "engine/rules/sequence.hpp"

#include "engine/rules/battle.hpp"
#include "engine/rules/cards.hpp"
#include "engine/rules/income.hpp"
#include "engine/rules/new_actions.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/rules/setup.hpp"
#include "engine/rules/verb_rules.hpp"

namespace dust {
namespace {

void close_phase(const Game& game, State& state) {
    if (is_spending_phase(state.phase)) {
        for (AreaId area = 0; area < game.area_count(); ++area) {
            state.set_produced(area, 0);
            if (state.has_centre(area)) {
                state.set_centre(area, Centre::Working);
            }
        }
    }
    state.points = state.moves_left = state.attacks_left = 0;
    state.forget_attacks();
}

// Of the first player in turn order, from `index` on, who is not out. Past the last if there is none.
int next_turn_index(const Game& game, const State& state, int index) {
    while (index < game.player_count() && state.out[state.order[index]]) {
        ++index;
    }
    return index;
}

// Verbs and moments share their words, as do phases and moments.
template <class Enum>
constexpr Moment moment_called(Enum value) {
    return static_cast<Moment>(std::find(kWords<Moment>.begin(), kWords<Moment>.end(), word(value)) -
                               kWords<Moment>.begin());
}

// Triggers see an action with the defaults that it had before its change.
Action with_defaults(const Game& game, const State& state, Action action) {
    if (auto* retreat = std::get_if<Retreat>(&action.body)) {
        retreat->to = destination_of(state, action.by, *retreat);
    } else if (auto* roll = std::get_if<Roll>(&action.body)) {
        for (const Side side : kSides) {
            if (Shot& shot = roll->of(side); state.battle->rolls(side) && !shot.kill) {
                shot.kill = default_losses(game, state.battle->kind, state.units_in_battle(opposite(side)), shot.hits);
            }
        }
    }
    return action;
}

}  // namespace

template <class Body>
void Sequence::follow(const Action& action, const Body& /*body*/) {
    // A verb that has no moment of its own fires nothing.
    if constexpr (constexpr Moment kMoment = moment_called(Body::kInfo.verb);
                  index_of(kMoment) < kWords<Moment>.size()) {
        fire(kMoment, {.player = action.by, .action = &action});
    }
    if (state_.battle) {
        judge_battle();
    } else if (!ends_by_script() && is_placing_phase(state_.phase)) {
        pass_placing_turn(game_, state_);
        find_placement();
    }
}

void Sequence::play(const Action& taken) {
    std::optional<Action> filled;
    const Action& action = game_.has_scripts() ? filled.emplace(with_defaults(game_, state_, taken)) : taken;
    std::visit(
        [&]<class Body>(const Body& body) {
            if constexpr (std::is_same_v<Body, Roll>) {
                const int count = state_.battle->ceasefire_count();
                const Side roller = state_.battle->roller();
                perform(game_, state_, action.by, body, events_);
                note(Stage::OwnChange);
                follow_roll(action, roller, count);
            } else {
                perform(game_, state_, action.by, body, events_);
                note(Stage::OwnChange);
                follow(action, body);
            }
        },
        action.body);
}

void Sequence::follow(const Action& /*action*/, const Deal& /*deal*/) {
    enter(Phase::Cards);
}

void Sequence::follow(const Action& action, const Play& play) {
    for (PlayerId player = 0; player < game_.player_count(); ++player) {
        if (play.cards[player]) {
            fire(Moment::Play, {.player = player, .action = &action});
        }
    }
    close_cards_if_played();
}

void Sequence::follow_roll(const Action& action, Side roller, int count_before) {
    if (game_.has_scripts()) [[unlikely]] {
        const Roll& roll = *action.as<Roll>();
        const BySide<PlayerId> players = state_.battle->players;
        for (const Side side : kSides) {
            const Side shooter = opposite(side);
            if (const std::optional<Units>& lost = roll.of(shooter).kill;
                (roll.reply || shooter == roller) && !lost->empty()) {
                fire(Moment::Losses, {.player = players[side], .action = &action, .lost = &*lost});
            }
        }
        fire(Moment::Roll, {.player = players[roller], .action = &action});
    }
    judge_battle(count_before);
}

void Sequence::follow(const Action& action, const Use& use) {
    const ExpressionContext context{&state_, action.by, &action};
    run_script(use.rule, std::nullopt, context);
    fire(Moment::Use, context);
    if (state_.battle) {
        judge_battle();
    } else if (const auto& strike = deferred_.strike) {
        open_bombard(state_, strike->rule, strike->from, strike->to, strike->dice, events_);
        note(Stage::StrikeOpens);
    } else if (state_.phase == Phase::Cards) {
        close_cards_if_played();
    } else {
        ends_by_script();
    }
}

void Sequence::follow(const Action& action, const End& end) {
    const bool whole_turn = end.what == Ending::Turn;
    if (whole_turn && !game_.has_scripts()) {
        // Nothing can happen in the phases between, so they are not begun.
        close_phase(game_, state_);
        state_.phase = Phase::Combat;
    }
    do {
        fire(Moment::End, {.player = action.by, .action = &action, .ended = state_.phase});
        if (ends_by_script()) {
            return;
        }
        close_phase(game_, state_);
        note(Stage::PhaseEnds);
        if (state_.phase == Phase::Combat || state_.phase == Phase::Reinforce) {
            end_turn();
            return;
        }
        begin(state_.phase == Phase::Production ? Phase::Movement : Phase::Combat);
    } while (whole_turn && state_.phase != Phase::Over && !anything_is_due(game_, state_));
}

void Sequence::judge_battle(std::optional<int> count_before_roll) {
    std::optional<EndedBattle> ended;
    if (game_.has_scripts()) [[unlikely]] {
        ended = {*state_.battle, state_.units(state_.battle->to)};
    }
    close_if_over(game_, state_, std::exchange(deferred_.called_off, false), count_before_roll, events_);
    note(Stage::BattleJudged);
    if (state_.battle || !ended) {
        return;
    }
    const ExpressionContext context{.player = ended->battle.players.attacker, .ended_battle = &*ended};
    if (state_.outcome == Outcome::Captured) {
        fire(Moment::Capture, context);
    }
    fire(Moment::BattleEnd, context);
    if (!ends_by_script()) {
        reset(Span::Battle);
    }
}

void Sequence::close_cards_if_played() {
    if (ends_by_script() || !all_have_played(game_, state_)) {
        return;
    }
    settle_order(game_, state_, events_);
    if (state_.round == 0) {
        state_.phase = Phase::ClaimCapital;
        find_placement();
    } else {
        state_.turn_index = next_turn_index(game_, state_, 0);
        begin(Phase::Production);
    }
}

void Sequence::find_placement() {
    if (find_next_placement(game_, state_, events_)) {
        note(Stage::PlayMovesOn);
        return;
    }
    place_neutrals(game_, state_, events_);
    state_.turn_index = State::kNoTurn;
    note(Stage::PlayMovesOn);
    fire(Moment::Setup, {});
    if (!ends_by_script()) {
        state_.turn_index = 0;
        begin(Phase::Reinforce);
    }
}

// For the player at `turn_index`. It fixes the allowance.
void Sequence::enter(Phase phase) {
    state_.phase = phase;
    const PlayerId player = state_.turn();
    const auto allowance = [&](Adjusted value, int base) {
        return adjusted(game_, value, base, {&state_, player}, &events_);
    };
    switch (phase) {
        case Phase::Cards: play_blanks_for_those_out(game_, state_); break;
        case Phase::Reinforce:
            state_.points = allowance(Adjusted::Reinforcement, reinforcement(game_, state_, player, events_));
            break;
        case Phase::Production:
            state_.points = allowance(Adjusted::Income, income(game_, state_, player, events_));
            break;
        case Phase::Movement:
            state_.moves_left = allowance(Adjusted::Moves, state_.card_of(player).movement);
            events_.push_back({Rule::MoveLimit, MovesLeft{.player = player, .left = state_.moves_left}});
            break;
        default:
            state_.attacks_left = allowance(Adjusted::Attacks, state_.card_of(player).combat);
            events_.push_back({Rule::AttackLimit, AttacksLeft{.player = player, .left = state_.attacks_left}});
    }
    note(Stage::PlayMovesOn);
}

void Sequence::begin(Phase phase) {
    enter(phase);
    if (game_.has_scripts()) [[unlikely]] {
        fire(phase == Phase::Cards ? Moment::Round : moment_called(phase), {.player = state_.turn()});
        ends_by_script();
    }
}

void Sequence::start_in(Phase phase) {
    phase == Phase::ClaimCapital ? find_placement() : enter(phase);
}

void Sequence::end_turn() {
    reset(Span::Turn);
    if (const int next = next_turn_index(game_, state_, state_.turn_index + 1); next < game_.player_count()) {
        state_.turn_index = next;
        begin(state_.phase == Phase::Reinforce ? Phase::Reinforce : Phase::Production);
    } else {
        end_round();
    }
}

void Sequence::end_round() {
    if (state_.phase != Phase::Reinforce) {
        score_round(game_, state_, events_);
        note(Stage::Scoring);
        for (int place = 0; place < game_.player_count(); ++place) {
            if (const PlayerId player = state_.order[place]; !state_.out[player]) {
                fire(Moment::Scoring, {.player = player});
            }
        }
        if (ends_by_script()) {
            return;
        }
        if (declare_any_winners(game_, state_, events_)) {
            end_game();
            return;
        }
        note(Stage::Victory);
    }
    reset(Span::Round);
    state_.turn_index = 0;
    ++state_.round;
    discard_played_cards(game_, state_);
    begin(Phase::Cards);
}

void Sequence::end_game() {
    close_phase(game_, state_);
    state_.turn_index = state_.pass = 0;
    state_.phase = Phase::Over;
    note(Stage::Victory);
}

bool Sequence::ends_by_script() {
    if (game_.has_scripts() && deferred_.anyone_wins() && state_.phase != Phase::Over) [[unlikely]] {
        state_.winner = deferred_.winners;
        end_game();
    }
    return state_.phase == Phase::Over;
}

void Sequence::reset(Span span) {
    if (game_.house_cells().empty()) [[likely]] {
        return;
    }
    for (const Game::CellRun& run : game_.house_cells()) {
        for (int cell = run.first; cell < run.end && run.reset == span; ++cell) {
            state_.set_house_cell(cell, run.start);
        }
    }
    note(Stage::Reset, span);
}

void Sequence::run_triggers(Moment moment, ExpressionContext& context) {
    context.state = &state_;
    for (const Rule rule : game_.triggers(moment)) {
        if (const Expression& when = game_.rules().house_rule_of(rule).expression;
            when.code.empty() || game_.holds(when, context)) {
            run_script(rule, moment, context);
        }
    }
}

void Sequence::run_script(Rule rule, std::optional<Moment> moment, const ExpressionContext& context) {
    Effects effects(game_, state_, events_, deferred_, rule, moment);
    game_.run(game_.rules().house_rule_of(rule).script, context, effects);
    note(Stage::Script);
}

// The gates say all that there is to say of an ending, and all that it does is what follows it.
void check(const Game& /*game*/, const State& /*state*/, PlayerId /*by*/, const End& /*end*/, Verdict& /*verdict*/) {}
void perform(const Game& /*game*/, State& /*state*/, PlayerId /*by*/, const End& /*end*/, Events& /*events*/) {}

void offer(std::type_identity<End>, const Game& /*game*/, const State& state, const Scope& scope, Options& options) {
    if (scope.includes(ActionKind::EndPhase)) {
        options.push_back({.kind = ActionKind::EndPhase, .by = state.turn()});
    }
    if (scope.includes(ActionKind::EndTurn) && is_turn_phase(state.phase)) {
        options.push_back({.kind = ActionKind::EndTurn, .by = state.turn()});
    }
}

}  // namespace dust
