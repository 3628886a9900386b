#include "dsl/lua/evaluator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/folding.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/lua/names.hpp"
#include "dsl/lua/reads.hpp"
#include "dsl/lua/sandbox.hpp"
#include "dsl/lua/tokens.hpp"
#include "dsl/lua/tree.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

[[noreturn]] void fail(const Expression& expression, const Message& reason) {
    fail_at(expression, in_the_expression(reason));
}

// The spellings of other languages, which are the likeliest cause of a syntax error.
Message syntax_hint(const Expression& expression, Syntax syntax) {
    if (!folded_comment(expression).empty()) {
        return folded_comment_in_words();
    }
    const std::string_view code = expression.code;
    const std::vector<Token> tokens = tokenize(code);
    const auto has = [&](std::string_view symbol) {
        return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
            return (symbol != "=" || token.text == symbol) &&
                   code.substr(token.text.data() - code.data()).starts_with(symbol);
        });
    };
    return has("!=")                      ? msg("hint.not-equal")
           : has("&&") || has("||")       ? msg("hint.and-or")
           : has("\u201C")                ? msg("hint.straight-quotes")
           : syntax == Syntax::Statements ? (has("+=") || has("-=") ? msg("hint.plus-equal") : msg("hint.statements"))
           : has("=")                     ? msg("hint.equal")
                                          : Message{};
}

// Assigning to _ENV would carry over from one evaluation to the next.
void refuse_environment(const Expression& expression, const Tree& tree) {
    for (const Term& term : tree.terms) {
        if (term.word == "_ENV" && (term.form == Form::Name || term.form == Form::Declaration)) {
            fail(expression, unknown_word(msg("noun.variable"), term.word, global_names(), msg("hint.name-in-quotes")));
        }
    }
}

class LuaInterpreter : public Interpreter {
public:
    std::unique_ptr<Interpreter> another() const override { return std::make_unique<LuaInterpreter>(); }

    bool holds(const Game& game, const Expression& condition, const ExpressionContext& context) override {
        lua_State* lua = evaluate(game, condition, context);
        if (!lua_isboolean(lua, -1)) {
            fail_at(condition, msg("lua.not-boolean", {{"type", type_given(lua)}}));
        }
        return lua_toboolean(lua, -1) != 0;
    }

    std::int64_t number(const Game& game, const Expression& amount, const ExpressionContext& context) override {
        constexpr double kLargest = 1e9;
        lua_State* lua = evaluate(game, amount, context);
        if (lua_type(lua, -1) != LUA_TNUMBER) {
            fail_at(amount, msg("lua.not-number", {{"type", type_given(lua)}}));
        }
        const double value = lua_tonumber(lua, -1);
        if (!(std::abs(value) <= kLargest)) {
            fail_at(amount, std::isfinite(value) ? msg("limit.adjustment", {{"number", Decimal{value, 0}}})
                                                 : msg("lua.not-finite"));
        }
        return static_cast<std::int64_t>(std::floor(value));
    }

    void run(const Game& game, const Expression& script, const ExpressionContext& context, Effects& effects) override {
        evaluate(game, script, context, &effects);
    }

    Reads reads(const Game& game, const Expression& expression) override {
        const auto known = reads_.find(expression.origin);
        return known != reads_.end() ? known->second : reads_[expression.origin] = reads_of(game.rules(), expression);
    }

private:
    struct Compiled {
        int function;  // in the Lua registry
        bool action_may_be_nil;
    };

    struct LuaState {
        explicit LuaState(const Game& game) : lua_context(game) {
            install_globals(sandbox.lua(), lua_context);
            for (const Definition& definition : game.rules().definitions) {
                push_defined(game, definition);
                define_global(sandbox.lua(), definition.name);
            }
        }

        void push_defined(const Game& game, const Definition& definition) {
            if (definition.body.code.empty()) {
                lua_pushinteger(sandbox.lua(), definition.number);
                return;
            }
            try {
                // The brackets keep it among the callers of whatever it calls last.
                sandbox.load(fmt::format("return function({}) return ({}\n) end", joined(definition.parameters, ", "),
                                         resolve_strings(game, definition.body).code),
                             true);
                sandbox.call();
            } catch (const ScriptError& error) {
                fail(definition.body, error.reason);
            }
        }

