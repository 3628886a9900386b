#pragma once

#include <string_view>

#include "engine/state.hpp"

namespace dust {

// Packs a state as the few bytes in which it differs from the start of a search. Equal states give equal bytes.
class Packer {
public:
    Packer(const Game& game, const State& root);

    // The room that `pack` needs for any state of the search that is one action from `state`.
    std::size_t most_bytes_after(const State& state) const;
    // `last` marks a state at the edge of the scope. Returns the end of what it wrote.
    char* pack(const State& state, bool last, char* out) const;

    void unpack(std::string_view packed, State& state) const;
    static bool is_last(std::string_view packed);

private:
    static constexpr int kMostCounters = 64;  // each has a bit in a mask
    using Counters = std::array<int, kMostCounters>;

    bool same_seats(const State& state) const;
    char* pack_cells(const State& state, char* out) const;

    int unit_count_;

    std::size_t board_cells_;
    State root_;
    Counters root_counters_{};
    std::vector<std::int64_t> root_seats_;
};

}  // namespace dust
