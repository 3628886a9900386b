#include "checkers/fuzz/near_miss.hpp"
#include "checkers/fuzz/random_setting.hpp"
#include "checkers/fuzz/style.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/write/writers.hpp"
#include "tests/properties/generators.hpp"
#include "tests/properties/referee.hpp"

namespace dust {
namespace {

GameCase draw_position(const rc::Gen<Ruleset>& rulesets, rc::Random& bits, int size) {
    const auto rules = std::make_shared<const Ruleset>(rulesets(bits.split(), size).value());
    const auto map = std::make_shared<const Map>(maps()(bits.split(), size).value());
    Random random(bits.split().next());
    // The fuzzer's own maps include `world`, and have the names that house rules use.
    const bool own_map = !rules->expressions().empty() || random.one_in(2);
    return {SettingGenerator({rules}, own_map ? nullptr : map).generate(random), {}};
}

void add_actions(GameCase& played, Random& random, int steps, int misses) {
    Referee referee(played.setting);
    Sampler sampler(referee.game, generate_style(random.next()), random);
    for (std::optional<Action> action; steps-- > 0 && (action = sampler.next(referee.state));) {
        bool refused = true;
        for (int miss = 0; miss < misses && refused; ++miss) {
            refused =
                !referee.play(played.actions.emplace_back(near_miss(referee.game, referee.state, *action, random)));
        }
        if (refused) {
            referee.play(played.actions.emplace_back(*action));
        }
    }
}

rc::Gen<GameCase> games(const rc::Gen<Ruleset>& rules, int steps, int misses) {
    return [=](rc::Random bits, int size) {
        GameCase played = draw_position(rules, bits, size);
        Random random(bits.next());
        add_actions(played, random, std::min(steps, size + 1), misses);
        return rc::shrinkable::shrinkRecur(std::move(played), [=](const GameCase& whole) {
            return simpler_games(whole, misses > 0 ? Refusals::Kept : Refusals::Dropped);
        });
    };
}

}  // namespace

rc::Gen<GameCase> positions(const rc::Gen<Ruleset>& rules) {
    return games(rules, 0, 0);
}

rc::Gen<GameCase> legal_games(int steps) {
    return games(rulesets(), steps, 0);
}

rc::Gen<GameCase> games_with_near_misses(int steps, int misses) {
    return games(rulesets(), steps, misses);
}

void showValue(const GameCase& played, std::ostream& out) {
    out << to_yaml_file(write_scenario(judged_scenario(played)));
}

}  // namespace dust
