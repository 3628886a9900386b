#include "checkers/simulate/use_planner.hpp"

#include "checkers/replay/resolve.hpp"
#include "engine/allowed.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

constexpr double kLeastGainOfAUse = 0.01;

struct SomeFillings {
    std::vector<Action> allowed;
    std::vector<Action> forbidden;  // by a `forbid`, and by nothing else
    bool first_is_forbidden = false;
};

// A few, spread over all the fillings.
SomeFillings some_fillings(const Game& game, const State& state, const Option& option, Random& random) {
    constexpr int kMostJudged = 300;
    constexpr std::size_t kMostKept = 12;
    constexpr std::size_t kMostForbidden = 4;
    constexpr std::int64_t kStride = 2'000'003;  // a prime above any count of fillings, so none comes twice
    std::vector<std::vector<FieldValue>> fields;
    std::int64_t count = 1;
    for (const Take& take : game.new_action(option.rule).takes) {
        count *= std::ssize(fields.emplace_back(values_for(game, state, take, option.by)));
    }
    SomeFillings fillings;
    const std::uint64_t first = random.next();
    for (int tried = 0; tried < std::min<std::int64_t>(count, kMostJudged) && fillings.allowed.size() < kMostKept;
         ++tried) {
        Use use{option.rule};
        std::size_t number = (first % count + tried * kStride) % count;
        for (std::size_t field = 0; field < fields.size(); number /= fields[field++].size()) {
            use.values[field] = fields[field][number % fields[field].size()];
        }
        const Action action{option.by, use};
        if (!meets_its_condition(game, state, action)) {
            continue;
        }
        Verdict verdict;
        check_house_rules(game, state, action, verdict);
        if (verdict.allowed()) {
            fillings.allowed.push_back(action);
        } else if (fillings.forbidden.size() < kMostForbidden) {
            fillings.first_is_forbidden = fillings.first_is_forbidden || fillings.allowed.empty();
            fillings.forbidden.push_back(action);
        }
    }
    return fillings;
}

}  // namespace

// Chance passes over a forbidden filling, so another draw shows how often one would have come.
Action UsePlanner::by_chance(const State& state, const Option& due, Random& chance) {
    Random another = chance;
    if (const SomeFillings fillings = some_fillings(game_, state, due, another); fillings.first_is_forbidden) {
        validate(game_, state, fillings.forbidden.front(), verdict_);
        refusals_.note(verdict_);
    }
    return resolve(game_, state, {.body = Use{due.rule}, .chance = {.whole = true}}, chance);
}

std::optional<Action> UsePlanner::best_due(const State& state, const Option& due, Random& random) {
    const std::optional<Weighed> best = best_of(state, due, false, random);
    return best ? best->action : find_allowed(game_, state, {due}).action;
}

std::optional<Action> UsePlanner::helpful(const State& state, const PerPlayer<bool>& actors, bool last_call,
                                          Random& random) {
    double most = kLeastGainOfAUse;
    std::optional<Action> chosen;
    legal(game_, state, {.kind = ActionKind::Use}, options_);
    for (const Option& option : options_) {
        const auto best =
            is_player(option.by) && actors[option.by] ? best_of(state, option, last_call, random) : std::nullopt;
        if (best && best->gain > most) {
            most = best->gain;
            chosen = best->action;
        }
    }
    return chosen;
}

std::optional<UsePlanner::Weighed> UsePlanner::best_of(const State& state, const Option& option, bool last_call,
                                                       Random& random) {
    std::optional<Weighed> best;
    const SomeFillings fillings = some_fillings(game_, state, option, random);
    for (const Action& action : fillings.allowed) {
        play_out(state, action);
        if (const double standing = standing_in(after_, option.by, last_call); !best || standing > best->gain) {
            best = {action, standing};
        }
    }
    if (!best && fillings.forbidden.empty()) {
        return best;
    }
    const double now = standing_in(state, option.by, last_call);
    const bool may_pass = !best || (best->gain < now && !is_due(game_, state, option.rule, option.by));
    for (const Action& action : fillings.forbidden) {
        note_if_missed(state, action, (may_pass ? now : best->gain) + kLeastGainOfAUse, last_call);
    }
    if (best) {
        best->gain -= now;
    }
    return best;
}

void UsePlanner::note_if_missed(const State& state, const Action& forbidden, double to_beat, bool last_call) {
    try {
        play_out(state, forbidden);
        if (standing_in(after_, forbidden.by, last_call) <= to_beat) {
            return;
        }
    } catch (const InputError&) {
        return;  // the `forbid` may be there to keep the `do` from this
    }
    validate(game_, state, forbidden, verdict_);
    refusals_.note(verdict_);
}

double UsePlanner::standing_in(const State& state, PlayerId player, bool last_call) {
    valuation_.forget_position();
    valuation_.take(state, player);
    return valuation_.standing(!last_call);
}

// With what it makes due, taken in any way, since that may be all that it is for.
void UsePlanner::play_out(const State& state, const Action& action) {
    constexpr int kMostDue = 3;
    after_ = state;
    apply(game_, after_, action, events_);
    for (int taken = 0; taken < kMostDue; ++taken) {
        const std::optional<Option> due = first_due(game_, after_);
        const std::optional<Action> next = due ? find_allowed(game_, after_, {*due}).action : std::nullopt;
        if (!next) {
            break;
        }
        apply(game_, after_, *next, events_);
    }
}

}  // namespace dust
