#include <cstdlib>

#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/folding.hpp"
#include "dsl/lua/lint.hpp"
#include "dsl/lua/premises.hpp"
#include "dsl/lua/reads.hpp"
#include "dsl/lua/tree.hpp"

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
    for (const Site& site : {Site(), site_of_scoring(), site_of_forbid(Verbs().set())}) {
        for (const Lint& one : lint(code, site, nullptr)) {
            place_of_part(expression, one.part);
        }
    }
    for (const std::string& premise : premises_of(code)) {
        if (!parse_expression(premise) && size <= kWithinLimits) {
            std::abort();
        }
    }
    reads_of(Ruleset(), expression);
    folded_comment(expression);
    comment_with_code(code);
    return 0;
}
