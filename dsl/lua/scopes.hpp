#pragma once

#include <string_view>
#include <vector>

#include "dsl/lua/tree.hpp"

namespace dust {

// What is visible where the parser stands. A function that gives a bool gives whether Lua allows it.
class LuaScopes {
public:
    enum class Opening : std::uint8_t { Block, Loop, Function };
    struct Variable {
        std::string_view name;
        TermId declaration = kNoTerm;
        bool constant = false;
    };

    void open(Opening opening);
    bool close();

    void declare(const Variable& variable) { variables_.push_back(variable); }
    // It has no declaration if it is global.
    Variable find(std::string_view name) const;

    // A `break` is a jump to the label "break".
    void jump(std::string_view label);
    // At the end of its block, a label is past the scope of that block's variables.
    bool label(std::string_view name, bool ends_block);

private:
    struct Jump {
        std::string_view label;
        std::size_t variables;  // in scope there
    };
    struct Level {
        Opening opening;
        std::size_t variables;  // in scope as it opens
        std::vector<std::string_view> labels{};
        std::vector<Jump> jumps{};  // whose labels are yet to come
    };

    bool sees_label(std::string_view name) const;

    std::vector<Level> levels_;
    std::vector<Variable> variables_;
};

}  // namespace dust
