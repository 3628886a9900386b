#include "words/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <unordered_map>

#include "engine/overloaded.hpp"
#include "words/catalogue.hpp"
#include "words/pattern.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// What a letter counts as, in "N tanks".
constexpr std::int64_t kMany = 100;

using Patterns = std::unordered_map<std::string_view, std::string_view>;

std::size_t english_index() {
    static const std::size_t index =
        std::find(Language::codes().begin(), Language::codes().end(), "en") - Language::codes().begin();
    return index;
}

// Empty if the catalogue lacks it.
std::string_view pattern_in(std::size_t catalogue, std::string_view id) {
    static const std::vector<Patterns> all = [] {
        std::vector<Patterns> indexed(catalogues().size());
        for (std::size_t i = 0; i < indexed.size(); ++i) {
            for (const CatalogueEntry& entry : catalogues()[i].entries) {
                indexed[i].emplace(entry.id, i == english_index() ? entry.english : entry.translation);
            }
        }
        return indexed;
    }();
    const auto found = all[catalogue].find(id);
    return found == all[catalogue].end() ? "" : found->second;
}

const Message* argument_called(const Message::Entry& entry, std::string_view name) {
    const auto found = std::find_if(entry.arguments.begin(), entry.arguments.end(),
                                    [&](const Argument& argument) { return argument.name == name; });
    return found == entry.arguments.end() ? nullptr : &found->value;
}

// A translator's slip in a placeholder costs one sentence in English, and not the answer.
bool fits(std::string_view translation, const Message::Entry& entry) {
    const std::vector<std::string_view> names = placeholders_in(translation);
    return !translation.empty() &&
           std::all_of(names.begin(), names.end(), [&](auto name) { return argument_called(entry, name) != nullptr; });
}

// An entry such as "2 tanks" counts as its argument `count`.
std::optional<std::int64_t> count_in(const Message& message) {
    if (const auto* entry = std::get_if<Message::Entry>(&message.content)) {
        const Message* count = argument_called(*entry, "count");
        return count == nullptr ? std::nullopt : count_in(*count);
    }
    const auto* grouped = std::get_if<Grouped>(&message.content);
    const auto* number = grouped != nullptr ? &grouped->number : std::get_if<std::int64_t>(&message.content);
    return number == nullptr ? std::nullopt : std::optional(*number);
}

std::string label_of(const Message& message) {
    if (const std::optional<std::int64_t> count = count_in(message)) {
        return std::to_string(*count);
    }
    return std::string(std::visit(
        Overloaded{[](std::monostate) { return word(Outcome::None); }, [](const bool& truth) { return word(truth); },
                   [](const Message::Entry& entry) {
                       return entry.word.empty() ? entry.group.substr(entry.group.rfind('.') + 1) : entry.word;
                   },
                   [](const auto&) { return std::string_view(); }},
        message.content));
}

class Speaker {
public:
    explicit Speaker(std::size_t catalogue) : catalogue_(catalogue) {}

    std::string say(const Message& message) const {
        std::string text = std::visit(*this, message.content);
        return message.capitalised ? with_capital_letter(text) : text;
    }

    std::string operator()(std::monostate /*nothing*/) const { return ""; }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(bool truth) const { return std::string(word(truth)); }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }

    std::string operator()(const Message::Translated& given) const {
        // "it" comes before "it-ch".
        for (const std::string_view marks : {"", "-_"}) {
            for (const auto& [code, text] : given.translations) {
                if (!text.empty() && code.substr(0, code.find_first_of(marks)) == catalogues()[catalogue_].code) {
                    return text;
                }
            }
        }
        return given.text;
    }

    std::string operator()(const Grouped& grouped) const {
        std::string text = std::to_string(grouped.number);
        for (auto at = std::ssize(text) - 3; at > (grouped.number < 0 ? 1 : 0); at -= 3) {
            text.insert(at, say(msg("number.thousands-mark")));
        }
        return text;
    }

    std::string operator()(const Decimal& decimal) const {
        std::string text =
            fmt::format(fmt::runtime(decimal.with_sign ? "{:+.{}f}" : "{:.{}f}"), decimal.number, decimal.places);
        const std::size_t point = text.find('.');
        return point == std::string::npos ? text : text.replace(point, 1, say(msg("number.decimal-mark")));
    }

    std::string operator()(const Percent& percent) const {
        const double least = std::pow(10.0, -percent.places);
        const double share = percent.chance * 100;
        const bool tiny = share > 0 && share < least / 2;
        const bool huge = percent.chance < 1 && share >= 100 - least / 2;
        const Decimal shown{tiny ? least : huge ? 100 - least : share, percent.places};
        return (tiny ? "<" : huge ? ">" : "") + say(msg("number.percent", {{"number", shown}}));
    }

    std::string operator()(const Message::Entry& entry) const {
        const std::string id = Message{Message::Entry{entry.group, entry.word, {}}}.id();
        const std::size_t catalogue =
            catalogue_ == english_index() || fits(pattern_in(catalogue_, id), entry) ? catalogue_ : english_index();
        const std::string_view pattern = pattern_in(catalogue, id);
        if (pattern.empty()) {
            throw std::logic_error("en.po lacks " + id);
        }
        return fill_pattern(pattern, [&](std::string_view name) {
            const Message* value = argument_called(entry, name);
            if (value == nullptr) {
                throw std::logic_error(fmt::format("{} has no argument {}", id, name));
            }
            return Filling{[this, value] { return say(*value); }, label_of(*value),
                           catalogues()[catalogue].plural_form(std::abs(count_in(*value).value_or(kMany)))};
        });
    }

    std::string operator()(const Message::List& list) const {
        using Joiner = Message::Joiner;
        std::vector<std::string> items;
        items.reserve(list.items.size());
        for (const Message& item : list.items) {
            items.push_back(say(item));
        }
        if (list.joiner != Joiner::And && list.joiner != Joiner::Or) {
            return joined(items, list.joiner == Joiner::Comma ? ", " : list.joiner == Joiner::Space ? " " : "; ");
        }
        const std::string last = items.back();
        items.pop_back();
        return say(list.joiner == Joiner::And ? msg("list.and", {{"others", joined(items)}, {"last", last}})
                                              : msg("list.or", {{"others", joined(items)}, {"last", last}}));
    }

private:
    std::size_t catalogue_;
};

}  // namespace

Language::Language() : index_(english_index()) {}

std::optional<Language> Language::called(std::string_view code) {
    const auto found = std::find_if(codes().begin(), codes().end(), [&](auto known) { return same_word(known, code); });
    return found == codes().end() ? std::nullopt : std::optional(Language(found - codes().begin()));
}

const std::vector<std::string_view>& Language::codes() {
    static const std::vector<std::string_view> codes = [] {
        std::vector<std::string_view> all;
        for (const Catalogue& catalogue : catalogues()) {
            all.push_back(catalogue.code);
        }
        return all;
    }();
    return codes;
}

std::string_view Language::code() const {
    return codes()[index_];
}

std::string Language::operator()(const Message& message) const {
    return Speaker(index_).say(message);
}

std::string_view english_pattern(std::string_view id) {
    return pattern_in(english_index(), id);
}

std::vector<Message> entries_in(std::string_view group) {
    std::vector<Message> entries;
    for (const CatalogueEntry& entry : catalogues()[english_index()].entries) {
        if (entry.id.substr(0, entry.id.find('.')) == group) {
            entries.push_back(msg(entry.id));
        }
    }
    return entries;
}

}  // namespace dust
