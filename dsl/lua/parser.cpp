#include <algorithm>
#include <array>
#include <utility>

#include "dsl/lua/scopes.hpp"
#include "dsl/lua/tokens.hpp"
#include "dsl/lua/tree.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// How tightly an operator holds what is on each side of it.
struct LuaOperator {
    std::string_view symbol;
    int left;
    int right;
};
constexpr auto kLuaOperators = std::to_array<LuaOperator>(
    {{"or", 1, 1},  {"and", 2, 2}, {"<", 3, 3},   {">", 3, 3},   {"<=", 3, 3},   {">=", 3, 3},  {"~=", 3, 3},
     {"==", 3, 3},  {"|", 4, 4},   {"~", 5, 5},   {"&", 6, 6},   {"<<", 7, 7},   {">>", 7, 7},  {"..", 9, 8},
     {"+", 10, 10}, {"-", 10, 10}, {"*", 11, 11}, {"/", 11, 11}, {"//", 11, 11}, {"%", 11, 11}, {"^", 14, 13}});
constexpr int kUnaryPriority = 12;

// Lua's own limit, counted as Lua counts it.
constexpr int kDeepestLua = 200;

// Lua words the errors, so this one says nothing.
struct NotLua {};

// Recursive descent, with a function for each rule of Lua's grammar.
class LuaParser {
public:
    explicit LuaParser(std::string_view code) : tokens_(tokenize(code)) {
        std::erase_if(tokens_, [](const Token& token) {
            return token.kind == Token::Kind::Comment || token.kind == Token::Kind::LongComment;
        });
        tokens_.push_back({Token::Kind::Other, code.substr(code.size())});
        scopes_.open(Opening::Function);
    }

    Tree whole_expression() && {
        expression();
        require(at(""));
        return std::move(tree_);
    }

    Tree whole_script() && {
        statements();
        require(at("") && scopes_.close());
        return std::move(tree_);
    }

    Tree whole_body(const std::vector<std::string>& parameters) && {
        has_dots_ = false;
        Parts parts;
        for (const std::string& parameter : parameters) {
            scopes_.declare({parameter, parts.emplace_back(add(Form::Declaration, 0, {}, parameter))});
        }
        parts.push_back(add(Form::Block, 0, {add(Form::Return, 0, {expression()})}));
        require(at(""));
        add(Form::Function, 0, parts);
        return std::move(tree_);
    }

private:
    using Opening = LuaScopes::Opening;
    using Parts = std::vector<TermId>;

    static void require(bool met) {
        if (!met) {
            throw NotLua{};
        }
    }
    const Token& next() const { return tokens_[at_]; }
    bool at(std::string_view text) const { return next().text == text; }
    bool at_block_end() const { return at("end") || at("else") || at("elseif") || at("until") || at(""); }
    bool accept(std::string_view text) {
        const bool there = at(text);
        at_ += there ? 1 : 0;
        return there;
    }
    void expect(std::string_view text) { require(accept(text)); }
    std::string_view name() {
        require(next().kind == Token::Kind::Name);
        return tokens_[at_++].text;
    }

    // A term of the tokens from `first` up to here.
    TermId add(Form form, std::size_t first, Parts parts = {}, std::string_view word = {}) {
        const std::string_view start = tokens_[first].text;
        const std::string_view last = at_ > first ? tokens_[at_ - 1].text : start.substr(0, 0);
        for (const TermId part : parts) {
            tree_.terms[part].parent = tree_.size();
        }
        tree_.terms.push_back(
            {form, text_between(start.data(), last.data() + last.size()), std::string(word), std::move(parts)});
        return tree_.root();
    }

    TermId named(Form form) {
        const std::string_view word = name();
        const TermId id = add(form, at_ - 1, {}, word);
        tree_.terms[id].declaration = form == Form::Name ? scopes_.find(word).declaration : kNoTerm;
        return id;
    }

    void declare(TermId declaration, bool constant = false) {
        scopes_.declare({tree_[declaration].text, declaration, constant});
    }

    TermId expression(int limit = 0) {
        require(++depth_ <= kDeepestLua);
        const std::size_t first = at_;
        const bool unary = accept("not") || accept("-") || accept("#") || accept("~");
        TermId left = unary ? add(Form::Unary, first, {expression(kUnaryPriority)}, tokens_[first].text) : simple();
        for (;;) {
            const auto* found = std::find_if(kLuaOperators.begin(), kLuaOperators.end(),
                                             [&](const LuaOperator& one) { return at(one.symbol); });
            if (found == kLuaOperators.end() || found->left <= limit) {
                --depth_;
                return left;
            }
            ++at_;
            left = add(Form::Binary, first, {left, expression(found->right)}, found->symbol);
        }
    }

