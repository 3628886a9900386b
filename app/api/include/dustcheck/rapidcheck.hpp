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

// Later steps that the cut makes illegal go too.
inline PlayedGame after_cut(const PlayedGame& whole, const Cut& cut) {
    PlayedGame rest{whole.start, {}};
    Game game = whole.start;
    bool goes_on = true;
    for (std::size_t index = 0; index < whole.steps.size() && goes_on; ++index) {
        if (index < cut.first || index >= cut.end) {
            goes_on = add_step(game, whole.steps[index], rest.steps);
        } else if (index == cut.first && cut.ends_turn) {
            goes_on = add_step(game, "end: turn", rest.steps);
        }
    }
    return rest;
}

inline rc::Seq<PlayedGame> shorter_games(const PlayedGame& whole) {
    return rc::seq::map(rc::seq::fromContainer(cuts_of(whole.steps.size())),
                        [whole](const Cut& cut) { return after_cut(whole, cut); });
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
