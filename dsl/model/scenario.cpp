#include "dsl/model/scenario.hpp"

#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/lint.hpp"
#include "dsl/lua/literals.hpp"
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
    std::vector<SitedExpression> expressions = sited_expressions(*scenario.rules);
    const auto add = [&](const Expectation& expectation) {
        for (const Expression& that : expectation.that) {
            expressions.push_back({&that, {}});
        }
    };
    for (const Step& step : scenario.steps) {
        add(step.expect);
    }
    add(scenario.expect);
    if (!expressions.empty()) {
        const Game game = scenario.game();
        read_each(expressions, [&](const SitedExpression& one) {
            if (one.expression->origin) {  // one that could not be read has none
                warn_of_undeclared(game, *one.expression);
                warn_of_lint(*one.expression, one.site, &game);
            }
        });
    }
}

}  // namespace dust
