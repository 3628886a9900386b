#pragma once

#include <rapidcheck.h>

#include "dustcheck/dustcheck.hpp"

// A generator for RapidCheck. Link rapidcheck beside dustcheck::dustcheck.
namespace dustcheck {

// A start, and steps that the rules allow from there, each as `Game::play` takes it.
struct PlayedGame {
    Game start;
    std::vector<std::string> steps;

    // The game after the last step. Throws Error if that step breaks an invariant.
    Game end() const {
        Game game = start;
        for (const std::string& step : steps) {
            game.play(step);
        }
        return game;
    }
};

// RapidCheck prints this for a counterexample.
inline void showValue(const PlayedGame& played, std::ostream& out) {
    out << (played.steps.empty() ? "steps: []" : "steps:");
    for (const std::string& step : played.steps) {
        out << "\n  - " << step;
    }
}

namespace detail {

// Plays the step, and adds it if it is allowed. Returns whether play can go on.
inline bool add_step(Game& game, const std::string& step, std::vector<std::string>& steps) {
    try {
        if (game.play(step).allowed()) {
            steps.push_back(step);
        }
        return true;
    } catch (const Error&) {
        // It is kept, so that the property meets the error, and RapidCheck shrinks the steps that lead to it.
        steps.push_back(step);
        return false;
    }
}

// The steps from `first` up to `end` give way to nothing, or to one that ends the turn.
struct Cut {
    std::size_t first;
    std::size_t end;
    bool ends_turn;
};

// The longest first. Short runs start at every step, since a battle or an idle round can go only as a whole.
inline std::vector<Cut> cuts_of(std::size_t steps) {
    constexpr std::size_t kShort = 12;
    std::vector<Cut> cuts;
    for (std::size_t length = steps; length > 0; length = length > kShort ? std::max(length / 2, kShort) : length - 1) {
        for (std::size_t end = steps; end >= length; end -= length > kShort ? length : 1) {
            cuts.push_back({end - length, end, false});
            if (length > 1) {
                cuts.push_back({end - length, end, true});
            }
        }
    }
    return cuts;
}

// A move or an attack that has lost some of its units to a cut goes on with all that are there.
inline std::string refitted(const Game& game, const std::string& step) {
    const std::size_t units = step.find(", units: {");
    if (units == std::string::npos || step.find_first_of("\"'") != std::string::npos ||
        step.find("{from: ") == std::string::npos) {
        return step;
    }
    try {
        const Ruling ruling = game.judge(step);
        if (ruling.refused_under("move.units") || ruling.refused_under("attack.units")) {
            return step.substr(0, units) + step.substr(step.find('}', units) + 1);
        }
    } catch (const Error&) {
        // Playing it meets the same error.
    }
    return step;
}

// `game` is as it was before the cut. Later steps that the cut makes illegal go too.
inline rc::Maybe<PlayedGame> after_cut(const PlayedGame& whole, const Cut& cut, Game game) {
    PlayedGame rest = whole;
    rest.steps.resize(cut.first);
    bool goes_on = !cut.ends_turn || add_step(game, "end: turn", rest.steps);
    if (cut.ends_turn && rest.steps.size() == cut.first) {
        return rc::Nothing;
    }
    for (std::size_t index = cut.end; index < whole.steps.size() && goes_on; ++index) {
        goes_on = add_step(game, refitted(game, whole.steps[index]), rest.steps);
    }
    return rest;
}

inline rc::Seq<PlayedGame> shorter_games(const PlayedGame& whole) {
    std::vector<Game> before{whole.start};
    while (before.size() < whole.steps.size()) {
        before.push_back(before.back());
        before.back().play(whole.steps[before.size() - 2]);
    }
    return rc::seq::mapMaybe(rc::seq::fromContainer(cuts_of(whole.steps.size())),
                             [whole, before](const Cut& cut) { return after_cut(whole, cut, before[cut.first]); });
}

}  // namespace detail

// Random play from `start`, for as many steps as RapidCheck's size (0 to 100 by default), or until the game is over.
//
//   rc::check([&] { RC_ASSERT((*dustcheck::legal_games(start)).end().holds("army('red', 'bomber') < 3")); });
inline rc::Gen<PlayedGame> legal_games(const Game& start) {
    return [start](rc::Random random, int size) {
        PlayedGame played{start, {}};
        Game game = start;
        for (int left = size; left > 0; --left) {
            const std::string step = game.random_step(random.next());
            if (step.empty() || !detail::add_step(game, step, played.steps)) {
                break;
            }
        }
        return rc::shrinkable::shrinkRecur(played, &detail::shorter_games);
    };
}

}  // namespace dustcheck
