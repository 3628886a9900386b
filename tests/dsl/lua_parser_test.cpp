#include <gtest/gtest.h>

#include <map>
#include <random>

#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/premises.hpp"
#include "dsl/lua/reads.hpp"
#include "dsl/lua/tree.hpp"
#include "tests/support/scenarios.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Code from Lua's grammar, with a wrong word now and then. Each capital letter stands for one of its productions.
class LuaMaker {
public:
    std::string make() { return expand(pick(2) == 0 ? "E" : "function ( P ) B end", 5); }

    std::string make_statements() { return expand("S B", 4); }

private:
    std::size_t pick(std::size_t count) { return random_() % count; }

    std::string expand(const std::string& form, int depth) {
        static const std::map<char, std::vector<std::string>> grammar{
            {'E', {"N", "L", "L", "V", "C", "E O E", "E O E", "U E", "( E )", "{ F }", "function ( P ) B end", "..."}},
            {'N', {"a", "b", "c_1"}},
            {'V', {"N", "N", "V . N", "V [ E ]", "( E ) . N", "C . N"}},
            {'C', {"N ( )", "V ( E , E )", "V : N ( E )", "V 'x'", "V { F }"}},
            {'F', {"", "E", "E , F", "N = E ; F", "[ E ] = E , F"}},
            {'P', {"", "N", "N , N", "...", "N , ..."}},
            {'U', {"not", "-", "#", "~"}},
            {'O', {"or", "and", "<", ">=", "~=", "==", "|", "~", "&", "<<", "..", "+", "-", "//", "%", "^"}},
            {'L',
             {"1", "nil", "true", "3.", ".5e-3", "0x.8p+1", "0xfe", "'it\\'s'", "[==[ ]] ]==]",
              R"("\x41\65\u{e9}\z  \n")", "2 --[[ x ]]", "2 -- x\n"}},
            {'B', {"", "S B", "S B", "S S B", "S return", "return E , E ;"}},
            {'S',
             {";",
              "V = E",
              "V , V = E",
              "C",
              "do B end",
              "while E do B end",
              "repeat B until E",
              "break",
              "if E then B elseif E then B else B end",
              "for N = E , E do B end",
              "for N , N in E do B end",
              "local N",
              "local N <const> = E",
              "local N <close> , N <close>",
              "local function N ( P ) B end",
              "function N . N : N ( P ) B end",
              "function N ( ) end",
              "goto N",
              ":: N ::",
              "goto a S :: a ::"}},
            {'X', {"",        "S",      "E",          "O",    ",",  "=",     "(",       ")",      "end",
                   "!",       "1e",     "0x",         "1..2", "3a", "'\\q'", "'\\256'", "'\\x4'", "'\\u{80000000}'",
                   "'\\u{}'", "'a\nb'", "'a\\\r\nb'", "[=[",  "[=", "--[[",  "--[=",    "<x>",    "\xc3\xa9"}}};
        std::string code;
        for (const char symbol : form) {
            const auto rule = grammar.find(symbol >= 'A' && symbol <= 'Z' && pick(60) == 0 ? 'X' : symbol);
            if (rule != grammar.end()) {
                const bool last = depth <= 0 && rule->first != 'X';
                code += expand(rule->second[last ? 0 : pick(rule->second.size())], depth - 1);
            } else if (symbol != ' ' || pick(40) != 0) {
                code += symbol;
            }
        }
        return code;
    }

    std::mt19937 random_{11};
};

TEST(LuaParser, AcceptsExactlyWhatLuaAccepts) {
    if (!lua_syntax_error("function() for i = 1, 2 do i = 3 end end").empty()) {
        GTEST_SKIP() << "this Lua is newer than 5.4";
    }
    constexpr int kCases = 10'000;
    LuaMaker maker;
    int accepted = 0;
    int scripts = 0;
    for (int i = 0; i < kCases; ++i) {
        const std::string code = maker.make();
        const bool valid = lua_syntax_error(code).empty();
        ASSERT_EQ(parse_expression(code).has_value(), valid) << code;
        accepted += valid ? 1 : 0;

        const std::string script = maker.make_statements();
        const bool runs = lua_syntax_error(script, Syntax::Statements).empty();
        ASSERT_EQ(parse_statements(script).has_value(), runs) << script;
        scripts += runs ? 1 : 0;
    }
    EXPECT_GT(scripts, kCases / 10);
    EXPECT_LT(scripts, kCases * 9 / 10);
    EXPECT_GT(accepted, kCases / 5);
    EXPECT_LT(accepted, kCases * 4 / 5);
}

