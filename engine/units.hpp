#pragma once

#include <array>

#include "engine/ids.hpp"

namespace dust {

// How many there are of each unit type.
class Units {
public:
    static Units of(UnitId unit, int count) {
        Units units;
        units[unit] = count;
        return units;
    }

    int& operator[](UnitId unit) { return counts_[unit]; }
    int operator[](UnitId unit) const { return counts_[unit]; }

    int total() const {
        int sum = 0;
        for (const int count : counts_) {
            sum += count;
        }
        return sum;
    }
    bool empty() const { return total() == 0; }

    // The first type of which there are more here than in `stock`, or kNoUnit.
    UnitId first_beyond(const Units& stock) const {
        for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
            if (counts_[unit] > stock[unit]) {
                return unit;
            }
        }
        return kNoUnit;
    }
    bool within(const Units& stock) const { return first_beyond(stock) == kNoUnit; }

    Units& operator+=(const Units& other) {
        for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
            counts_[unit] += other[unit];
        }
        return *this;
    }
    Units& operator-=(const Units& other) {
        for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
            counts_[unit] -= other[unit];
        }
        return *this;
    }
    friend Units operator+(Units left, const Units& right) { return left += right; }
    friend Units operator-(Units left, const Units& right) { return left -= right; }
    bool operator==(const Units&) const = default;

private:
    std::array<int, kMaxUnitTypes> counts_{};
};

}  // namespace dust
