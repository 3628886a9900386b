#include "app/cli/flags.hpp"

#include <algorithm>

#include "words/parse_number.hpp"
#include "words/text.hpp"

namespace dust {

Flag& Flags::custom(std::string names, std::string value, Message help, std::function<void(const std::string&)> set) {
    return flags_.emplace_back(Flag{std::move(names), std::move(value), std::move(help), std::move(set)});
}

Flag& Flags::argument(const std::string& name, std::string& target, Message help) {
    return text(name, name, target, std::move(help));
}

Flag& Flags::arguments(const std::string& name, std::vector<std::string>& target, Message help) {
    return texts(name, name, target, std::move(help));
}

Flag& Flags::toggle(const std::string& names, bool& target, Message help) {
    return toggle(names, std::move(help), [&target](bool on) { target = on; });
}

Flag& Flags::toggle(const std::string& names, Message help, const std::function<void(bool)>& set) {
    static constexpr auto kOnAndOff = word_list("true", "false", "yes", "no", "on", "off", "1", "0");
    return custom(names, "", std::move(help),
                  [names, set](const std::string& text) { set(parse_choice(names, text, kOnAndOff) % 2 == 0); });
}

Flag& Flags::text(const std::string& names, std::string value, std::string& target, Message help) {
    return custom(names, std::move(value), std::move(help), [&target, names](const std::string& text) {
        if (text.empty()) {
            throw UsageError{msg("usage.empty", {{"flag", names}})};
        }
        target = text;
    });
}

Flag& Flags::texts(std::string names, std::string value, std::vector<std::string>& target, Message help) {
    Flag& flag = custom(std::move(names), std::move(value), std::move(help),
                        [&target](const std::string& text) { target.push_back(text); });
    flag.repeats = true;
    return flag;
}

Flag& Flags::seconds(const std::string& names, double& target, Message help) {
    return custom(names, "SECONDS", std::move(help), [&target, names](const std::string& text) {
        constexpr double kLongest = 1e9;
        if (parse_number(text, target) != std::errc{} || !(target > 0 && target < kLongest)) {
            throw UsageError{msg("usage.seconds", {{"flag", names}, {"text", in_quotes(text)}})};
        }
    });
}

Flag& Flags::one_of(const std::string& names, std::span<const std::string_view> words, Message help,
                    const std::function<void(int)>& set) {
    const std::vector<std::string> choices(words.begin(), words.end());
    Flag& flag = custom(names, joined(choices, "|"), std::move(help),
                        [names, words, set](const std::string& text) { set(parse_choice(names, text, words)); });
    flag.choices = choices;
    return flag;
}

std::int64_t Flags::whole_number(const Message& what, std::string_view text, std::int64_t least, std::int64_t most) {
    std::int64_t number = 0;
    if (parse_number(trimmed(text), number) != std::errc{} || number < least || number > most) {
        throw UsageError{
            msg("usage.number", {{"what", what}, {"least", least}, {"most", most}, {"text", in_quotes(text)}})};
    }
    return number;
}

int Flags::parse_choice(const std::string& names, std::string_view text, std::span<const std::string_view> words) {
    const auto found = std::find_if(words.begin(), words.end(), [&](auto word) { return same_word(word, text); });
    if (found == words.end()) {
        throw UsageError{about_flag(names, unknown_word(msg("noun.value"), text, words))};
    }
    return static_cast<int>(found - words.begin());
}

}  // namespace dust
