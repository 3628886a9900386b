#pragma once
#include <fmt/format.h>
#include "words/language.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"
// English for the callers that do not build messages yet.
namespace dust {
inline std::string describe(const Game& game, const Remark& remark) {
    return Language()(Narrator(game).particulars(remark));
}
inline std::string describe(const Game& game, const Action& action) {
    return Language()(Narrator(game).action(action, State(game)));
}
inline std::string english_sentence(Rule rule, const Ruleset& rules) {
    return Language()(sentence(rule, rules));
}
inline std::string listed(const std::vector<std::string>& items, std::string_view last) {
    return Language()(last == "or" ? or_list(items) : and_list(items));
}
inline std::string counted(std::int64_t count, std::string_view noun) {
    const auto slash = noun.find('/');
    if (slash == std::string_view::npos) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    }
    return fmt::format("{} {}", count, count == 1 ? noun.substr(0, slash) : noun.substr(slash + 1));
}
}  // namespace dust