        LuaContext lua_context;
        Sandbox sandbox;
        // Holding the origin keeps its address from being used again.
        std::unordered_map<std::shared_ptr<const ExpressionOrigin>, Compiled> functions;
    };

    static Message type_given(lua_State* lua) { return lua_type_in_words(luaL_typename(lua, -1)); }

    const Compiled& compiled(const Game& game, const Expression& expression, bool is_script) {
        if (const auto known = state_->functions.find(expression.origin); known != state_->functions.end()) {
            return known->second;
        }
        check_names(game.rules(), expression);
        state_->sandbox.load((is_script ? "" : "return ") + resolve_strings(game, expression).code);
        const HouseRule* rule = belonging_of(game.rules(), expression).rule;
        return state_->functions[expression.origin] = {
                   luaL_ref(state_->sandbox.lua(), LUA_REGISTRYINDEX),
                   rule != nullptr && (rule->role == HouseRole::Trigger || rule->role == HouseRole::Action)};
    }

    // Leaves the value on the stack.
    lua_State* evaluate(const Game& game, const Expression& expression, const ExpressionContext& context,
                        Effects* effects = nullptr) {
        if (!state_) {
            state_ = std::make_unique<LuaState>(game);
        }
        LuaContext& lua_context = state_->lua_context;
        lua_context.game = &game;
        lua_context.context = context;
        lua_context.effects = effects;
        lua_State* lua = state_->sandbox.lua();
        lua_settop(lua, 0);
        try {
            const Compiled& code = compiled(game, expression, effects != nullptr);
            lua_context.action_may_be_nil = code.action_may_be_nil;
            lua_rawgeti(lua, LUA_REGISTRYINDEX, code.function);
            state_->sandbox.call();
        } catch (const ScriptError& error) {
            fail(expression, error.reason);
        }
        return lua;
    }

    std::unique_ptr<LuaState> state_;
    std::unordered_map<std::shared_ptr<const ExpressionOrigin>, Reads> reads_;
};

}  // namespace

Message lua_syntax_error(std::string_view code, Syntax syntax) {
    Sandbox sandbox;
    try {
        sandbox.load(fmt::format("{}{}", syntax == Syntax::Expression ? "return " : "", code));
    } catch (const ScriptError& error) {
        return msg("lua.syntax", {{"reason", error.reason}});
    }
    if (syntax == Syntax::Statements) {
        return {};
    }
    // `a, b` is a valid thing to return, and all but its first value would be lost.
    try {
        sandbox.load(fmt::format("return ({}\n)", code));
    } catch (const ScriptError&) {
        return msg("lua.several-values");
    }
    return {};
}

void check_syntax(const Expression& expression, Syntax syntax) {
    // This bounds the strings in it too, which one instruction can compare whole.
    constexpr std::size_t kMaxExpressionBytes = 16'384;
    if (expression.code.size() > kMaxExpressionBytes) {
        fail(expression, msg("limit.expression-size", {{"limit", kMaxExpressionBytes >> 10}}));
    }
    if (const Message error = lua_syntax_error(expression.code, syntax); !error.empty()) {
        fail(expression, with_hint(error, syntax_hint(expression, syntax)));
    }
    const std::optional<Tree> tree =
        syntax == Syntax::Expression ? parse_expression(expression.code) : parse_statements(expression.code);
    if (!tree) {
        fail(expression, msg("lua.newer"));
    }
    refuse_environment(expression, *tree);
}

Expression unchecked_expression(const std::string& name, const std::string& code) {
    const auto source = std::make_shared<const Source>(Source{name, code});
    return {std::string(trimmed(code)), std::make_shared<const ExpressionOrigin>(ExpressionOrigin{source, {1, 0}})};
}

Expression expression_from(const std::string& name, const std::string& code) {
    Expression expression = unchecked_expression(name, code);
    if (expression.code.empty()) {
        fail(expression, msg("lua.empty"));
    }
    check_syntax(expression);
    return expression;
}

std::unique_ptr<Interpreter> lua_interpreter() {
    return std::make_unique<LuaInterpreter>();
}

}  // namespace dust
