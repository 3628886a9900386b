#include "import/table.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "words/text.hpp"

namespace dust {
namespace {

using Column = Table::Column;
using NameSet = std::set<std::string>;

constexpr std::size_t kMostTitleRows = 20;

Column column_called(const std::string& heading) {
    using enum Table::Column;
    // Each heading is between bars.
    constexpr std::pair<Column, std::string_view> kHeadings[]{
        {Name,
         "|name|area|areas|area "
         "name|territory|region|province|zone|from|source|origin|start|partenza|origine|nome|aree|territorio|regione|"
         "provincia|zona|da|"},
        {To, "|to|target|destination|end|arrivo|destinazione|a|verso|"},
        {Neighbours,
         "|neighbours|neighbors|neighbour|neighbor|adjacent|adjacent to|adjacencies|borders|links|linked to|"
         "connections|connects to|vicini|vicine|confini|confina con|confinanti|adiacenti|collegamenti|"},
        {Terrain, "|terrain|type|kind|land/sea|terreno|tipo|"},
        {Sea, "|sea|water|mare|"},
        {Capital, "|capital|capitals|capitale|"},
        {Vk, "|vk|vk deposit|deposit|giacimento|giacimento vk|"},
        {Groups, "|groups|group|continent|gruppi|gruppo|continente|"},
        {X, "|x|pos x|"},
        {Y, "|y|pos y|"},
        {Label, "|label|etichetta|"}};
    std::string word = folded(heading);
    std::replace_if(
        word.begin(), word.end(), [](char byte) { return byte == '_' || byte == '\n'; }, ' ');
    word.resize(word.find_last_not_of(" 0123456789?:*") + 1);
    word.resize(word.size() - (word.ends_with(" a") || word.ends_with(" b") ? 2 : 0));
    for (const auto& [column, headings] : kHeadings) {
        if (headings.find('|' + word + '|') != std::string_view::npos) {
            return column;
        }
    }
    return Unknown;
}

bool same_cells(const SheetRow& one, const SheetRow& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [](const Mention& a, const Mention& b) { return a.text == b.text; });
}

// Of all the rows but those that are like `other_than`: the first cells, or else all the names in any cell.
NameSet names_in(const std::vector<SheetRow>& rows, const SheetRow& other_than, bool first_only) {
    NameSet names;
    for (const SheetRow& row : rows) {
        for (std::size_t i = 0; i < (first_only ? 1 : row.size()) && !same_cells(row, other_than); ++i) {
            names.insert(folded(row[i].text));
            for (const Mention& part : first_only ? std::vector<Mention>() : row[i].parts()) {
                names.insert(folded(part.text));
            }
        }
    }
    names.erase("");
    return names;
}

bool is_total(const Mention& name) {
    return same_word(name.text, "total") || same_word(name.text, "totale") || same_word(name.text, "sum");
}

// "Area 1" heads a column, unless it is an area's name.
bool names_a_numbered_area(const SheetRow& head, const std::vector<SheetRow>& rows) {
    return std::any_of(head.begin(), head.end(), [&](const Mention& cell) {
        return column_called(cell.text) == Column::Name &&
               cell.text.find_first_of("0123456789 ") != std::string::npos &&
               names_in(rows, head, false).contains(folded(cell.text));
    });
}

void leave_out(const SheetRow& row, bool is_heading = false) {
    const Mention& first =
        *std::find_if(row.begin(), row.end(), [](const Mention& cell) { return !cell.text.empty(); });
    const char* why = is_heading ? "heading" : row.front().text.empty() ? "blank" : "unknown";
    first.warn(msg("import.row-left-out", {{"text", in_quotes(first.text)}, {"why", why}}));
}

}  // namespace

Table::Table(const Source& source) : sheet_(read_sheet(source)) {
    std::erase_if(sheet_.rows, [](const SheetRow& row) { return row.front().text.starts_with("# "); });
    if (!sheet_.rows.empty() && !find_grid() && !find_header()) {
        assume_lists();
    }
    if (sheet_.rows.empty()) {
        throw InputError(source.name, msg("import.no-table"));
    }
}

// What stands above the header is a title, which needs no warning.
void Table::start_at(std::size_t row) {
    header_ = sheet_.rows[row];
    sheet_.rows.erase(sheet_.rows.begin(), sheet_.rows.begin() + static_cast<std::ptrdiff_t>(row));
    std::erase_if(sheet_.rows, [&](const SheetRow& one) { return same_cells(one, header_); });
}

