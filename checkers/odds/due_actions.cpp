#include "checkers/odds/due_actions.hpp"

#include <cmath>

#include "checkers/odds/battle_state.hpp"
#include "checkers/replay/resolve.hpp"
#include "dsl/source/source.hpp"
#include "engine/enumerate.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

using StateChances = std::vector<std::pair<State, double>>;

Options due_options(const Game& game, const State& state) {
    Options options;
    if (state.battle && anything_is_due(game, state)) {
        legal(game, state, {}, options);
    }
    return options;
}

std::vector<std::pair<Action, double>> fillings_of(const Game& game, const State& state, const Option& option) {
    std::vector<std::pair<Action, double>> fillings;
    double all = 0;
    for_each_action(game, state, {option}, [&](const Action& action) {
        if (!is_forbidden(game, state, action)) {
            all += fillings.emplace_back(action, copies_drawn(game, state, *action.as<Use>())).second;
        }
        if (option.by != kNobody && fillings.size() > 1) {
            throw BattleUnsolved(msg("odds.due-choice", {{"player", game.player_name(option.by)},
                                                         {"action", game.new_action(option.rule).name},
                                                         {"rule", game.rules().house_rule_of(option.rule).id}}));
        }
        return true;
    });
    for (auto& filling : fillings) {
        filling.second /= all;
    }
    return fillings;
}

// Plays several actions that are due at once in every order, until nothing is due.
class OrderCheck {
public:
    OrderCheck(const Game& game, const Options& due) : game_(game), due_(due) {}

    StateChances settled(const State& state, int depth = 0) {
        const Options options = due_options(game_, state);
        if (options.empty()) {
            return {{state, 1}};
        }
        StateChances first = settled_after(state, options.front(), depth);
        for (std::size_t other = 1; other < options.size() && involves_a_player(options); ++other) {
            if (!are_alike(first, settled_after(state, options[other], depth))) {
                refuse();
            }
        }
        return first;
    }

    static bool involves_a_player(const Options& options) {
        return std::any_of(options.begin(), options.end(), [](const Option& one) { return one.by != kNobody; });
    }

private:
    static double& chance_in(StateChances& chances, const State& state) {
        const auto found = std::find_if(chances.begin(), chances.end(), [&](auto& one) { return one.first == state; });
        return found != chances.end() ? found->second : chances.emplace_back(state, 0).second;
    }

    static bool are_alike(StateChances one, const StateChances& other) {
        for (const auto& [state, p] : other) {
            chance_in(one, state) -= p;
        }
        return std::all_of(one.begin(), one.end(), [](auto& left) { return std::abs(left.second) < kTie; });
    }

    StateChances settled_after(const State& state, const Option& option, int depth) {
        constexpr int kDeepest = 64;
        constexpr int kMostPlayed = 5'000;
        StateChances chances;
        for (const auto& [action, p] : fillings_of(game_, state, option)) {
            if (depth == kDeepest || ++played_ > kMostPlayed) {
                refuse();
            }
            State after = state;
            apply(game_, after, action, events_);
            for (const auto& [end, q] : settled(after, depth + 1)) {
                chance_in(chances, end) += p * q;
            }
        }
        return chances;
    }

    [[noreturn]] void refuse() const {
        std::vector<std::string> names;
        for (const Option& option : due_) {
            const std::string name =
                game_.new_action(option.rule).name + " (" + game_.rules().house_rule_of(option.rule).id + ')';
            names.insert(names.end(), names.empty() || names.back() != name ? 1 : 0, name);
        }
        throw BattleUnsolved(msg("odds.due-order", {{"actions", and_list(names)}}));
    }

    const Game& game_;
    const Options& due_;
    Events events_;
    int played_ = 0;
};

}  // namespace

std::vector<std::pair<Action, double>> what_is_due(const Game& game, const State& state) {
    const Options options = due_options(game, state);
    if (options.size() > 1 && OrderCheck::involves_a_player(options)) {
        OrderCheck(game, options).settled(state);
    }
    return fillings_of(game, state, options.front());
}

}  // namespace dust
