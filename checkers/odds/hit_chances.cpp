#include "checkers/odds/hit_chances.hpp"

#include <cmath>
#include <numeric>

#include "checkers/odds/odds.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// The chances of 0 to `last` hits. With many dice the first are too small for a double, so the power of 2 is apart.
std::vector<double> binomial_terms(int dice, std::int64_t hit_faces, std::int64_t sides, int last) {
    constexpr int kSafePower = 500;
    constexpr double kSafe = 0x1p500;
    constexpr std::int64_t kVanishing = -2'000;
    const long double power = dice * std::log2(static_cast<long double>(sides - hit_faces) / sides);
    auto exponent = power < -kSafePower ? static_cast<std::int64_t>(power) : 0;
    auto term = static_cast<double>(std::exp2(power - static_cast<long double>(exponent)));
    const double ratio = static_cast<double>(hit_faces) / static_cast<double>(sides - hit_faces);
    std::vector<double> terms(last + 1);
    for (int hits = 0; hits <= last; ++hits) {
        terms[hits] = exponent == 0 ? term : std::ldexp(term, static_cast<int>(std::max(exponent, kVanishing)));
        term *= ratio * (dice - hits) / (hits + 1);
        if (term > kSafe) {
            term /= kSafe;
            exponent += kSafePower;
        }
    }
    return terms;
}

}  // namespace

HitChances binomial_chances(int dice, std::int64_t hit_faces, std::int64_t sides, int most_hits) {
    const int last = hit_faces == 0 ? 0 : std::min(dice, most_hits);
    HitChances hit_chances{dice, std::vector<double>(last + 1), std::vector<double>(last + 1)};
    double beyond = 0;
    if (hit_faces == 0 || dice == 0) {
        hit_chances.exactly[0] = 1;
    } else if (hit_faces == sides) {
        (last == dice ? hit_chances.exactly[last] : beyond) = 1;
    } else {
        // Adding up the surplus keeps a tiny chance exact, where taking the rest from 1 would round it away.
        const bool few = dice / 4 <= last + 16;
        hit_chances.exactly = binomial_terms(dice, hit_faces, sides, few ? dice : last);
        const auto surplus = hit_chances.exactly.begin() + last + 1;
        beyond = few ? std::accumulate(surplus, hit_chances.exactly.end(), 0.0)
                     : std::max(0.0, 1 - std::accumulate(hit_chances.exactly.begin(), surplus, 0.0));
        hit_chances.exactly.resize(last + 1);
    }
    for (int hits = last; hits >= 0; --hits) {
        hit_chances.at_least[hits] = beyond += hit_chances.exactly[hits];
    }
    return hit_chances;
}

const HitChances& HitChanceCache::of(const Game& game, const State& state, Side side) {
    constexpr double kMostChances = 30e6;
    const std::pair key(dice_of(game, state, side), chance_of_a_hit(game, state, side));
    auto found = known_.find(key);
    if (found == known_.end()) {
        if ((chances_ += std::min(key.first, most_hits_)) > kMostChances) {
            throw BattleTooLarge(kMostChances, msg("odds-limit.results"));
        }
        found = known_.emplace(key, binomial_chances(key.first, key.second.first, key.second.second, most_hits_)).first;
    }
    return found->second;
}

}  // namespace dust
