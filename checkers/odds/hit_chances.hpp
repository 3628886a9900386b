#pragma once

#include <map>
#include <vector>

#include "engine/state.hpp"

namespace dust {

// The chance of each number of hits in one side's roll, as far as there are hits that could matter.
struct HitChances {
    int dice = 0;
    std::vector<double> exactly;
    std::vector<double> at_least;

    int most_hits() const { return static_cast<int>(exactly.size()) - 1; }
    double miss() const { return exactly[0]; }
    // Of destroying `hits` out of `targets` units, where surplus hits are lost.
    double destroys(int hits, int targets) const { return hits == targets ? at_least[hits] : exactly[hits]; }
};

HitChances binomial_chances(int dice, std::int64_t hit_faces, std::int64_t sides, int most_hits);

// Makes each HitChances once.
class HitChanceCache {
public:
    explicit HitChanceCache(int most_hits) : most_hits_(most_hits) {}

    // With the dice and the chance of a hit that the engine gives a side of the open battle.
    const HitChances& of(const Game& game, const State& state, Side side);

private:
    int most_hits_;
    double chances_ = 0;
    std::map<std::pair<int, std::pair<std::int64_t, std::int64_t>>, HitChances> known_;
};

}  // namespace dust