    void expressions(Parts& parts) {
        do {
            parts.push_back(expression());
        } while (accept(","));
    }

    TermId simple() {
        const std::size_t first = at_;
        if (const Token& token = next(); token.kind == Token::Kind::Number || token.kind == Token::Kind::String) {
            ++at_;
            return add(token.kind == Token::Kind::Number ? Form::Number : Form::String, first, {}, token.value);
        }
        for (const auto& [word, form] :
             {std::pair("nil", Form::Nil), {"true", Form::True}, {"false", Form::False}, {"...", Form::Dots}}) {
            if (accept(word)) {
                require(form != Form::Dots || has_dots_);
                return add(form, first);
            }
        }
        return at("{") ? table() : accept("function") ? function(first) : suffixed();
    }

    TermId suffixed() {
        const std::size_t first = at_;
        TermId left = accept("(") ? add(Form::Brackets, first, {expression_before(")")}) : named(Form::Name);
        for (;;) {
            if (accept(".")) {
                left = add(Form::Index, first, {left, named(Form::Key)});
            } else if (accept("[")) {
                left = add(Form::Index, first, {left, expression_before("]")});
            } else if (accept(":")) {
                left = add(Form::MethodCall, first, with_arguments({left, named(Form::Key)}));
            } else if (at("(") || at("{") || next().kind == Token::Kind::String) {
                left = add(Form::Call, first, with_arguments({left}));
            } else {
                return left;
            }
        }
    }

    TermId expression_before(std::string_view closer) {
        const TermId id = expression();
        expect(closer);
        return id;
    }

    Parts with_arguments(Parts parts) {
        if (!accept("(")) {
            require(at("{") || next().kind == Token::Kind::String);
            parts.push_back(simple());
        } else if (!accept(")")) {
            expressions(parts);
            expect(")");
        }
        return parts;
    }

    TermId table() {
        const std::size_t first = at_++;
        Parts parts;
        while (!at("}")) {
            const std::size_t start = at_;
            if (at("[") || (next().kind == Token::Kind::Name && tokens_[at_ + 1].text == "=")) {
                const TermId key = accept("[") ? expression_before("]") : named(Form::Key);
                expect("=");
                parts.push_back(add(Form::Pair, start, {key, expression()}));
            } else {
                parts.push_back(expression());
            }
            require(accept(",") || accept(";") || at("}"));
        }
        ++at_;
        return add(Form::Table, first, parts);
    }

    // From its parameters on.
    TermId function(std::size_t first, bool method = false) {
        const bool outer_has_dots = std::exchange(has_dots_, false);
        scopes_.open(Opening::Function);
        Parts parts;
        if (method) {
            scopes_.declare({"self", parts.emplace_back(add(Form::Declaration, at_, {}, "self"))});
        }
        expect("(");
        for (bool more = !at(")"); more; more = !has_dots_ && accept(",")) {
            has_dots_ = accept("...");
            if (!has_dots_) {
                declare(parts.emplace_back(named(Form::Declaration)));
            }
        }
        expect(")");
        parts.push_back(statements());
        expect("end");
        require(scopes_.close());
        has_dots_ = outer_has_dots;
        return add(Form::Function, first, parts);
    }

    TermId statements() {
        const std::size_t first = at_;
        Parts parts;
        while (!at_block_end()) {
            if (!accept(";")) {
                require(++depth_ <= kDeepestLua);
                parts.push_back(statement());
                --depth_;
            }
        }
        return add(Form::Block, first, parts);
    }

    TermId block(Opening opening, const Parts& variables = {}) {
        scopes_.open(opening);
        for (const TermId variable : variables) {
            declare(variable);
        }
        const TermId id = statements();
        require(scopes_.close());
        return id;
    }

    TermId block_before_end(Opening opening, const Parts& variables = {}) {
        const TermId id = block(opening, variables);
        expect("end");
        return id;
    }

    TermId statement() {
        const std::size_t first = at_;
        if (accept("do")) {
            return block_before_end(Opening::Block);
        }
        if (accept("while")) {
            return add(Form::While, first, {expression_before("do"), block_before_end(Opening::Loop)});
        }
        if (at("break") || accept("goto")) {
            const std::string_view target = at_ == first ? tokens_[at_++].text : name();
            scopes_.jump(target);
            return add(Form::Goto, first, {}, target);
        }
        return accept("if")         ? branches(first)
               : accept("for")      ? for_loop(first)
               : accept("repeat")   ? repeat_loop(first)
               : accept("function") ? named_function(first)
               : accept("local")    ? local(first)
               : accept("return")   ? results(first)
               : accept("::")       ? label(first)
                                    : call_or_assignment(first);
    }