// A grid has the names of its rows along its top, and marks in place of names within.
bool Table::find_grid() {
    for (std::size_t top = 0; top < std::min(sheet_.rows.size(), kMostTitleRows); ++top) {
        const SheetRow& head = sheet_.rows[top];
        const NameSet heads = head.size() < 3 ? NameSet() : names_in(sheet_.rows, head, true);
        const auto is_head = [&](const Mention& cell) { return heads.contains(folded(cell.text)); };
        if (2 * std::count_if(head.begin() + 1, head.end(), is_head) < std::ssize(head)) {
            continue;
        }
        std::ptrdiff_t marks_less_names = 0;
        for (std::size_t row = top + 1; row < sheet_.rows.size(); ++row) {
            for (const Mention& cell : std::span(sheet_.rows[row]).subspan(1)) {
                marks_less_names += cell.text.empty() ? 0 : cell.truth() || head.front().text.empty() ? 1 : -1;
            }
        }
        if (marks_less_names > 0) {
            start_at(top);
            return true;
        }
    }
    return false;
}

bool Table::find_header() {
    for (std::size_t top = 0; top < std::min(sheet_.rows.size(), kMostTitleRows); ++top) {
        const SheetRow& head = sheet_.rows[top];
        columns_.clear();
        int telling = 0;
        for (const Mention& heading : head) {
            Column column = column_called(heading.text);
            column = column == Column::Name && has(column) ? Column::To : column;
            columns_.push_back(column != Column::Neighbours && has(column) ? Column::Unknown : column);
            telling += column == Column::Unknown || heading.text.size() < 2 ? 0 : column == Column::Name ? 1 : 2;
        }
        telling += has(Column::Name) && has(Column::X) && has(Column::Y) ? 2 : 0;
        const bool one_column =
            std::all_of(sheet_.rows.begin(), sheet_.rows.end(), [](auto& row) { return row.size() == 1; });
        if ((head.size() > 1 ? telling > 1 || (telling == 1 && has(Column::To)) : telling == 1 && one_column) &&
            !names_in(sheet_.rows, head, true).contains(folded(head.front().text)) &&
            !names_a_numbered_area(head, sheet_.rows)) {
            if (!has(Column::Name) && columns_.front() == Column::Unknown) {
                columns_.front() = Column::Name;
            }
            if (!has(Column::Name)) {
                head.front().fail(msg("import.no-name-column"));
            }
            start_at(top);
            for (std::size_t i = 0; i < columns_.size(); ++i) {
                columns_[i] = has(Column::To) && columns_[i] > Column::Neighbours ? Column::Unknown : columns_[i];
                if (columns_[i] == Column::Unknown && !header_[i].text.empty()) {
                    header_[i].warn(msg("import.column-left-out", {{"text", in_quotes(header_[i].text)}}));
                }
            }
            return true;
        }
    }
    return false;
}

// Rows at the top that have no name in common with the others are a title, or a header in unknown words.
void Table::assume_lists() {
    columns_ = {Column::Name, Column::Neighbours};
    const auto is_cross = [](const Mention& cell) { return same_word(cell.text, "x"); };
    for (const SheetRow& row : sheet_.rows) {
        if (std::count_if(row.begin(), row.end(), is_cross) > 1) {
            std::find_if(row.begin(), row.end(), is_cross)->fail(msg("import.nameless-grid"));
        }
    }
    for (std::size_t dropped = 0; dropped < kMostTitleRows && sheet_.rows.size() > 3; ++dropped) {
        const SheetRow head = sheet_.rows.front();
        const NameSet others = names_in(sheet_.rows, head, false);
        const NameSet own = names_in({head}, {}, false);
        if (std::any_of(own.begin(), own.end(), [&](const std::string& name) { return others.contains(name); })) {
            return;
        }
        leave_out(head, true);
        sheet_.rows.erase(sheet_.rows.begin());
        if (head.size() > 1) {
            return;
        }
    }
}

bool Table::has(Column column) const {
    return std::count(columns_.begin(), columns_.end(), column) > 0;
}

Mention Table::cell(const SheetRow& row, Column column) const {
    const std::size_t index = std::find(columns_.begin(), columns_.end(), column) - columns_.begin();
    return index < std::min(row.size(), columns_.size()) ? row[index] : Mention{"", row[0].source, row[0].offset};
}

void Table::add_areas(MapDraft& draft) const {
    const bool describes =
        std::any_of(columns_.begin(), columns_.end(), [](Column one) { return one > Column::Neighbours; });
    if (columns_.empty() || has(Column::To) || (has(Column::Neighbours) && !describes)) {
        return;
    }
    // Where most rows have several cells, a last one with a single cell is a remark under the table.
    const auto is_lone = [](const SheetRow& row) { return row.size() == 1; };
    const bool fills_rows =
        std::count_if(sheet_.rows.begin(), sheet_.rows.end(), is_lone) <= 2 && sheet_.rows.size() > 4;
    for (const SheetRow& row : sheet_.rows) {
        if (const Mention name = cell(row, Column::Name);
            name.text.empty() || is_total(name) || (fills_rows && is_lone(row) && has(Column::Terrain))) {
            leave_out(row);
            continue;
        }
        if (row.size() > columns_.size() && !has(Column::Neighbours)) {
            row.back().fail(msg("import.too-many-cells"));
        }
        MapDraft::Entry& entry = draft.declare(cell(row, Column::Name));
        if (has(Column::Terrain) || has(Column::Sea)) {
            MapDraft::set_terrain(entry, cell(row, Column::Terrain));
            entry.sea = entry.sea || MapDraft::is_marked(cell(row, Column::Sea), "sea");
        }
        entry.capital = entry.capital || MapDraft::is_marked(cell(row, Column::Capital), "capital");
        entry.vk = entry.vk || MapDraft::is_marked(cell(row, Column::Vk), "vk");
        for (const Mention& group : cell(row, Column::Groups).parts()) {
            entry.groups.insert(entry.groups.end(), group.truth().value_or(true) || group.text.size() == 1 ? 1 : 0,
                                group.text);
        }
        if (const Mention label = cell(row, Column::Label); !label.text.empty()) {
            entry.area.label = label.text;
        }
        if (const Mention x = cell(row, Column::X), y = cell(row, Column::Y); !x.text.empty() || !y.text.empty()) {
            entry.area.position = Point{x.number(sheet_.decimal_comma), y.number(sheet_.decimal_comma)};
        }
    }
}

