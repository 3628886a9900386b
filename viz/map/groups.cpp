#include "viz/map/groups.hpp"

#include <set>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/lua/tokens.hpp"
#include "words/text.hpp"

namespace dust {

std::vector<MarkedGroup> groups_to_mark(const Map& map, const Ruleset& rules) {
    std::set<std::string> strings;
    for (const Expression* expression : rules.expressions()) {
        for (const Token& token : tokenize(expression->code)) {
            if (token.kind == Token::Kind::String) {
                strings.insert(folded(token.value));
            }
        }
    }
    std::vector<MarkedGroup> named;
    std::set<std::string> initials;
    for (const Group& group : map.groups) {
        if (!group.areas.empty() && (&map != world_map().get() || strings.contains(folded(group.name)))) {
            const std::string initial = group.name.substr(0, 1);
            named.push_back({group, is_ascii(initial) ? with_capital_letter(initial) : ""});
            initials.insert(named.back().letter);
        }
    }
    for (std::size_t i = 0; i < named.size() && (initials.size() < named.size() || initials.contains("")); ++i) {
        named[i].letter = static_cast<char>('A' + i % 26) + (i < 26 ? "" : std::to_string(i / 26));
    }
    return named;
}

}  // namespace dust
