#include "engine/allowed.hpp"

#include "engine/enumerate.hpp"
#include "engine/house_values.hpp"

namespace dust {
namespace {

// Takes the actions that it judges off `budget`.
AllowedAction search_option(const Game& game, const State& state, const Options& options, std::size_t index,
                            int& budget, const KeepLooking& keep_looking) {
    const Reads reads = reads_of_forbids(game, verb_of(options[index].kind));
    AllowedAction found;
    for_each_distinct_action(game, state, options, index, reads, [&](const Action& action) {
        if (!is_forbidden(game, state, action)) {
            found.action = action;
        } else if (reads.details && (--budget <= 0 || (keep_looking && !keep_looking()))) {
            found.decided = false;
        }
        return !found.action && found.decided && reads.details;
    });
    return found;
}

}  // namespace

Reads reads_of_forbids(const Game& game, Verb verb) {
    Reads reads;
    for (const HouseRule& rule : game.rules().house) {
        if (rule.verbs[index_of(verb)]) {
            reads |= game.reads(rule.expression);
        }
        if (rule.role == HouseRole::Permit && game.permits(verb) && !rule.expression.code.empty()) {
            reads |= game.reads(rule.expression);
        }
    }
    // Whether a rule has to be waived depends on the action too.
    if (game.permits(verb)) {
        reads.details = reads.count = true;
        reads.unit_types |=
            game.may_waive(Rule::MoveStrategic) && verb == Verb::Move ? ~decltype(reads.unit_types)() : 0;
    }
    reads.details |= verb == Verb::Use;
    return reads;
}

AllowedAction find_allowed(const Game& game, const State& state, const Options& options, std::size_t index) {
    int budget = kMostActionsJudged;
    return search_option(game, state, options, index, budget, {});
}

AllowedAction find_allowed(const Game& game, const State& state, const Options& options,
                           const KeepLooking& keep_looking) {
    // A short look at each option comes first, so that a vast one does not hide an easy answer in the next.
    constexpr int kShortLook = 500;
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < options.size(); ++index) {
        int budget = kShortLook;
        AllowedAction found = search_option(game, state, options, index, budget, keep_looking);
        if (found.action) {
            return found;
        }
        if (!found.decided) {
            open.push_back(index);
        }
    }
    int budget = kMostActionsJudged;
    for (const std::size_t index : open) {
        if (AllowedAction found = search_option(game, state, options, index, budget, keep_looking);
            found.action || !found.decided) {
            return found;
        }
    }
    return {};
}

}  // namespace dust
