#pragma once

#include <string_view>

#include "engine/state.hpp"

namespace dust {

// What a packed state tells of those that follow it: most of their bytes are the same.
struct Unpacked {
    AreaSet areas;          // that differ from the start of the search
    std::string_view rest;  // the bytes of the seats and of what is off the board
};

// Packs a state as the few bytes in which it differs from the start of a search. Equal states give equal bytes.
class Packer {
public:
    Packer(const Game& game, const State& root);

    // The room that `pack` needs for any state of the search that is one action from `state`.
    std::size_t most_bytes_after(const State& state) const {
        constexpr std::size_t kForACell = 6;
        return most_bytes_ + state.off_board().size() * kForACell;
    }
    // `last` marks a state at the edge of the scope. Returns the end of what it wrote.
    char* pack(const State& state, bool last, char* out) const {
        return pack(state, last, {}, state.changes_from(root_), out);
    }
    // The same bytes, and quicker, for a state that differs by `changes` from one that was unpacked.
    char* pack(const State& state, bool last, const Unpacked& parent, const Changes& changes, char* out) const;

    Unpacked unpack(std::string_view packed, State& state) const;
    static bool is_last(std::string_view packed);

private:
    char* pack_areas(const State& state, const AreaSet& candidates, char* out) const;
    char* pack_rest(const State& state, char* out) const;
    const char* unpack_areas(const char* in, const char* end, State& state, AreaSet& areas) const;
    void unpack_rest(const char* in, const char* end, State& state) const;

    int unit_count_;
    int area_count_;
    State root_;
    std::vector<std::int64_t> root_counters_;
    std::vector<std::int64_t> root_seats_;
    std::size_t most_bytes_;  // but for what is off the board
};

}  // namespace dust