TEST(LuaParser, FollowsLuasPrecedenceAndKeepsPlaces) {
    const Tree tree = parse_expression("not a == b or -c ^ d ^ e .. 'x\\65' and f").value();
    std::vector<std::string> operations;
    for (const Term& term : tree.terms) {
        if (!term.parts.empty() || term.form == Form::String) {
            operations.emplace_back(term.parts.empty() ? term.word : term.text);
        }
    }
    operations.resize(7);
    EXPECT_EQ(joined(operations, "; "), "not a; not a == b; d ^ e; c ^ d ^ e; -c ^ d ^ e; xA; -c ^ d ^ e .. 'x\\65'");
    EXPECT_TRUE(tree[tree.root()].is_operator("or"));
}

TEST(LuaParser, LimitsNestingButNotLength) {
    const auto nested = [](int depth) { return std::string(depth, '(') + "1" + std::string(depth, ')'); };
    EXPECT_TRUE(parse_expression(nested(199)));
    EXPECT_FALSE(parse_expression(nested(8'000)));
    EXPECT_TRUE(parse_expression(joined(std::vector<std::string>(8'000, "1"), "+")));
}

Reads reads_in(const char* code) {
    static const SharedRules rules = rules_of("{}");
    return reads_of(*rules, {code, {}});
}

TEST(LuaReads, TellApartTheFieldsOfAnAction) {
    EXPECT_FALSE(reads_in("action.KIND == 'land' and action['from']").details);
    const Reads tanks = reads_in("action.units and action.Units.TANK > 1");
    EXPECT_TRUE(tanks.details && tanks.unit_types == 1 && !tanks.count && !tanks.origins && !tanks.casualties);
    EXPECT_TRUE(reads_in("action.COUNT").count);
    EXPECT_GT(reads_in("action.units[unit]").unit_types.count(), 1U);
    const Reads all = reads_in("({action})[1].verb");
    EXPECT_TRUE(all.details && all.unit_types.count() > 1 && all.count && all.origins && all.casualties && !all.misses);
}

TEST(LuaReads, AreEverythingWhenInDoubt) {
    for (const char* code : {"battle.misses", "battle.MISSES", "(battle)['mis\\115es']", "battle['mis' .. 'ses']",
                             "(function(b) return b.kind end)(battle)", "(battle or 1).misses",
                             "(true and battle).misses", "defined()", "1 +"}) {
        EXPECT_TRUE(reads_in(code).misses) << code;
    }
    for (const char* code : {"1 -- battle.misses", "battle ~= nil and battle and battle.attackers[unit] or 0",
                             "(function(battle) return battle.misses end)({misses = 1})", "units('\\114ome')"}) {
        EXPECT_FALSE(reads_in(code).misses) << code;
    }
}

TEST(LuaPremises, AreThoseOfEachImplication) {
    const std::map<std::string, std::string> cases{
        {"not (a or b) or c", "(a or b)"},
        {"a ~= b or c", "a == b"},
        {"battle == nil or a ~= b or c == 1 or c == 2", "battle ~= nil and a == b"},
        {"round >= 3 or c", "round < 3"},
        {"not (a and b and c)", "a and b"},
        {"(not a or b) and (not c or d)", "a; c"},
        {"all(areas, function(x) return not f(x) or b end)", "any(areas, function(x) return f(x) end)"},
        {"not any(areas, function(x) return f(x) and b end)", "any(areas, function(x) return f(x) end)"},
        {"a == 1 or a == 2", ""},
        {"a and not b", ""}};
    for (const auto& [claim, premises] : cases) {
        EXPECT_EQ(joined(premises_of(claim), "; "), premises) << claim;
    }
}

}  // namespace

}  // namespace dust
