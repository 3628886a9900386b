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
          state_(start(game)) {}

    MatchRecord play() && {
        constexpr int kMostActionsInARound = 50'000;
        int actions = 0;
        while (state_.phase != Phase::Over && state_.round <= options_.max_rounds && !record_.stuck) {
            const int round = state_.round;
            // Where house rules forbid all that a bot thinks of, anything legal will do.
            record_.stuck = (!take(choose()) && !take(sampler_.next(state_))) || ++actions > kMostActionsInARound;
            actions = state_.round == round ? actions : 0;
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
        const AreaId contested = state_.battle ? state_.battle->to : kNoArea;
        apply(game_, state_, *action, events_);
        if (contested != kNoArea && !state_.battle) {
            ++record_.battles[index_of(state_.outcome)];
            record_.capitals_taken += state_.outcome == Outcome::Captured && state_.is_live_capital(contested) ? 1 : 0;
        }
        return true;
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
    MatchRecord record_;
};

}  // namespace

MatchRecord play_match(const Game& game, Bot& bot, Random random, const MatchOptions& options) {
    return BotMatch(game, bot, random, options).play();
}

}  // namespace dust
