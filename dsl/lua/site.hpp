#pragma once

#include <bitset>
#include <vector>

#include "dsl/lua/shape.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// Where an expression stands, as all that may be so when it is evaluated. By default that is anything: so it is for a
// `that`, and for `--find`.
struct Site {
    using Phases = std::bitset<kWords<Phase>.size()>;

    Phases phases = Phases().set();
    Verbs verbs{};                            // of `action`
    std::vector<const NewAction*> actions{};  // that it may be, if it is a `use`; empty for any
    bool has_allowance = true;                // false as a phase begins, and after it ends
    bool in_battle = true;                    // a battle may be open
    bool out_of_battle = true;                // none may be
    bool after_battle = false;                // `battle` may be one that has just ended
    bool before_rolls = false;                // the initiative is being decided
    bool player_has_turn = false;
    bool has_lost = true;
    bool may_strike = false;
    // Of a trigger or a new action. There `action` is nil if `verbs` is empty, and to say again what the moment implies
    // does no harm.
    bool is_scripted = false;
    LuaShape player{LuaKind::Player, {"none"}};

    bool may_be_in(std::initializer_list<Phase> some) const;
};

// `rules`, if given, has the actions that a `use` may be.
Site site_of_forbid(const Verbs& verbs, const Ruleset* rules = nullptr);
Site site_of_invariant();
// A score adjustment, or `victory.when`.
Site site_of_scoring();

struct SitedExpression {
    const Expression* expression;
    Site site;
};
// A defined function stands wherever the rules call it.
std::vector<SitedExpression> sited_expressions(const Ruleset& rules);

}  // namespace dust
