#include "engine/state.hpp"

#include <cstring>
#include <numeric>

namespace dust {

State::State(const Game& game)
    : row_size_(kFirstUnit + game.unit_count()),
      zone_size_(game.card_count()),
      zones_start_(game.area_count() * row_size_),
      house_start_(zone_start(hand_of(game.player_count()))),
      attacks_start_(house_start_ + (game.house_cells().empty() ? 0 : game.house_cells().back().end)),
      cells_(attacks_start_) {
    std::iota(order.begin(), order.end(), 0);
    home.fill(kNoArea);
    supremacy.fill(kNobody);
    for (AreaId area = 0; area < game.area_count(); ++area) {
        set_owner(area, kNobody);
    }
    for (const Game::CellRun& run : game.house_cells()) {
        std::fill(cells_.begin() + house_start_ + run.first, cells_.begin() + house_start_ + run.end,
                  static_cast<Cell>(run.start));
    }
}

void State::place(AreaId area, PlayerId player, const Units& units) {
    for (UnitId unit = 0; unit < row_size_ - kFirstUnit; ++unit) {
        if (units[unit] > 0) {
            set_count(area, unit, count(area, unit) + units[unit]);
            set_owner(area, player);
        }
    }
}

void State::remove(AreaId area, const Units& units) {
    int left = 0;
    for (UnitId unit = 0; unit < row_size_ - kFirstUnit; ++unit) {
        set_count(area, unit, count(area, unit) - units[unit]);
        left += count(area, unit);
    }
    if (left == 0) {
        set_owner(area, kNobody);
    }
}

int State::size(Zone zone) const {
    const auto first = cells_.begin() + zone_start(zone);
    return std::accumulate(first, first + zone_size_, 0);
}

void State::add_copies(Zone zone, CardId card, int copies) {
    Cell& count = cells_[zone_start(zone) + card];
    count = static_cast<Cell>(count + copies);
}

bool State::has_attacked(AreaId from, AreaId to) const {
    for (std::size_t i = attacks_start_; i < cells_.size(); i += 2) {
        if (cells_[i] == from && cells_[i + 1] == to) {
            return true;
        }
    }
    return false;
}

void State::note_attack(AreaId from, AreaId to) {
    // Kept sorted, so that the same attacks in another order give an equal state.
    auto at = cells_.begin() + attacks_start_;
    while (at != cells_.end() && std::pair<int, int>(at[0], at[1]) < std::pair(from, to)) {
        at += 2;
    }
    cells_.insert(at, {static_cast<Cell>(from), static_cast<Cell>(to)});
}

AreaSet State::areas_unlike(const State& other) const {
    // Few areas change in a step, so whole blocks of rows are ruled out first.
    constexpr int kBlock = 16;
    const auto differ = [&](AreaId first, int rows) {
        const int start = first * row_size_;
        return std::memcmp(&cells_[start], &other.cells_[start], sizeof(Cell) * rows * row_size_) != 0;
    };
    // A row has at least four cells, so it is compared a word at a time, and the last word may overlap.
    const auto row_differs = [&](AreaId area) {
        constexpr int kWord = 4;
        static_assert(kFirstUnit + 1 >= kWord);
        bool differs = false;
        for (int column = 0; column < row_size_; column += kWord) {
            const int at = area * row_size_ + std::min(column, row_size_ - kWord);
            differs |= std::memcmp(&cells_[at], &other.cells_[at], sizeof(Cell) * kWord) != 0;
        }
        return differs;
    };
    const int area_count = zones_start_ / row_size_;
    AreaSet unlike;
    for (AreaId first = 0; first < area_count; first += kBlock) {
        const int rows = std::min(kBlock, area_count - first);
        if (rows > kBlock / 2 && !differ(first, rows)) {
            continue;
        }
        for (AreaId area = first; area < first + rows; ++area) {
            if (row_differs(area)) {
                unlike.insert(area);
            }
        }
    }
    return unlike;
}

bool State::same_zones(const State& other) const {
    return std::equal(cells_.begin() + zones_start_, cells_.begin() + house_start_,
                      other.cells_.begin() + zones_start_);
}

}  // namespace dust
