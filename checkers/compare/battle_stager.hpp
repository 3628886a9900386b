#pragma once

#include <functional>
#include <map>

#include "checkers/fuzz/random_setting.hpp"
#include "checkers/odds/matchup.hpp"

namespace dust {

// A battle at some place on a map, at some point in a game.
struct Staging {
    Matchup matchup{};
    BySide<AreaId> areas{};
    BySide<PlayerId> players{0, 1};
    int seats = kMinPlayers;
    int round = 0;
    std::optional<Position> around{};  // the rest of the position; without it the board is bare
};

// The state with that battle open, before the triggers of `attack`. The staging is under `drawn_under`.
State open_staged(const Game& game, const Staging& staging, const Ruleset& drawn_under);

// The staging with as much taken away as still `fits`.
Staging plainest(Staging staging, const std::function<bool(const Staging&)>& fits);

// Draws battles between the units that two aligned rulesets both have in play. It favours the places and numbers that
// stand in `code`.
class BattleStager {
public:
    BattleStager(std::array<SharedRules, 2> rulesets, std::shared_ptr<const Map> map, const std::string& code);

    // Nothing if what it drew cannot be fought on this map.
    std::optional<Staging> draw(Random& random);
    // Under each ruleset.
    const std::array<Game, 2>& games(const Staging& staging);
    Message in_words(const Staging& staging) const;

private:
    int draw_number(Random& random, int most) const;
    bool draw_areas(Staging& staging, Random& random) const;
    bool draw_armies(Staging& staging, Random& random);

    std::array<SharedRules, 2> rulesets_;
    std::shared_ptr<const Map> map_;
    SettingGenerator settings_;
    AreaSet named_;
    std::vector<int> numbers_;
    std::map<int, std::array<Game, 2>> games_;  // by the number of players
};

}  // namespace dust
