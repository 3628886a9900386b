#include "checkers/simulate/match.hpp"

#include "checkers/replay/resolve.hpp"
#include "checkers/sample/sampler.hpp"
#include "engine/position.hpp"
#include "engine/queries.hpp"
#include "engine/round_events.hpp"

namespace dust {
namespace {

PlayerId sole_leader(const Game& game, const State& state) {
    const auto* end = state.vp.begin() + game.player_count();
    const auto* most = std::max_element(state.vp.begin(), end);
    return std::count(most, end, *most) == 1 ? static_cast<PlayerId>(most - state.vp.begin()) : kNobody;
}

class BotMatch {
public:
    // Cards, dice and choices each have a generator, so that two rulesets on one seed are dealt the same cards.
    BotMatch(const Game& game, Bot& bot, Random& random, const MatchOptions& options)
        : game_(game),
          bot_(bot),
          options_(options),
          cards_(random.next()),
          dice_(random.next()),
          choices_(random.next()),
          sampler_(game, PlayStyle{}, choices_),
          state_(options.start != nullptr ? *options.start : start(game)) {
        record_.fired.resize(game.rules().house.size());
    }

    MatchRecord play() && {
        constexpr int kMostActionsInARound = 50'000;
        const int last = last_round(state_, options_.max_rounds);
        const bool over_already = state_.phase == Phase::Over;
        std::vector leaders{sole_leader(game_, state_)};  // as each round begins
        int actions = 0;
        bot_.begin_game(state_);
        while (state_.phase != Phase::Over && state_.round <= last && !record_.stuck) {
            const int round = state_.round;
            bot_.begin_choice(state_);
            // Where house rules forbid all that a bot thinks of, anything legal will do.
            record_.stuck = (!take(choose()) && !take(sampler_.next(state_))) || ++actions > kMostActionsInARound;
            if (state_.round != round) {
                actions = 0;
                leaders.resize(round == 0 ? 0 : leaders.size());
                leaders.push_back(sole_leader(game_, state_));
            }
        }
        for (std::size_t rule = 0; rule < record_.fired.size(); ++rule) {
            record_.fired[rule] += bot_.refusals().counts()[rule];
        }
        record_.finished = state_.phase == Phase::Over;
        record_.rounds = std::min(state_.round, last);
        record_.vp = state_.vp;
        record_.half_time_leader = over_already ? kNobody : leaders[leaders.size() / 2];
        record_.winner = state_.winner;
        record_.home = state_.home;
        return record_;
    }

private:
    bool is_bot(PlayerId player) const { return is_player(player) && !options_.random_seats[player]; }

    std::optional<Action> choose() {
        if (const std::optional<Option> due =
                game_.compulsory_actions().empty() ? std::nullopt : first_due(game_, state_)) {
            return due->by == kNobody ? bot_.uses().by_chance(state_, *due, dice_)
                   : is_bot(due->by)  ? bot_.uses().best_due(state_, *due, choices_)
                                      : sampler_.next(state_);
        }
        if (game_.optional_actions().empty()) {
            return choose_built_in();
        }
        // Weighing them is slow, so bots do it only as a phase begins and ends, and between the rolls of a battle.
        if (const std::tuple now(state_.round, state_.phase, state_.turn_index); now != phase_) {
            phase_ = now;
            uses_in_phase_ = {};
            time_to_weigh_ = true;
        }
        if (std::optional<Action> use = time_to_weigh_ || state_.battle ? helpful_use(false) : std::nullopt) {
            return use;
        }
        time_to_weigh_ = false;
        const std::optional<Action> action = choose_built_in();
        const std::optional<Action> use = action && action->verb() == Verb::End ? helpful_use(true) : std::nullopt;
        return use ? use : action;
    }

    std::optional<Action> helpful_use(bool last_call) {
        constexpr int kMostUsesInAPhase = 20;  // one that is free and always helps would be taken for ever
        PerPlayer<bool> actors{};
        for (PlayerId player = 0; player < kMaxPlayers; ++player) {
            actors[player] =
                player < game_.player_count() && is_bot(player) && uses_in_phase_[player] < kMostUsesInAPhase;
        }
        std::optional<Action> use = bot_.uses().helpful(state_, actors, last_call, choices_);
        if (use) {
            ++uses_in_phase_[use->by];
        }
        return use;
    }

