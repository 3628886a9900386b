#include "checkers/replay/recent_play.hpp"

#include <algorithm>

#include "checkers/replay/resolve.hpp"
#include "checkers/replay/trial_game.hpp"
#include "engine/catalogue.hpp"
#include "engine/engine.hpp"

namespace dust {
namespace {

// An assumed number may be out by more than 1.
constexpr int kFarGuess = 1000;

std::vector<int> values_to_try(const Guess& guess) {
    std::vector<int> values = guess.others;
    if (guess.doubt == Doubt::Assumed && !guess.is_deck()) {
        values.push_back(kFarGuess);
    }
    return values;
}

Message guesses_in_words(const std::vector<const Guess*>& guesses, const Ruleset& rules) {
    if (guesses.front()->is_deck()) {
        return msg("guess.deck", {{"key", guesses.front()->key}});
    }
    std::vector<Message> keys;
    keys.reserve(guesses.size());
    for (const Guess* guess : guesses) {
        keys.push_back(msg("guess.value", {{"key", guess->key}, {"value", guess->show(rules)}}));
    }
    return msg("guess.values", {{"keys", or_list(keys)}});
}

}  // namespace

RecentPlay::RecentPlay(const Scenario& scenario, int steps)
    : setting_(std::make_shared<const Scenario>(setting_of(scenario, scenario.rules))), dice_(scenario.seed) {
    const Game game = scenario.game();
    Events events;
    State state = scenario.start(game, events);
    State before = state;
    for (const Step& step : std::span(scenario.steps).first(steps)) {
        if (step.body && step.illegal.empty()) {
            const Action action = resolve(game, state, step, dice_);
            before = state;
            apply(game, state, action, events);
            add(step, action, before, state);
        } else if (!step.set.empty()) {
            correct(game, state, step.set);
            from_ = state;
            steps_.clear();
        }
    }
}

void RecentPlay::add(const Step& step, const Action& action, const State& before, const State& after) {
    if (after.turn() != before.turn() || after.round != before.round) {
        from_ = before;
        steps_.clear();
    }
    steps_.push_back(with_chance_held(step, action));
}

std::vector<Rule> RecentPlay::lifted_by(const Game& game, const Step& step, const Verdict& verdict) const {
    Random unused(0);
    Events events;
    Verdict other;
    try {
        State state = from_ ? *from_ : setting_->start(game, events);
        for (const Step& earlier : steps_) {
            if (!attempt(game, state, resolve(game, state, earlier, unused), other, events)) {
                return {};
            }
        }
        validate(game, state, resolve(game, state, step, unused), other);
    } catch (const InputError&) {
        return {};  // a house rule has no value under this reading, so it is no way out
    }
    if (!std::all_of(other.violations().begin(), other.violations().end(),
                     [&](const Remark& one) { return verdict.breaks(one.rule); })) {
        return {};
    }
    std::vector<Rule> lifted;
    for (const Remark& violation : verdict.violations()) {
        if (!other.breaks(violation.rule)) {
            lifted.push_back(violation.rule);
        }
    }
    return lifted;
}

std::vector<Ruling> RecentPlay::refusals(const Game& game, const Step& step, const Action& action,
                                         const Verdict& verdict) const {
    if (verdict.allowed()) {
        return {};
    }
    const std::vector<Guess> guesses = guesses_in(game.rules());
    const Step held = with_chance_held(step, action);
    TrialGame trial(*setting_);
    std::vector<std::pair<Rule, const Guess*>> ways_out;
    for (const Guess& guess : guesses) {
        for (const int value : values_to_try(guess)) {
            for (const Rule rule : lifted_by(trial.under({{&guess, value}}), held, verdict)) {
                ways_out.emplace_back(rule, &guess);
            }
        }
        if (guess.is_deck() && misses_a_card(verdict.violations())) {
            ways_out.emplace_back(guess.rule, &guess);
        }
    }
    std::vector<Ruling> rulings = rulings_of(game, verdict.violations());
    for (Ruling& ruling : rulings) {
        std::vector<const Guess*> behind;
        for (const auto& [rule, guess] : ways_out) {
            if (id_of(rule, game.rules()) == ruling.id && (behind.empty() || behind.back() != guess)) {
                behind.push_back(guess);
                ruling.depends_on.push_back(guess->key);
            }
        }
        if (!behind.empty()) {
            ruling.particulars.push_back(guesses_in_words(behind, game.rules()));
        }
    }
    return rulings;
}

bool misses_a_card(const std::vector<Remark>& violations) {
    return std::any_of(violations.begin(), violations.end(), [](const Remark& one) {
        return one.id() == "cards.not-in-deck" || one.id() == "cards.not-in-pile";
    });
}

void name_guesses(const Scenario& scenario, Trace& trace) {
    std::optional<Failure>& failure = trace.failure;
    if (failure && (failure->kind == FailureKind::Refused || failure->kind == FailureKind::WrongRule)) {
        RecentPlay recent(scenario, failure->step - 1);
        const Step& step = scenario.steps[failure->step - 1];
        const Action action = resolve(trace.game, trace.state, step, recent.dice_);
        Verdict verdict;
        validate(trace.game, trace.state, action, verdict);
        failure->rulings = recent.refusals(trace.game, step, action, verdict);
    }
}

}  // namespace dust
