#include "words/built_in_texts.hpp"

#include <map>

#include "words/direction.hpp"
#include "words/language.hpp"

namespace dust {
namespace {

using ByEnglish = std::map<std::string_view, Message>;

ByEnglish by_english(std::string_view group) {
    ByEnglish entries;
    for (const Message& entry : entries_in(group)) {
        entries.emplace(english_pattern(entry.id()), entry);
    }
    return entries;
}

Message on_world(const Map& map, std::string_view text, const Message& otherwise) {
    static const ByEnglish labels = by_english("world");
    const auto found = map.name == "World" ? labels.find(text) : labels.end();
    return found == labels.end() ? otherwise : found->second;
}

}  // namespace

Message name_of(const Map& map) {
    return on_world(map, map.name, verbatim(map.name));
}

Message label_of(const Map& map, const Area& area) {
    return area.labels.empty() ? on_world(map, area.label, verbatim(area.label)) : translated(area.label, area.labels);
}

Message label_of(const Map& map, const Group& group) {
    return on_world(map, group.name, verbatim(isolated(group.name)));
}

Message built_in_text(std::string_view text) {
    static const ByEnglish texts = [] {
        ByEnglish all = by_english("built-in");
        all.emplace(
            R"(#players == 2 and held(player, "vk") >= 9 and count(areas, function(area) return is_capital_site(area) )"
            R"(and owner(area) == player end) >= 4 or #players > 2 and held(player, "capitals") >= 3 and )"
            R"(held(player, "vk") >= (#players <= 4 and 8 or 7))",
            msg("built-in.conquest-victory"));
        return all;
    }();
    const auto found = texts.find(text);
    return found == texts.end() ? Message{} : found->second;
}

}  // namespace dust
