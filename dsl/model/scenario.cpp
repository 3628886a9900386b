#include "dsl/model/scenario.hpp"

#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/lint.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/lua/names.hpp"
#include "dsl/model/table_limits.hpp"
#include "dsl/source/problems.hpp"

namespace dust {

Game Scenario::game() const {
    check_table_limits(*rules, *map, static_cast<int>(players.size()));
    return {rules, map, players, lua_interpreter(), given ? cards_named(*given) : std::vector<Card>{}};
}

State Scenario::start(const Game& game, Events& events) const {
    return given ? dust::start(game, *given, events) : dust::start(game);
}

void check_expressions(const Scenario& scenario) {
    std::vector<const Expression*> claims;
    const auto add = [&](const Expectation& expectation) {
        for (const Expression& that : expectation.that) {
            claims.push_back(&that);
        }
    };
    for (const Step& step : scenario.steps) {
        add(step.expect);
    }
    add(scenario.expect);
    const std::vector<const Expression*> of_rules = scenario.rules->expressions();
    if (claims.empty() && of_rules.empty()) {
        return;
    }
    const Game game = scenario.game();
    Problems problems;
    problems.attempt_each(of_rules, [&](const Expression* code) { warn_of_undeclared(game, *code); });
    for (const SitedExpression& one : sited_expressions(game.rules())) {
        warn_of_lint(*one.expression, one.site, game.rules(), &game);
    }
    problems.attempt_each(claims, [&](const Expression* that) {
        if (that->origin) {  // one that could not be read has none
            check_names(game.rules(), *that);
            warn_of_undeclared(game, *that);
            warn_of_lint(*that, {}, game.rules(), &game);
        }
    });
    problems.raise();
}

}  // namespace dust
