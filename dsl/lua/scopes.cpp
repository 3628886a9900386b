#include "dsl/lua/scopes.hpp"

#include <algorithm>

namespace dust {

void LuaScopes::open(Opening opening) {
    levels_.push_back({opening, variables_.size()});
}

bool LuaScopes::close() {
    const Level closed = std::move(levels_.back());
    levels_.pop_back();
    variables_.resize(closed.variables);
    if (closed.opening == Opening::Function) {
        return closed.jumps.empty();
    }
    for (const Jump& jump : closed.jumps) {
        if (closed.opening != Opening::Loop || jump.label != "break") {
            levels_.back().jumps.push_back({jump.label, closed.variables});
        }
    }
    return true;
}

LuaScopes::Variable LuaScopes::find(std::string_view name) const {
    const auto found =
        std::find_if(variables_.rbegin(), variables_.rend(), [&](const Variable& one) { return one.name == name; });
    return found == variables_.rend() ? Variable{name} : *found;
}

bool LuaScopes::sees_label(std::string_view name) const {
    for (auto level = levels_.rbegin();; ++level) {
        const bool here = std::find(level->labels.begin(), level->labels.end(), name) != level->labels.end();
        if (here || level->opening == Opening::Function) {
            return here;
        }
    }
}

void LuaScopes::jump(std::string_view label) {
    if (!sees_label(label)) {
        levels_.back().jumps.push_back({label, variables_.size()});
    }
}

bool LuaScopes::label(std::string_view name, bool ends_block) {
    Level& level = levels_.back();
    const auto skips_a_declaration = [&](const Jump& jump) {
        return jump.label == name && !ends_block && jump.variables < variables_.size();
    };
    if (sees_label(name) || std::any_of(level.jumps.begin(), level.jumps.end(), skips_a_declaration)) {
        return false;
    }
    level.labels.push_back(name);
    std::erase_if(level.jumps, [&](const Jump& jump) { return jump.label == name; });
    return true;
}

}  // namespace dust
