#include "checkers/simulate/match.hpp"

#include "checkers/replay/resolve.hpp"
#include "checkers/sample/sampler.hpp"
#include "engine/position.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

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
          state_(start(game)) {
        record_.fired.resize(game.rules().house.size());
    }

    MatchRecord play() && {
        constexpr int kMostActionsInARound = 50'000;
        int actions = 0;
        while (state_.phase != Phase::Over && state_.round <= options_.max_rounds && !record_.stuck) {
            const int round = state_.round;
            // Where house rules forbid all that a bot thinks of, anything legal will do.
            record_.stuck = (!take(choose()) && !take(sampler_.next(state_))) || ++actions > kMostActionsInARound;
            actions = state_.round == round ? actions : 0;
        }
        for (const Rule rule : bot_.take_refusals()) {
            count_firing(rule);
        }
        record_.finished = state_.phase == Phase::Over;
        record_.rounds = std::min(state_.round, options_.max_rounds);
        record_.winner = state_.winner;
        record_.home = state_.home;
        return record_;
    }

private:
    bool is_bot(PlayerId player) const { return !options_.random_seats[player]; }

    std::optional<Action> choose() {
        if (const std::optional<Option> due =
                game_.compulsory_actions().empty() ? std::nullopt : first_due(game_, state_)) {
            return due->by == kNobody
                       ? resolve(game_, state_, {.body = Use{due->rule}, .chance = {.whole = true}}, dice_)
                   : is_bot(due->by) ? bot_.uses().best_due(state_, *due, choices_)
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
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            actors[player] = is_bot(player) && uses_in_phase_[player] < kMostUsesInAPhase;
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
            const std::optional<Action> retreat = is_bot(state_.turn()) ? bot_.retreat(state_) : std::nullopt;
            return retreat ? retreat : random_action(game_, state_, Verb::Roll, dice_);
        }
        return is_bot(state_.turn()) ? bot_.act(state_, choices_, cards_) : sampler_.next(state_);
    }

    bool take(const std::optional<Action>& action) {
        if (!action) {
            return false;
        }
        validate(game_, state_, *action, verdict_);
        if (!verdict_.allowed()) {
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

    // A rule fires once in each stage in which it has an effect. An action fires when it is taken.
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
                if (is_house_rule(rule) && game_.rules().house_rule_of(rule).role != HouseRole::Action &&
                    std::none_of(first, event, [&](const Remark& earlier) { return earlier.rule == rule; })) {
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
