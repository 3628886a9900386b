#include "engine/pattern.hpp"

#include <fmt/format.h>

namespace dust {
namespace {

constexpr auto kNowhere = std::string_view::npos;

// The first `wanted` that is not inside a nested placeholder.
std::size_t find_outer(std::string_view text, char wanted) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (depth == 0 && text[i] == wanted) {
            return i;
        }
        depth += static_cast<int>(text[i] == '{') - static_cast<int>(text[i] == '}');
    }
    return kNowhere;
}

std::string_view choose(std::string_view choices, std::int64_t number) {
    for (auto bar = find_outer(choices, '|'); number > 0 && bar != kNowhere; bar = find_outer(choices, '|')) {
        choices.remove_prefix(bar + 1);
        --number;
    }
    return choices.substr(0, find_outer(choices, '|'));
}

}  // namespace

std::string counted(std::int64_t count, std::string_view noun) {
    const auto slash = noun.find('/');
    if (slash == kNowhere) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    }
    return fmt::format("{} {}", count, count == 1 ? noun.substr(0, slash) : noun.substr(slash + 1));
}

std::string fill_pattern(std::string_view pattern, const std::function<Filling(std::string_view)>& look_up) {
    std::string text;
    for (auto open = pattern.find('{'); open != kNowhere; open = pattern.find('{')) {
        text += pattern.substr(0, open);
        pattern.remove_prefix(open + 1);
        const std::string_view placeholder = pattern.substr(0, find_outer(pattern, '}'));
        pattern.remove_prefix(placeholder.size() + 1);

        const auto colon = placeholder.find(':');
        const Filling filling = look_up(placeholder.substr(0, colon));
        if (colon == kNowhere) {
            text += filling.text;
        } else if (const auto form = placeholder.substr(colon + 1); find_outer(form, '|') == kNowhere) {
            text += counted(filling.number, form);
        } else {
            text += fill_pattern(choose(form, filling.number), look_up);
        }
    }
    return text += pattern;
}

}  // namespace dust
