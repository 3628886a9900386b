#include <cstdlib>

#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/folding.hpp"
#include "dsl/lua/lint.hpp"
#include "dsl/lua/names.hpp"
#include "dsl/lua/premises.hpp"
#include "dsl/lua/reads.hpp"
#include "dsl/source/problems.hpp"

// Any text goes through the parser and each analysis. The parser agrees with Lua, and each premise is an expression.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace dust;
    // Longer code can pass Lua's limits on nesting, variables and registers.
    constexpr std::size_t kWithinLimits = 180;
    const Expression expression = unchecked_expression("fuzz", std::string(data, data + size));
    const std::string& code = expression.code;
    const bool ours = parse_expression(code).has_value();
    if (ours != lua_syntax_error(code).empty() && (!ours || size <= kWithinLimits)) {
        std::abort();
    }
    const bool our_script = parse_statements(code).has_value();
    if (our_script != lua_syntax_error(code, Syntax::Statements).empty() && (!our_script || size <= kWithinLimits)) {
        std::abort();
    }
    // The same text is a condition, a `do` and the body of a function.
    Ruleset rules;
    rules.counters = {{"a"}, {"b", {CounterIndex::Player, CounterIndex::Unit}}};
    rules.definitions = {{"n", 1}, {"f", 0, {"x"}, unchecked_expression("body", code)}};
    rules.house = {{.id = "house.x",
                    .text = {},
                    .role = HouseRole::Trigger,
                    .expression = expression,
                    .at = Moments().set(),
                    .script = unchecked_expression("do", code)}};
    for (const SitedExpression& sited : sited_expressions(rules)) {
        for (const Site& site : {sited.site, Site(), site_of_scoring(), site_of_forbid(Verbs().set())}) {
            for (const Lint& one : lint(*sited.expression, site, rules, nullptr)) {
                place_of_part(*sited.expression, one.part);
            }
        }
        reads_of(rules, *sited.expression);
        effects_of(*sited.expression);
        Problems().attempt([&] { check_names(rules, *sited.expression); });
    }
    for (const std::string& premise : premises_of(code)) {
        if (!parse_expression(premise) && size <= kWithinLimits) {
            std::abort();
        }
    }
    folded_comment(expression);
    comment_with_code(code);
    return 0;
}
