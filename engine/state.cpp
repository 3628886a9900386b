#include "engine/state.hpp"

#include <cstring>
#include <numeric>

namespace dust {
namespace {

constexpr int kCellsInAScan = 2 * kCellsInABlock;
// What pads the column of owners.
constexpr PlayerId kNotAnArea = -2;

unsigned sixteen_unlike(const Cell* one, const Cell* other) {
    return ~bits_of(block_at(one) == block_at(other),
                    block_at(one + kCellsInABlock) == block_at(other + kCellsInABlock)) &
           0xFFFFU;
}

}  // namespace

State::Layout State::layout_for(const Game& game) {
    Layout layout{};
    layout.areas = game.area_count();
    layout.column = rounded_up(game.area_count(), kCellsInAScan);
    layout.row = game.unit_count() > kCellsInABlock ? kMaxUnitTypes : kCellsInABlock;
    layout.zone = rounded_up(game.card_count(), kCellsInABlock);
    layout.rows_start = kColumns * layout.column;
    layout.zones_start = layout.rows_start + layout.areas * layout.row;
    layout.house_start = layout.zones_start + index_of(hand_of(game.player_count())) * layout.zone;
    layout.attacks_start = layout.house_start + (game.house_cells().empty() ? 0 : game.house_cells().back().end);
    return layout;
}

State::State(const Game& game) : layout_(layout_for(game)), cells_(layout_.attacks_start) {
    std::iota(order.begin(), order.end(), 0);
    home.fill(kNoArea);
    supremacy.fill(kNobody);
    for (AreaId area = 0; area < layout_.column; ++area) {
        set_owner(area, area < layout_.areas ? kNobody : kNotAnArea);
    }
    for (const Game::CellRun& run : game.house_cells()) {
        std::fill_n(cells_.begin() + layout_.house_start + run.first, run.end - run.first,
                    static_cast<Cell>(run.start));
    }
}

AreaSet State::areas_of(PlayerId holder) const {
    const auto wanted = static_cast<Cell>(holder);
    return AreaSet::by_sixteens(layout_.areas, [&, owners = cells_.data()](AreaId first) {
        return bits_of(block_at(owners + first) == wanted, block_at(owners + first + kCellsInABlock) == wanted);
    });
}

AreaSet State::areas_with_centres() const {
    return AreaSet::by_sixteens(layout_.areas, [centres = cells_.data() + column_start(kCentre)](AreaId first) {
        return bits_of(block_at(centres + first) > 0, block_at(centres + first + kCellsInABlock) > 0);
    });
}

void State::place(AreaId area, PlayerId player, const Units& units) {
    Cell* counts_at = &cells_[row_start(area)];
    for (UnitId first = 0; first < layout_.row; first += kCellsInABlock) {
        const CellBlock added = units.block(first);
        const CellBlock counts = block_at(counts_at + first) + (added & (added > 0));
        std::memcpy(counts_at + first, &counts, sizeof counts);
        if (any_set(added > 0)) {
            set_owner(area, player);
        }
    }
}

void State::remove(AreaId area, const Units& units) {
    Cell* counts_at = &cells_[row_start(area)];
    CellBlock left{};
    for (UnitId first = 0; first < layout_.row; first += kCellsInABlock) {
        const CellBlock counts = block_at(counts_at + first) - units.block(first);
        std::memcpy(counts_at + first, &counts, sizeof counts);
        left |= counts;
    }
    if (!any_set(left)) {
        set_owner(area, kNobody);
    }
}

int State::size(Zone zone) const {
    // The deck and the extra cards of a position are far fewer than a cell can count.
    CellBlock sums{};
    for (int first = zone_start(zone), end = first + layout_.zone; first < end; first += kCellsInABlock) {
        sums += block_at(&cells_[first]);
    }
    int total = 0;
    for (int cell = 0; cell < kCellsInABlock; ++cell) {
        total += sums[cell];
    }
    return total;
}

void State::add_copies(Zone zone, CardId card, int copies) {
    Cell& count = cells_[zone_start(zone) + card];
    count = static_cast<Cell>(count + copies);
}

bool State::has_attacked(AreaId from, AreaId to) const {
    for (std::size_t i = layout_.attacks_start; i < cells_.size(); i += 2) {
        if (cells_[i] == from && cells_[i + 1] == to) {
            return true;
        }
    }
    return false;
}

void State::note_attack(AreaId from, AreaId to) {
    // Kept sorted, so that the same attacks in another order give an equal state.
    auto at = cells_.begin() + layout_.attacks_start;
    while (at != cells_.end() && std::pair<int, int>(at[0], at[1]) < std::pair(from, to)) {
        at += 2;
    }
    cells_.insert(at, {static_cast<Cell>(from), static_cast<Cell>(to)});
}

unsigned State::sixteen_rows_unlike(const State& other, AreaId first) const {
    const int rows = std::min(kCellsInAScan, layout_.areas - first);
    const Cell* own = &cells_[row_start(first)];
    const Cell* theirs = &other.cells_[row_start(first)];
    // Few areas change in a step, so all of them are ruled out first.
    if (rows > 4 && std::memcmp(own, theirs, sizeof(Cell) * rows * layout_.row) == 0) {
        return 0;
    }
    unsigned unlike = 0;
    for (int index = 0; index < rows; ++index, own += layout_.row, theirs += layout_.row) {
        unlike |= (same_row(own, theirs) ? 0U : 1U) << index;
    }
    return unlike;
}

Changes State::changes_from(const State& other) const {
    unsigned owners = 0;
    unsigned centres = 0;
    const auto column_unlike = [&](Column column, AreaId first) {
        return sixteen_unlike(&cells_[column_start(column) + first], &other.cells_[column_start(column) + first]);
    };
    const auto areas_from = [&](AreaId first) {
        const unsigned owner = column_unlike(kOwner, first);
        const unsigned centre = column_unlike(kCentre, first) | column_unlike(kProduced, first);
        owners |= owner;
        centres |= centre;
        return owner | centre | sixteen_rows_unlike(other, first);
    };
    const std::span<const Cell> own = off_board();
    const std::span<const Cell> theirs = other.off_board();
    // Bytes that pad the seats can differ where the seats do not, and that only costs time.
    const void* own_seats = static_cast<const Seats*>(this);
    const void* their_seats = static_cast<const Seats*>(&other);
    return {AreaSet::by_sixteens(layout_.areas, areas_from), owners != 0, centres != 0,
            std::memcmp(own_seats, their_seats, sizeof(Seats)) != 0,
            !std::equal(own.begin(), own.end(), theirs.begin(), theirs.end())};
}

bool State::same_zones(const State& other) const {
    return std::equal(cells_.begin() + layout_.zones_start, cells_.begin() + layout_.house_start,
                      other.cells_.begin() + layout_.zones_start);
}

void State::catch_up_with(const State& other, const Changes& changes) {
    if (changes.off_board) {
        *this = other;
        return;
    }
    static_cast<StateMembers&>(*this) = other;
    const int last = layout_.row - kCellsInABlock;
    for (const AreaId area : changes.areas) {
        for (const int block : {row_start(area), row_start(area) + last}) {
            std::memcpy(&cells_[block], &other.cells_[block], sizeof(CellBlock));
        }
        for (int cell = area; cell < layout_.rows_start && (changes.owners || changes.centres);
             cell += layout_.column) {
            cells_[cell] = other.cells_[cell];
        }
    }
}

}  // namespace dust
