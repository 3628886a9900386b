#pragma once

#include <array>

#include "engine/cells.hpp"
#include "engine/ids.hpp"

namespace dust {

// How many there are of each unit type. What concerns every type is done for four at once, with no branch.
class Units {
public:
    static Units of(UnitId unit, int count) {
        Units units;
        units[unit] = count;
        return units;
    }

    // To and from the cells of one area, of which there are one block or two.
    static Units in_row(const Cell* row, int size) {
        Units units;
        units.load(0, row);
        if (size > kCellsInABlock) [[unlikely]] {
            units.load(kCellsInABlock, row + kCellsInABlock);
        }
        return units;
    }
    CellBlock block(UnitId first) const {
        Wide wide;
        std::memcpy(&wide, &counts_[first], sizeof wide);
        return __builtin_convertvector(wide, CellBlock);
    }

    int& operator[](UnitId unit) { return counts_[unit]; }
    int operator[](UnitId unit) const { return counts_[unit]; }

    int total() const {
        const Four sums = four(0) + four(4) + four(8) + four(12);
        return sums[0] + sums[1] + sums[2] + sums[3];
    }
    bool empty() const { return total() == 0; }

    bool within(const Units& stock) const {
        return !any_type(stock, [](Four own, Four theirs) { return own > theirs; });
    }
    // The first type of which there are more here than in `stock`, or kNoUnit.
    UnitId first_beyond(const Units& stock) const {
        if (within(stock)) {
            return kNoUnit;
        }
        UnitId unit = 0;
        while (counts_[unit] <= stock[unit]) {
            ++unit;
        }
        return unit;
    }
    // Without the types of which `wanted` has none.
    Units of_types(const Units& wanted) const {
        return combined(wanted, [](Four own, Four theirs) { return own & (theirs != 0); });
    }

    Units operator+(const Units& other) const {
        return combined(other, [](Four own, Four theirs) { return own + theirs; });
    }
    Units operator-(const Units& other) const {
        return combined(other, [](Four own, Four theirs) { return own - theirs; });
    }
    Units& operator+=(const Units& other) { return *this = *this + other; }
    Units& operator-=(const Units& other) { return *this = *this - other; }
    bool operator==(const Units& other) const {
        return !any_type(other, [](Four own, Four theirs) { return own ^ theirs; });
    }

private:
    using Four = int __attribute__((vector_size(4 * sizeof(int))));
    using Wide = int __attribute__((vector_size(kCellsInABlock * sizeof(int))));
    static_assert(kMaxUnitTypes == 16);

    Four four(UnitId first) const {
        Four counts;
        std::memcpy(&counts, &counts_[first], sizeof counts);
        return counts;
    }
    void load(UnitId first, const Cell* cells) {
        const Wide wide = __builtin_convertvector(block_at(cells), Wide);
        std::memcpy(&counts_[first], &wide, sizeof wide);
    }

    template <class Test>
    bool any_type(const Units& other, Test test) const {
        return any_set(test(four(0), other.four(0)) | test(four(4), other.four(4)) | test(four(8), other.four(8)) |
                       test(four(12), other.four(12)));
    }
    template <class Combine>
    Units combined(const Units& other, Combine combine) const {
        Units result;
        for (UnitId first = 0; first < kMaxUnitTypes; first += 4) {
            const Four counts = combine(four(first), other.four(first));
            std::memcpy(&result.counts_[first], &counts, sizeof counts);
        }
        return result;
    }

    std::array<int, kMaxUnitTypes> counts_{};
};

}  // namespace dust
