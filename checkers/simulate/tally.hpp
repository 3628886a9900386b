#pragma once

#include <array>
#include <cstdint>

namespace dust {

// What one game adds to a figure: `sum` out of `of`, such as 12 captures out of 20 battles, or 9 rounds out of 1 game.
struct Observation {
    std::int64_t sum = 0;
    std::int64_t of = 0;
};

// A figure with its 95% interval. With nothing observed the mean is not a number, and with too little the ends are
// infinite.
struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
};

// One figure over many games, under two rulesets on the same seeds. It keeps only sums of whole numbers, so the order
// of the games does not matter, and the tallies of shards add up exactly.
class Tally {
public:
    void add(const Observation& first, const Observation& second);
    Tally& operator+=(const Tally& other);

    // `ruleset` is 0 or 1.
    Observation total(int ruleset) const;
    // Games are independent and the battles of one game are not, so each interval comes from the spread between games.
    Estimate average(int ruleset) const;
    // For a figure from 0 to 1, of which `unit` is one trial. It is Wilson's interval, which is sound near both ends.
    Estimate share(int ruleset, int unit) const;
    // The second ruleset's figure less the first's, game by game.
    Estimate difference() const;

    bool operator==(const Tally&) const = default;

private:
    using Weights = std::array<double, 4>;

    double ratio(int ruleset) const;
    Weights weights(int ruleset) const;
    double variance(const Weights& weights) const;
    Estimate around(double mean, double variance) const;

    std::int64_t games_ = 0;
    std::array<std::uint64_t, 4> sums_{};  // `sum` and `of` for each ruleset
    std::array<std::array<std::uint64_t, 4>, 4> products_{};
};

}  // namespace dust
