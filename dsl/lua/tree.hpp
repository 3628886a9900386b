#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dust {

// Lua 5.4 as a tree. The comments give each form's parts.
enum class Form : std::uint8_t {
    Nil,
    True,
    False,
    Number,
    String,
    Dots,
    Name,         // a variable that is read or assigned
    Declaration,  // of a local variable or a parameter
    Key,          // the `b` of `a.b`, `a:b()` and `{b = 1}`
    Brackets,     // value
    Unary,        // operand
    Binary,       // left, right
    Index,        // table, key
    Call,         // function, arguments
    MethodCall,   // table, Key, arguments
    Function,     // Declarations, Block
    Table,        // values and Pairs
    Pair,         // key, value
    Block,        // statements
    Local,        // Declarations, values
    Assignment,   // Targets, values
    Targets,      // Names and Indexes
    If,           // a condition and a Block for each branch, and a Block for `else`
    While,        // condition, Block
    Repeat,       // Block, condition
    ForNumbers,   // Declaration, bounds, Block
    ForIn,        // Declarations, values, Block
    Return,       // values
    Goto,         // `break` too
    Label
};

using TermId = int;
inline constexpr TermId kNoTerm = -1;

struct Term {
    Form form{};
    std::string_view text{};  // its place in the code
    std::string word{};       // a name, an operator, or the value of a string
    std::vector<TermId> parts{};
    TermId parent = kNoTerm;
    TermId declaration = kNoTerm;  // of a Name that is local
    bool assigned = false;         // a Name that is a target, or a Declaration that has one

    bool is_global() const { return form == Form::Name && declaration == kNoTerm; }
    bool is_global(std::string_view name) const { return is_global() && word == name; }
    bool is_operator(std::string_view symbol) const {
        return (form == Form::Unary || form == Form::Binary) && word == symbol;
    }
    bool is_equality() const { return is_operator("==") || is_operator("~="); }
    bool is_ordering() const { return is_operator("<") || is_operator("<=") || is_operator(">") || is_operator(">="); }
};

// Each term comes after its parts and after all that is to its left. So an analysis is a loop, and needs no deep stack
// for a sum of a thousand numbers.
struct Tree {
    std::vector<Term> terms;

    TermId size() const { return static_cast<TermId>(terms.size()); }
    TermId root() const { return size() - 1; }
    const Term& operator[](TermId id) const { return terms[id]; }
    TermId without_brackets(TermId id) const {
        while (terms[id].form == Form::Brackets) {
            id = terms[id].parts[0];
        }
        return id;
    }
    // Without its brackets.
    const Term& part(const Term& whole, int index) const { return terms[without_brackets(whole.parts[index])]; }
    // The `b` of `a.b` or `a["b"]`. Empty for any other term, and for a key that is worked out.
    std::string_view field_of(const Term& term) const {
        const bool named =
            term.form == Form::Index && (part(term, 1).form == Form::Key || part(term, 1).form == Form::String);
        return named ? std::string_view(part(term, 1).word) : std::string_view();
    }
    // The same, if `a` is that global variable.
    std::string_view field_of(const Term& term, std::string_view variable) const {
        return term.form == Form::Index && part(term, 0).is_global(variable) ? field_of(term) : std::string_view();
    }
};

// Nothing, if the code is not one expression, or nests deeper than Lua allows. The tree points into `code`.
std::optional<Tree> parse_expression(std::string_view code);
// The same for statements, whose root is a Block.
std::optional<Tree> parse_statements(std::string_view code);
// The same for the body of a defined function, whose root is that Function.
std::optional<Tree> parse_body(std::string_view code, const std::vector<std::string>& parameters);

}  // namespace dust
