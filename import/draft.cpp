#include "import/draft.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "dsl/source/limits.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr std::size_t kLongestName = 200;

std::string on_one_line(std::string text) {
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

std::string kept_bytes(const std::string& text, int (*keep)(int)) {
    std::string kept = folded(text);
    std::erase_if(kept, [&](unsigned char byte) { return keep(byte) == 0 && (keep == isdigit || byte < 0x80); });
    return kept;
}

// "Zone 1" and "Zone 2", or "Zone A" and "Zone B", are meant to differ.
bool nearly_match(const std::string& one, const std::string& other) {
    const auto stem = [](const std::string& name) {
        return name.size() - name.rfind(' ') <= 4 ? name.substr(0, name.rfind(' ')) : name;
    };
    if (std::max(one.size(), other.size()) > std::min(one.size(), other.size()) + 4 ||
        kept_bytes(one, isdigit) != kept_bytes(other, isdigit)) {
        return false;
    }
    return kept_bytes(one, isalnum) == kept_bytes(other, isalnum) ||
           (std::max(one.size(), other.size()) >= 4 && stem(one) != stem(other) &&
            is_slip(one, std::array{std::string_view(other)}));
}

}  // namespace

bool MapDraft::knows(std::string_view name) const {
    return indices_.contains(folded(on_one_line(std::string(name))));
}

int MapDraft::index_of_area(const Mention& name) {
    constexpr auto kReserved = word_list("neutral", "free", "none", "random", "all", "null");
    const std::string text = on_one_line(name.text);
    const auto [known, is_new] = indices_.try_emplace(folded(text), static_cast<int>(entries_.size()));
    if (!is_new) {
        return known->second;
    }
    if (text.empty() || text.size() > kLongestName) {
        name.fail(msg("import.bad-name", {{"limit", kLongestName}}));
    }
    if (std::ssize(entries_) == kMaxAreas) {
        name.fail(too_many_areas());
    }
    Area& area = entries_.emplace_back(Entry{name}).area;
    area.name = text;
    if (std::any_of(kReserved.begin(), kReserved.end(), [&](auto word) { return same_word(word, text); })) {
        area.label = text;
        area.name += " area";
        name.warn(msg("import.renamed", {{"name", in_quotes(text)}, {"new", in_quotes(area.name)}}));
    }
    return known->second;
}

MapDraft::Entry& MapDraft::declare(const Mention& name) {
    Entry& entry = area(name);
    if (entry.declared && entry.first.source == name.source) {
        name.fail(msg("read.declared-twice", {{"noun", msg("noun.area")}, {"name", in_quotes(name.text)}}));
    }
    has_declarations_ = entry.declared = true;
    return entry;
}

void MapDraft::set_terrain(Entry& entry, const Mention& terrain) {
    constexpr auto kSea = word_list("sea", "water", "ocean", "sea zone", "s", "mare", "acqua", "oceano", "m");
    constexpr auto kLand = word_list("land", "l", "terra", "t", "");
    const auto is = [&](std::string_view word) { return same_word(terrain.text, word); };
    entry.sea = std::any_of(kSea.begin(), kSea.end(), is);
    if (!entry.sea && std::none_of(kLand.begin(), kLand.end(), is)) {
        terrain.fail(unknown_word(msg("noun.terrain"), terrain.text, kWords<Terrain>));
    }
}

bool MapDraft::is_marked(const Mention& mark, std::string_view word) {
    const std::optional<bool> truth = mark.truth();
    if (!truth && !same_word(mark.text, word)) {
        mark.fail(msg("read.expected", {{"wanted", msg("wanted.yes-or-no")}, {"found", in_quotes(mark.text)}}));
    }
    return truth.value_or(true);
}

void MapDraft::link(const Mention& from, const Mention& to) {
    const int one = index_of_area(from);
    if (const int other = index_of_area(to); one != other) {
        stated_.try_emplace({one, other}, to);
    } else {
        to.warn(msg("import.self-link", {{"area", in_quotes(to.text)}}));
    }
}

void MapDraft::end_links(bool both_ways) {
    std::vector<std::pair<int, int>> one_way;
    for (const auto& [link, where] : stated_) {
        links_.push_back(link);
        one_way.insert(one_way.end(), stated_.contains({link.second, link.first}) ? 0 : 1, link);
    }
    // Where no link is given twice, that is the file's way, and one warning is enough.
    const std::size_t two_way = (stated_.size() - one_way.size()) / 2;
    const std::size_t reported = !both_ways && two_way <= one_way.size() ? 0 : two_way == 0 ? 1 : kMaxWarnings + 1;
    for (std::size_t i = 0; i < std::min(reported, one_way.size()); ++i) {
        stated_.at(one_way[i])
            .warn(msg("import.one-way", {{"from", in_quotes(entries_[one_way[i].first].area.name)},
                                         {"to", in_quotes(entries_[one_way[i].second].area.name)},
                                         {"others", two_way == 0 ? one_way.size() - 1 : 0}}));
    }
    stated_.clear();
}

void MapDraft::warn_of_near_names() const {
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        const auto near = std::find_if(entries_.begin(), entry, [&](const Entry& other) {
            return !(entry->declared && other.declared) && nearly_match(entry->area.name, other.area.name);
        });
        if (near != entry) {
            entry->first.warn(msg("import.near-names",
                                  {{"one", in_quotes(entry->area.name)}, {"other", in_quotes(near->area.name)}}));
        } else if (has_declarations_ && !entry->declared) {
            entry->first.warn(msg("import.undeclared", {{"area", in_quotes(entry->area.name)}}));
        }
    }
}

Map MapDraft::finish() const {
    warn_of_near_names();
    Map map;
    map.name = map_name;
    std::vector<AreaId> ids(entries_.size());
    for (const bool sea : {false, true}) {
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (entries_[index].sea == sea) {
                (sea ? map.sea : map.land).insert(ids[index] = map.size());
                map.areas.push_back(entries_[index].area);
            }
        }
    }
    std::unordered_map<std::string, std::size_t> groups;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const bool capital = entry.capital && !entry.sea;
        if (capital) {
            map.capitals.insert(ids[index]);
        } else if (entry.vk) {
            map.vk.insert(ids[index]);
        }
        if (entry.capital && (entry.sea || entry.vk)) {
            entry.first.warn(msg("import.bad-capital", {{"area", in_quotes(entry.area.name)}, {"at_sea", entry.sea}}));
        }
        for (const std::string& name : entry.groups) {
            const auto [group, is_new] = groups.try_emplace(folded(name), groups.size());
            map.groups.insert(map.groups.end(), is_new ? 1 : 0, Group{name, {}});
            map.groups[group->second].areas.insert(ids[index]);
        }
    }
    for (const auto& [one, other] : links_) {
        map.areas[ids[one]].links.insert(ids[other]);
        map.areas[ids[other]].links.insert(ids[one]);
    }
    if (map.land.empty()) {
        throw InputError("", msg("import.no-land"));
    }
    return map;
}

}  // namespace dust
