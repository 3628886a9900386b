#include "import/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

namespace dust {
namespace {

constexpr std::string_view kDelimiters = "\t;,|";
constexpr std::size_t kMostCells = 2'000'000;

struct SheetReading {
    const Source& source;
    std::vector<SheetRow> rows{};
    SheetRow row{};
    std::size_t row_start = 0;
    std::size_t cells = 0;
    bool row_ended = true;
};

// Line by line, so that each row knows where it starts. It stops after the line in which `end` is.
SheetReading read_rows(const Source& source, std::size_t start, std::size_t end, char delimiter) {
    const auto take_cell = [](void* text, std::size_t size, void* to) {
        auto& reading = *static_cast<SheetReading*>(to);
        if (++reading.cells <= kMostCells) {
            reading.row.push_back(
                Mention::of({static_cast<const char*>(text), size}, reading.source, reading.row_start));
        }
    };
    const auto take_row = [](int /*terminator*/, void* to) {
        auto& reading = *static_cast<SheetReading*>(to);
        while (!reading.row.empty() && reading.row.back().text.empty()) {
            reading.row.pop_back();
        }
        if (!reading.row.empty()) {
            reading.rows.push_back(std::move(reading.row));
        }
        reading.row = {};
        reading.row_ended = true;
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser, 1 << 16);
    SheetReading reading{source};
    for (std::size_t at = start; at < std::min(end, source.text.size());) {
        const std::string line = source.text.substr(at, source.text.find('\n', at) - at) + '\n';
        reading.row_start = reading.row_ended ? at : reading.row_start;
        reading.row_ended = false;
        csv_parse(&parser, line.data(), line.size(), take_cell, take_row, &reading);
        at += line.size();
    }
    return reading;
}

// The one that splits most rows, and then leaves fewest of the others in their first cells.
char delimiter_of(const Source& source) {
    constexpr std::size_t kSample = 100'000;
    char best = ',';
    std::pair<int, int> most;
    for (const char delimiter : kDelimiters) {
        std::pair<int, int> score;
        for (const SheetRow& row : read_rows(source, 0, kSample, delimiter).rows) {
            score.first += row.size() > 1 ? 1 : 0;
            score.second += row.front().text.find_first_of(";,|") == std::string::npos ? 1 : 0;
        }
        if (score > most) {
            most = score;
            best = delimiter;
        }
    }
    return best;
}

}  // namespace

Sheet read_sheet(const Source& source) {
    const std::string& text = source.text;
    const bool stated = text.starts_with("sep=") && text.size() > 5 && text[5] == '\n';  // as Excel may start a file
    const char delimiter = stated ? text[4] : delimiter_of(source);
    SheetReading reading = read_rows(source, stated ? 6 : 0, text.size(), delimiter);
    if (!reading.row_ended) {
        Mention{"\"", &source, reading.row_start}.fail(msg("import.open-quote"));
    }
    if (reading.cells > kMostCells) {
        throw InputError(source.name, msg("limit.cells", {{"limit", Grouped{kMostCells}}}));
    }
    // A title may stand to the left of the table.
    std::ptrdiff_t margin = kMostCells;
    const auto first_filled = [](SheetRow& row) {
        return std::find_if(row.begin(), row.end(), [](const Mention& cell) { return !cell.text.empty(); }) -
               row.begin();
    };
    for (SheetRow& row : reading.rows) {
        margin = row.size() > 1 ? std::min(margin, first_filled(row)) : margin;
    }
    for (SheetRow& row : reading.rows) {
        row.erase(row.begin(), row.begin() + std::min(margin, first_filled(row)));
    }
    return {std::move(reading.rows), delimiter == ';'};
}

}  // namespace dust
