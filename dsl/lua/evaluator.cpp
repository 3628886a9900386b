#include "dsl/lua/evaluator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/engine_reads.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/lua/sandbox.hpp"
#include "dsl/lua/tokens.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

[[noreturn]] void fail(const Expression& expression, const Message& reason) {
    fail_at(expression, in_the_expression(reason));
}

// The spellings of other languages, which are the likeliest cause of a syntax error.
Message syntax_hint(std::string_view code) {
    if (code.find("!=") != std::string_view::npos) {
        return msg("hint.not-equal");
    }
    if (code.find("&&") != std::string_view::npos || code.find("||") != std::string_view::npos) {
        return msg("hint.and-or");
    }
    if (code.find("\u201C") != std::string_view::npos) {
        return msg("hint.straight-quotes");
    }
    const std::vector<Token> tokens = tokenize(code);
    const bool assigns =
        std::any_of(tokens.begin(), tokens.end(), [](const Token& token) { return token.text == "="; });
    return assigns ? msg("hint.equal") : Message{};
}

// `a, b` is a valid thing to return, and all but its first value would be lost.
void refuse_several_values(const Expression& expression, Sandbox& sandbox) {
    try {
        sandbox.load(fmt::format("({}\n)", expression.code));
    } catch (const ScriptError&) {
        fail(expression, msg("lua.several-values"));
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

    Reads reads(const Game& game, const Expression& expression) override {
        const auto known = reads_.find(expression.origin);
        return known != reads_.end() ? known->second : reads_[expression.origin] = engine_reads(game, expression);
    }

private:
    struct LuaState {
        explicit LuaState(const Game& game) : lua_context(game) { install_globals(sandbox.lua(), lua_context); }

        LuaContext lua_context;
        Sandbox sandbox;
        // Each is kept in the Lua registry. Holding the origin keeps its address from being used again.
        std::unordered_map<std::shared_ptr<const ExpressionOrigin>, int> functions;
    };

    static Message type_given(lua_State* lua) { return lua_type_in_words(luaL_typename(lua, -1)); }

    int compiled(const Game& game, const Expression& expression) {
        if (const auto known = state_->functions.find(expression.origin); known != state_->functions.end()) {
            return known->second;
        }
        state_->sandbox.load(resolve_strings(game, expression).code);
        return state_->functions[expression.origin] = luaL_ref(state_->sandbox.lua(), LUA_REGISTRYINDEX);
    }

    // Leaves the value on the stack.
    lua_State* evaluate(const Game& game, const Expression& expression, const ExpressionContext& context) {
        if (!state_) {
            state_ = std::make_unique<LuaState>(game);
        }
        state_->lua_context.game = &game;
        state_->lua_context.context = context;
        lua_State* lua = state_->sandbox.lua();
        lua_settop(lua, 0);
        try {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, compiled(game, expression));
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

void check_syntax(const Expression& expression) {
    // This bounds the strings in it too, which one instruction can compare whole.
    constexpr std::size_t kMaxExpressionBytes = 16'384;
    if (expression.code.size() > kMaxExpressionBytes) {
        fail(expression, msg("limit.expression-size", {{"limit", kMaxExpressionBytes >> 10}}));
    }
    Sandbox sandbox;
    try {
        sandbox.load(expression.code);
    } catch (const ScriptError& error) {
        fail(expression, with_hint(msg("lua.syntax", {{"reason", error.reason}}), syntax_hint(expression.code)));
    }
    refuse_several_values(expression, sandbox);
    const std::vector<Token> tokens = tokenize(expression.code);
    std::vector<std::string_view> variables = free_variables(tokens);
    // Assigning to _ENV would carry over from one evaluation to the next.
    if (std::any_of(tokens.begin(), tokens.end(), [](const Token& token) { return token.text == "_ENV"; })) {
        variables.emplace_back("_ENV");
    }
    const std::vector<std::string_view>& known = global_names();
    for (const std::string_view variable : variables) {
        if (std::find(known.begin(), known.end(), variable) == known.end()) {
            const bool slip = nearest_word(variable, known).close;
            fail(expression,
                 unknown_word(msg("noun.variable"), variable, known, slip ? Message{} : msg("hint.name-in-quotes")));
        }
    }
}

Expression expression_from(const std::string& name, const std::string& code) {
    const auto source = std::make_shared<const Source>(Source{name, code});
    Expression expression{std::string(trimmed(code)),
                          std::make_shared<const ExpressionOrigin>(ExpressionOrigin{source, {1, 0}})};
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
