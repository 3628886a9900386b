#include "words/pattern.hpp"

#include <algorithm>

namespace dust {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kNameCharacters = "abcdefghijklmnopqrstuvwxyz0123456789_.-";

// Where the first `wanted` is that no inner braces hold, or else the end.
std::size_t find_outer(std::string_view text, char wanted) {
    std::size_t at = 0;
    for (int depth = 0; at < text.size() && (depth > 0 || text[at] != wanted); ++at) {
        depth += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
    }
    return at;
}

// Empty unless `rest`, which follows a brace, is a placeholder.
std::string_view name_at(std::string_view rest) {
    const std::string_view name = rest.substr(0, rest.find_first_not_of(kNameCharacters));
    rest.remove_prefix(name.size());
    return rest.starts_with('}') || (rest.starts_with(':') && !rest.starts_with(": ")) ? name : "";
}

std::string_view choose(std::string_view choices, const std::string& label) {
    for (std::size_t bar = find_outer(choices, '|'); bar < choices.size(); bar = find_outer(choices, '|')) {
        if (choices.starts_with(label + '=')) {
            return choices.substr(label.size() + 1, bar - label.size() - 1);
        }
        choices.remove_prefix(bar + 1);
    }
    return choices;
}

std::string_view plural(std::string_view forms, int form) {
    for (; form > 0 && forms.find('/') != kNowhere; --form) {
        forms.remove_prefix(forms.find('/') + 1);
    }
    return forms.substr(0, forms.find('/'));
}

}  // namespace

std::string fill_pattern(std::string_view pattern, const std::function<Filling(std::string_view)>& look_up) {
    std::string text;
    for (auto open = pattern.find('{'); open != kNowhere; open = pattern.find('{')) {
        const std::string_view name = name_at(pattern.substr(open + 1));
        text += pattern.substr(0, name.empty() ? open + 1 : open);
        pattern.remove_prefix(open + 1 + name.size());
        if (name.empty()) {
            continue;
        }
        const std::string_view form = pattern.substr(0, find_outer(pattern, '}'));
        pattern.remove_prefix(std::min(form.size() + 1, pattern.size()));
        const Filling filling = look_up(name);
        if (form.empty()) {
            text += filling.text();
        } else if (find_outer(form, '|') < form.size()) {
            text += fill_pattern(choose(form.substr(1), filling.label), look_up);
        } else {
            text.append(filling.text()).append(" ").append(plural(form.substr(1), filling.plural_form));
        }
    }
    return text += pattern;
}

std::vector<std::string_view> placeholders_in(std::string_view pattern) {
    std::vector<std::string_view> names;
    for (auto open = pattern.find('{'); open != kNowhere; open = pattern.find('{', open + 1)) {
        const std::string_view name = name_at(pattern.substr(open + 1));
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end()) {
            names.push_back(name);
        }
    }
    return names;
}

}  // namespace dust
