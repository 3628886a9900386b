#include "checkers/simulate/use_planner.hpp"

#include "engine/allowed.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// A few that are allowed, spread over all the fillings.
std::vector<Action> some_fillings(const Game& game, const State& state, const Option& option, Random& random) {
    constexpr int kMostJudged = 300;
    constexpr std::size_t kMostKept = 12;
    constexpr std::int64_t kStride = 2'000'003;  // a prime above any count of fillings, so none comes twice
    std::vector<std::vector<FieldValue>> fields;
    std::int64_t count = 1;
    for (const Take& take : game.new_action(option.rule).takes) {
        count *= std::ssize(fields.emplace_back(values_for(game, state, take, option.by)));
    }
    std::vector<Action> fillings;
    const std::uint64_t first = random.next();
    for (int tried = 0; tried < std::min<std::int64_t>(count, kMostJudged) && fillings.size() < kMostKept; ++tried) {
        Use use{option.rule};
        std::size_t number = (first % count + tried * kStride) % count;
        for (std::size_t field = 0; field < fields.size(); number /= fields[field++].size()) {
            use.values[field] = fields[field][number % fields[field].size()];
        }
        if (!is_forbidden(game, state, {option.by, use})) {
            fillings.push_back({option.by, use});
        }
    }
    return fillings;
}

}  // namespace

std::optional<Action> UsePlanner::best_due(const State& state, const Option& due, Random& random) {
    const std::optional<Weighed> best = best_of(state, due, false, random);
    return best ? best->action : find_allowed(game_, state, {due}).action;
}

std::optional<Action> UsePlanner::helpful(const State& state, const PerPlayer<bool>& actors, bool last_call,
                                          Random& random) {
    double most = 0.01;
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
    for (const Action& action : some_fillings(game_, state, option, random)) {
        play_out(state, action);
        if (const double standing = standing_in(after_, option.by, last_call); !best || standing > best->gain) {
            best = {action, standing};
        }
    }
    if (best) {
        best->gain -= standing_in(state, option.by, last_call);
    }
    return best;
}

double UsePlanner::standing_in(const State& state, PlayerId player, bool last_call) {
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
