#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/cli/output.hpp"

namespace dust {

// One flag or argument, as data: the parser, the help and whatever else describes the program all read these.
struct Flag {
    std::string names;  // "-o,--out", or "FILE" for an argument
    std::string value;  // what it takes, such as "N"; empty for a switch
    Message help;
    std::function<void(const std::string&)> set;  // throws UsageError for a bad value
    bool required = false;
    bool repeats = false;
    std::vector<std::string> choices{};

    bool is_argument() const { return !names.starts_with('-'); }
};

// What a command declares. Each variable keeps its value unless the command line sets it.
class Flags {
public:
    Flag& custom(std::string names, std::string value, Message help, std::function<void(const std::string&)> set);

    Flag& argument(const std::string& name, std::string& target, Message help);
    Flag& arguments(const std::string& name, std::vector<std::string>& target, Message help);
    // A switch. It is on unless it is given as `--name=false`, or with 0, no or off.
    Flag& toggle(const std::string& names, bool& target, Message help);
    Flag& toggle(const std::string& names, Message help, const std::function<void(bool)>& set);
    Flag& text(const std::string& names, std::string value, std::string& target, Message help);
    Flag& texts(std::string names, std::string value, std::vector<std::string>& target, Message help);
    Flag& seconds(const std::string& names, double& target, Message help);

    // `Number` is a whole number, or an optional one.
    template <class Number>
    Flag& number(const std::string& names, Number& target, std::int64_t least, std::int64_t most, const Message& help) {
        return custom(names, "N", help, [&target, names, least, most](const std::string& text) {
            assign(target, whole_number(verbatim(names), text, least, most));
        });
    }

    // One of the words of an enumeration, or of the first `count` of them.
    template <class Enum>
    Flag& choice(const std::string& names, Enum& target, const Message& help, std::size_t count = kWords<Enum>.size()) {
        return one_of(names, std::span(kWords<Enum>).first(count), help,
                      [&target](int index) { target = static_cast<Enum>(index); });
    }
    Flag& one_of(const std::string& names, std::span<const std::string_view> words, Message help,
                 const std::function<void(int)>& set);

    const std::vector<Flag>& all() const { return flags_; }

    static std::int64_t whole_number(const Message& what, std::string_view text, std::int64_t least, std::int64_t most);
    static int parse_choice(const std::string& names, std::string_view text, std::span<const std::string_view> words);

private:
    template <class Number>
    static void assign(Number& target, std::int64_t value) {
        target = static_cast<Number>(value);
    }
    template <class Number>
    static void assign(std::optional<Number>& target, std::int64_t value) {
        target = static_cast<Number>(value);
    }

    std::vector<Flag> flags_;
};

}  // namespace dust
