#pragma once

#include <string_view>
#include <vector>

#include "dsl/lua/expression.hpp"
#include "dsl/lua/site.hpp"
#include "engine/game.hpp"

namespace dust {

// What Lua would evaluate without complaint, though it cannot be what was meant. When in doubt, these say nothing.
struct Lint {
    std::string_view part;  // of the code
    Message message;
};

// Comparisons and tests that always give the same answer, names that are constant at the site, and wrong uses of
// functions and fields. `game` may be null: then it finds only what is so in every game.
std::vector<Lint> lint(const Expression& expression, const Site& site, const Ruleset& rules, const Game* game);

// For a saved file, which must still load. These two also look for a comment that hides code.
void warn_of_lint(const Expression& expression, const Site& site, const Ruleset& rules, const Game* game);

// An expression of the command line, such as "--holds". Throws InputError for lint as for any other error.
Expression strict_expression(const std::string& flag, const std::string& code, const Site& site, const Game& game);

}  // namespace dust
