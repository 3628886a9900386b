#pragma once

#include <bitset>
#include <string_view>

#include "dsl/lua/shape.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// Where an expression stands, as all that may be so when it is evaluated. By default that is anything: so it is for a
// `that`, and for `--find`.
struct Site {
    using Phases = std::bitset<kWords<Phase>.size()>;

    Phases phases = Phases().set();
    Verbs verbs{};              // of `action`
    bool has_allowance = true;  // false as a phase begins, and after it ends
    bool in_battle = true;      // a battle may be open
    bool out_of_battle = true;  // none may be
    bool before_rolls = false;  // the initiative is being decided
    bool player_has_turn = false;
    LuaShape player{LuaKind::Player, {"none"}};
};

Site site_of_forbid(const Verbs& verbs);
Site site_of_invariant();
// A score adjustment, or `victory.when`.
Site site_of_scoring();

struct SitedExpression {
    const Expression* expression;
    Site site;
};
std::vector<SitedExpression> sited_expressions(const Ruleset& rules);

// That a name has one value here, and what to do about it. Empty if it varies. `field` is empty for the variable
// itself.
Message why_constant(const Site& site, std::string_view variable, std::string_view field);

}  // namespace dust