void Table::add_grid(MapDraft& draft) const {
    // A column that has no row of its name, and no marks, holds remarks.
    NameSet names = names_in(sheet_.rows, {}, true);
    for (const SheetRow& row : sheet_.rows) {
        for (std::size_t i = 1; i < std::min(row.size(), header_.size()); ++i) {
            if (row[i].truth() == true) {
                names.insert(folded(header_[i].text));
            }
        }
    }
    const auto is_name = [&](const Mention& cell) {
        return !cell.text.empty() && !is_total(cell) && names.contains(folded(cell.text));
    };
    for (const Mention& name : std::span(header_).subspan(1)) {
        if (is_name(name)) {
            draft.area(name);
        } else if (!name.text.empty()) {
            name.warn(msg("import.column-left-out", {{"text", in_quotes(name.text)}}));
        }
    }
    for (const SheetRow& row : sheet_.rows) {
        if (!is_name(row.front()) || (row.size() == 1 && !draft.knows(row.front().text))) {
            leave_out(row);
            continue;
        }
        draft.area(row.front());
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::optional<bool> truth = row[i].truth();
            if (truth == false || (i < header_.size() && same_word(header_[i].text, row.front().text))) {
                continue;
            }
            if (i >= header_.size() || !is_name(header_[i])) {
                if (i >= header_.size() || header_[i].text.empty()) {
                    row[i].warn(msg("import.cell-left-out", {{"text", in_quotes(row[i].text)}}));
                }
                continue;
            }
            if (!truth) {
                row[i].warn(msg("import.odd-mark", {{"text", in_quotes(row[i].text)}}));
            }
            draft.link(row.front(), {header_[i].text, row[i].source, row[i].offset});
        }
    }
    draft.end_links(true);
}

void Table::add_links(MapDraft& draft) const {
    if (columns_.empty()) {
        add_grid(draft);
        return;
    }
    if (!has(Column::To) && !has(Column::Neighbours)) {
        return;
    }
    NameSet heads;
    for (const SheetRow& row : sheet_.rows) {
        heads.insert(folded(cell(row, Column::Name).text));
    }
    const NameSet linked = [&] {
        std::vector<SheetRow> longer = sheet_.rows;
        std::erase_if(longer, [](const SheetRow& row) { return row.size() == 1; });
        return names_in(longer, {}, false);
    }();
    const auto is_known = [&](const Mention& name) {
        return draft.knows(name.text) || heads.contains(folded(name.text));
    };
    bool lists = !header_.empty() && has(Column::Neighbours);
    for (const SheetRow& row : sheet_.rows) {
        const Mention from = cell(row, Column::Name);
        if (from.text.empty() || (row.size() == 1 && !draft.knows(from.text) && !linked.contains(folded(from.text)) &&
                                  (draft.has_declarations() || has(Column::To)))) {
            leave_out(row);
            continue;
        }
        draft.area(from);
        int count = 0;
        for (std::size_t i = 0, under = 0; i < row.size(); ++i) {
            // A list may run on to the right, under no heading.
            under = i < columns_.size() && (i >= header_.size() || !header_[i].text.empty()) ? i : under;
            const std::vector<Mention> parts = row[i].parts();
            const bool is_list = columns_[under] == Column::Neighbours;
            if (parts.empty() || (row[i].truth() == false && !is_known(row[i]) && row[i].text.size() != 1) ||
                row[i].text == "-") {
                continue;
            }
            if (is_list || (columns_[under] == Column::To && under == i)) {
                const bool whole = is_known(row[i]) || (!is_list && !std::all_of(parts.begin(), parts.end(), is_known));
                for (const Mention& to : whole ? std::vector{row[i]} : parts) {
                    draft.link(from, to);
                    lists = lists || (++count > 1 && is_list);
                }
            } else if (under != i) {
                row[i].warn(msg("import.cell-left-out", {{"text", in_quotes(row[i].text)}}));
            }
        }
    }
    draft.end_links(lists);
}

}  // namespace dust
