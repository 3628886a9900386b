#pragma once

#include "import/csv.hpp"
#include "import/draft.hpp"

namespace dust {

// A spreadsheet whose layout has been made out: pairs, lists of neighbours, a grid, or a table of areas.
class Table {
public:
    enum class Column : std::uint8_t { Unknown, Name, To, Neighbours, Terrain, Sea, Capital, Vk, Groups, X, Y, Label };

    // Throws InputError.
    explicit Table(const Source& source);

    // Every table's areas are read before any links, so that their order is the same whatever file comes first.
    void add_areas(MapDraft& draft) const;
    void add_links(MapDraft& draft) const;

private:
    bool find_header();
    bool find_grid();
    void assume_lists();
    void start_at(std::size_t row);
    bool has(Column column) const;
    Mention cell(const SheetRow& row, Column column) const;
    void add_grid(MapDraft& draft) const;

    Sheet sheet_;
    SheetRow header_;
    std::vector<Column> columns_;  // none for a grid
};

}  // namespace dust