    TermId branches(std::size_t first) {
        Parts parts;
        do {
            parts.push_back(expression_before("then"));
            parts.push_back(block(Opening::Block));
        } while (accept("elseif"));
        if (accept("else")) {
            parts.push_back(block(Opening::Block));
        }
        expect("end");
        return add(Form::If, first, parts);
    }

    TermId for_loop(std::size_t first) {
        Parts variables;
        do {
            variables.push_back(named(Form::Declaration));
        } while (accept(","));
        const bool numbers = variables.size() == 1 && accept("=");
        require(numbers || accept("in"));
        Parts parts = variables;
        expressions(parts);
        require(!numbers || parts.size() == 3 || parts.size() == 4);
        expect("do");
        parts.push_back(block_before_end(Opening::Loop, variables));
        return add(numbers ? Form::ForNumbers : Form::ForIn, first, parts);
    }

    // The condition sees the variables of the body.
    TermId repeat_loop(std::size_t first) {
        scopes_.open(Opening::Loop);
        const TermId body = statements();
        expect("until");
        const TermId condition = expression();
        require(scopes_.close());
        return add(Form::Repeat, first, {body, condition});
    }

    TermId named_function(std::size_t first) {
        TermId target = named(Form::Name);
        bool method = false;
        while (!method && (at(".") || at(":"))) {
            method = tokens_[at_++].text == ":";
            target = add(Form::Index, first + 1, {target, named(Form::Key)});
        }
        return add(Form::Assignment, first, {targets(first + 1, {target}), function(at_, method)});
    }

    TermId local(std::size_t first) {
        if (accept("function")) {
            const TermId variable = named(Form::Declaration);
            declare(variable);
            return add(Form::Local, first, {variable, function(at_)});
        }
        Parts parts;
        std::vector<std::string_view> attributes;
        do {
            parts.push_back(named(Form::Declaration));
            const std::string_view attribute = attributes.emplace_back(accept("<") ? name() : "");
            require(attribute.empty() || ((attribute == "const" || attribute == "close") && accept(">")));
        } while (accept(","));
        require(std::count(attributes.begin(), attributes.end(), "close") <= 1);
        if (accept("=")) {
            expressions(parts);
        }
        for (std::size_t i = 0; i < attributes.size(); ++i) {
            declare(parts[i], !attributes[i].empty());
        }
        return add(Form::Local, first, parts);
    }

    TermId results(std::size_t first) {
        Parts parts;
        if (!at_block_end() && !at(";")) {
            expressions(parts);
        }
        accept(";");
        require(at_block_end());
        return add(Form::Return, first, parts);
    }

    TermId label(std::size_t first) {
        const std::string_view word = name();
        expect("::");
        const std::size_t end = at_;
        for (bool idle = true; idle;) {
            idle = accept(";") || (accept("::") && !name().empty() && accept("::"));
        }
        require(scopes_.label(word, at_block_end() && !at("until")));
        at_ = end;
        return add(Form::Label, first, {}, word);
    }

    TermId targets(std::size_t first, const Parts& parts) {
        for (const TermId id : parts) {
            Term& target = tree_.terms[id];
            require(target.form == Form::Index || (target.form == Form::Name && !scopes_.find(target.word).constant));
            target.assigned = true;
            if (target.declaration != kNoTerm) {
                tree_.terms[target.declaration].assigned = true;
            }
        }
        return add(Form::Targets, first, parts);
    }

    TermId call_or_assignment(std::size_t first) {
        Parts parts{suffixed()};
        if (!at("=") && !at(",")) {
            require(tree_[parts[0]].form == Form::Call || tree_[parts[0]].form == Form::MethodCall);
            return parts[0];
        }
        while (accept(",")) {
            parts.push_back(suffixed());
        }
        parts = {targets(first, parts)};
        expect("=");
        expressions(parts);
        return add(Form::Assignment, first, parts);
    }

    std::vector<Token> tokens_;  // the last is empty
    std::size_t at_ = 0;
    int depth_ = 0;
    bool has_dots_ = true;
    LuaScopes scopes_;
    Tree tree_;
};

template <class Parse>
std::optional<Tree> tree_if_lua(Parse parse) {
    try {
        return parse();
    } catch (const NotLua&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<Tree> parse_expression(std::string_view code) {
    return tree_if_lua([&] { return LuaParser(code).whole_expression(); });
}

std::optional<Tree> parse_statements(std::string_view code) {
    return tree_if_lua([&] { return LuaParser(code).whole_script(); });
}

std::optional<Tree> parse_body(std::string_view code, const std::vector<std::string>& parameters) {
    return tree_if_lua([&] { return LuaParser(code).whole_body(parameters); });
}

}  // namespace dust
