#pragma once

#include <cstdint>

namespace dust {

// SplitMix64, with distributions of our own: those of <random> differ between standard libraries.
// Saved scenarios depend on every value that this gives, so it must never change.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    // The generator of one game, or other piece of work, among many with the same seed.
    static Random for_index(std::uint64_t seed, std::uint64_t index) {
        return Random(Random(Random(seed).next() + index).next());
    }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    // From 0 up to, and without, `count`.
    int below(int count) { return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(count) >> 32); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool one_in(int count) { return below(count) == 0; }

    int hits(int dice, int hit_faces, int sides) {
        int hits = 0;
        for (int die = 0; die < dice; ++die) {
            hits += below(sides) < hit_faces ? 1 : 0;
        }
        return hits;
    }

private:
    std::uint64_t state_;
};

}  // namespace dust
