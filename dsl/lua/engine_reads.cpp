#include "dsl/lua/engine_reads.hpp"

#include "dsl/lua/tokens.hpp"
#include "words/text.hpp"

namespace dust {

Reads engine_reads(const Game& game, const Expression& expression) {
    const std::vector<Token> t = tokenize(expression.code);
    const auto field = [&](std::size_t i) { return i + 2 < t.size() && t[i + 1].text == "." ? t[i + 2].text : ""; };
    Reads reads;
    for (std::size_t i = 0; i < t.size(); ++i) {
        const std::string_view name = field(i);
        reads.misses |= t[i].text == "battle" && (name.empty() || name == "misses");
        if (t[i].text != "action" || name == "verb" || name == "kind" || name == "from") {
            continue;
        }
        reads.details = true;
        reads.count |= name.empty() || name == "count";
        reads.origins |= name.empty() || name == "origins";
        reads.casualties |= name.empty() || name == "kill" || name == "attacker" || name == "defender";
        for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
            if (name.empty() ||
                (name == "units" && (field(i + 2).empty() || same_word(field(i + 2), game.unit(unit).name)))) {
                reads.unit_types.set(unit);
            }
        }
    }
    return reads;
}

}  // namespace dust