    std::optional<Action> choose_built_in() {
        if (state_.phase == Phase::Deal) {
            return random_action(game_, state_, Verb::Deal, cards_);
        }
        if (state_.phase == Phase::Cards) {
            for (PlayerId player = 0; player < game_.player_count(); ++player) {
                if (is_bot(player) && !state_.played[player] && state_.size(hand_of(player)) > 0) {
                    return bot_.play_card(state_, player, choices_);
                }
            }
            return random_action(game_, state_, Verb::Play, cards_);
        }
        if (state_.battle) {
            return choose_in_battle();
        }
        return is_bot(state_.turn()) ? bot_.act(state_, choices_, cards_) : sampler_.next(state_);
    }

    std::optional<Action> choose_in_battle() {
        const Battle& battle = *state_.battle;
        for (const Side side : kSides) {
            const PlayerId player = battle.players[side];
            // A player who is out has left the table, once a turn of theirs is over.
            if (is_bot(player) && (side == Side::Attacker || !state_.out[player])) {
                if (std::optional<Action> retreat = bot_.retreat(state_, side, choices_)) {
                    return retreat;
                }
            }
        }
        if (game_.forbids(Verb::Roll)) {
            note_forbidden_roll();
        }
        return random_action(game_, state_, Verb::Roll, dice_);
    }

    // Chance rolls again until the roll is allowed. This is its first try.
    void note_forbidden_roll() {
        const Battle& battle = *state_.battle;
        Random dice = dice_;
        Roll roll{.reply = battle.to_roll == Side::Both ? std::optional(Shot{}) : std::nullopt};
        for (const Side side : kSides) {
            if (battle.rolls(side)) {
                roll.of(side).hits = random_hits(game_, state_, side, dice);
            }
        }
        validate(game_, state_, {default_actor(state_), roll}, verdict_);
        bot_.refusals().note(verdict_);
    }

    bool take(const std::optional<Action>& action) {
        if (!action) {
            return false;
        }
        validate(game_, state_, *action, verdict_);
        if (!verdict_.allowed()) {
            bot_.refusals().note(verdict_);
            return false;
        }
        if (options_.observe) {
            options_.observe(state_, *action);
        }
        if (const auto* produce = action->as<Produce>()) {
            for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
                record_.built[unit] += produce->units[unit];
            }
        }
        record_.centres_built += action->verb() == Verb::Build && state_.round > 0 ? 1 : 0;
        const auto* attack = action->as<Attack>();  // its triggers may end the battle
        const AreaId contested = state_.battle ? state_.battle->to : attack != nullptr ? attack->to : kNoArea;
        apply(game_, state_, *action, events_, &journal_);
        count_firings(*action);
        if (contested != kNoArea && !state_.battle) {
            ++record_.battles[index_of(state_.outcome)];
            record_.capitals_taken += state_.outcome == Outcome::Captured && state_.is_live_capital(contested) ? 1 : 0;
        }
        return true;
    }

    void count_firing(Rule rule) { ++record_.fired[index_of(rule) - kRuleCount]; }

    // An action fires when it is taken, an adjustment for each value that it changes, and any other rule once in each
    // stage in which it has an effect.
    void count_firings(const Action& action) {
        if (const auto* use = action.as<Use>()) {
            count_firing(use->rule);
        }
        const auto stages = journal_.entries();
        auto first = events_.begin();
        for (std::size_t stage = 0; stage <= stages.size() && !record_.fired.empty(); ++stage) {
            const auto end = stage < stages.size()
                                 ? events_.begin() + static_cast<std::ptrdiff_t>(stages[stage].events_end)
                                 : events_.end();
            for (auto event = first; event != end; ++event) {
                const Rule rule = event->rule;
                if (!is_house_rule(rule)) {
                    continue;
                }
                const HouseRole role = game_.rules().house_rule_of(rule).role;
                const auto same_rule = [&](const Remark& earlier) { return earlier.rule == rule; };
                if (role == HouseRole::Adjust ? !event->as<ScoreStopsAtZero>()
                                              : role != HouseRole::Action && std::none_of(first, event, same_rule)) {
                    count_firing(rule);
                }
            }
            first = end;
        }
    }

    const Game& game_;
    Bot& bot_;
    const MatchOptions& options_;
    Random cards_;
    Random dice_;
    Random choices_;
    Sampler sampler_;
    State state_;
    Verdict verdict_;
    Events events_;
    Journal journal_;
    MatchRecord record_;
    std::tuple<int, Phase, int> phase_{};  // the round and the turn too
    PerPlayer<int> uses_in_phase_{};
    bool time_to_weigh_ = false;
};

}  // namespace

MatchRecord play_match(const Game& game, Bot& bot, Random random, const MatchOptions& options) {
    return BotMatch(game, bot, random, options).play();
}

}  // namespace dust
