#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "engine/map.hpp"
#include "import/mention.hpp"

namespace dust {

// A map while its files are being read. What is doubtful is a warning on the file that says it.
class MapDraft {
public:
    struct Entry {
        Mention first;
        Area area{};  // with no links yet
        bool declared = false;
        bool sea = false;
        bool capital = false;
        bool vk = false;
        std::vector<std::string> groups{};
    };

    bool knows(std::string_view name) const;
    bool has_declarations() const { return has_declarations_; }
    // Both add the area if it is new. One that is declared was meant, however like another its name is.
    Entry& area(const Mention& name) { return entries_[index_of_area(name)]; }
    Entry& declare(const Mention& name);
    // "land" or "sea", in one of several words.
    static void set_terrain(Entry& entry, const Mention& terrain);
    static bool is_marked(const Mention& mark, std::string_view word);

    void link(const Mention& from, const Mention& to);
    // Ends the links of one file. Where a file gives most links both ways, or `both_ways` says that it should, one
    // that is given one way is reported.
    void end_links(bool both_ways);

    Map finish() const;

    std::string map_name;

private:
    int index_of_area(const Mention& name);
    void warn_of_near_names() const;

    std::deque<Entry> entries_;
    std::unordered_map<std::string, int> indices_;
    bool has_declarations_ = false;
    std::map<std::pair<int, int>, Mention> stated_;
    std::vector<std::pair<int, int>> links_;
};

}  // namespace dust
