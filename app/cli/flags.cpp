#include "app/cli/flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/source/source.hpp"
#include "words/legacy.hpp"
#include "words/parse_number.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

template <class Number>
bool parse_whole(std::string_view text, Number& number) {
    return parse_number(text, number) == std::errc{};
}

}  // namespace

Flag& Flags::custom(std::string names, std::string value, std::string help,
                    std::function<void(const std::string&)> set) {
    return flags_.emplace_back(Flag{std::move(names), std::move(value), std::move(help), std::move(set)});
}

Flag& Flags::argument(const std::string& name, std::string& target, std::string help) {
    return text(name, name, target, std::move(help));
}

Flag& Flags::arguments(const std::string& name, std::vector<std::string>& target, std::string help) {
    return texts(name, name, target, std::move(help));
}

Flag& Flags::toggle(std::string names, bool& target, std::string help) {
    return custom(std::move(names), "", std::move(help), [&target](const std::string&) { target = true; });
}

Flag& Flags::text(std::string names, std::string value, std::string& target, std::string help) {
    const std::string complaint = fmt::format("{} cannot be empty", names);
    return custom(std::move(names), std::move(value), std::move(help), [&target, complaint](const std::string& text) {
        if (text.empty()) {
            throw InputError("", complaint);
        }
        target = text;
    });
}

Flag& Flags::texts(std::string names, std::string value, std::vector<std::string>& target, std::string help) {
    Flag& flag = custom(std::move(names), std::move(value), std::move(help),
                        [&target](const std::string& text) { target.push_back(text); });
    flag.repeats = true;
    return flag;
}

Flag& Flags::seconds(const std::string& names, double& target, std::string help) {
    return custom(names, "SECONDS", std::move(help), [&target, names](const std::string& text) {
        constexpr double kLongest = 1e9;
        if (!parse_whole(text, target) || !(target > 0 && target < kLongest)) {
            throw InputError("", fmt::format("{} takes a number of seconds above 0, not {}", names, in_quotes(text)));
        }
    });
}

Flag& Flags::one_of(const std::string& names, std::span<const std::string_view> words, std::string help,
                    const std::function<void(int)>& set) {
    const std::vector<std::string> choices(words.begin(), words.end());
    Flag& flag = custom(names, joined(choices, "|"), std::move(help),
                        [names, words, set](const std::string& text) { set(parse_choice(names, text, words)); });
    flag.choices = choices;
    return flag;
}

std::int64_t Flags::parse_number(const std::string& names, std::string_view text, std::int64_t least,
                                 std::int64_t most) {
    std::int64_t number = 0;
    if (!parse_whole(trimmed(text), number) || number < least || number > most) {
        throw InputError(
            "", fmt::format("{} takes a whole number from {} to {}, not {}", names, least, most, in_quotes(text)));
    }
    return number;
}

int Flags::parse_choice(const std::string& names, std::string_view text, std::span<const std::string_view> words) {
    const auto found = std::find_if(words.begin(), words.end(), [&](auto word) { return same_word(word, text); });
    if (found == words.end()) {
        throw InputError("", names + ": " + unknown_word("value", text, words));
    }
    return static_cast<int>(found - words.begin());
}

}  // namespace dust
