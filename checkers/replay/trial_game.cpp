#include "checkers/replay/trial_game.hpp"

#include <utility>

namespace dust {

Ruleset read_as(Ruleset rules, const Reading& reading) {
    for (const auto& [guess, value] : reading) {
        guess->set(rules, value);
    }
    return rules;
}

TrialGame::TrialGame(const Scenario& scenario)
    : in_force_(scenario.rules),
      rules_(std::make_shared<Ruleset>(*in_force_)),
      game_(setting_of(scenario, rules_).game()) {}

const Game& TrialGame::under(const Reading& reading) {
    for (const Alternative& old : reading_) {
        old.guess->set(*rules_, old.guess->get(*in_force_));
    }
    reading_ = reading;
    for (const auto& [guess, value] : reading_) {
        guess->set(*rules_, value);
    }
    return game_;
}

Scenario setting_of(const Scenario& scenario, SharedRules rules) {
    Scenario setting;
    setting.rules = std::move(rules);
    setting.map = scenario.map;
    setting.players = scenario.players;
    setting.given = scenario.given;
    return setting;
}

}  // namespace dust
