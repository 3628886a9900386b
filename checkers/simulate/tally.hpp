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
// infinite. The ends are never the same.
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
    __extension__ using Product = __int128;  // VP can pass 32 bits

    double ratio(int ruleset) const;
    Weights weights(int ruleset) const;
    double variance(const Weights& weights, std::int64_t games) const;
    Estimate around(double mean, const Weights& weights, std::int64_t games, double step) const;

    std::array<std::int64_t, 2> games_{};  // that had anything to observe, by ruleset
    std::array<std::int64_t, 4> sums_{};   // `sum` and `of` for each ruleset
    std::array<std::array<Product, 4>, 4> products_{};
};

}  // namespace dust
