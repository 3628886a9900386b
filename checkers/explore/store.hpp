#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <vector>

namespace dust {

// Where a state's record starts in a StateStore.
using StateRef = std::uint64_t;

// Packed states, each once, in the order in which they came, so that it is the queue of a search too.
// Threads may read it together while none adds to it.
class StateStore {
public:
    struct Record {
        std::string_view packed;
        StateRef parent;
        StateRef next;
    };

    StateStore() { clear(); }

    static std::uint64_t hash_of(std::string_view packed);

    std::int64_t count() const { return count_; }
    // The first record is at 0, and this is after the last.
    StateRef end() const { return used_; }
    Record at(StateRef ref) const;
    // The records and the table that finds them.
    std::size_t bytes() const { return used_ + slots_.size() * sizeof(Slot); }

    // Most of a look-up is waiting for memory. These start its two reads early, the second some time after the first.
    void prefetch_slot(std::uint64_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }
    void prefetch_record(std::uint64_t hash) const;

    bool contains(std::string_view packed, std::uint64_t hash) const { return slots_[find(packed, hash)] != 0; }
    // Returns whether it was new.
    bool add(std::string_view packed, std::uint64_t hash, StateRef parent);
    void clear();

private:
    // Some bits of the hash above a StateRef plus 1, or 0 if it is empty.
    using Slot = std::uint64_t;
    static constexpr std::size_t kRefBytes = 5;
    static constexpr Slot kRefMask = (Slot{1} << 8 * kRefBytes) - 1;

    std::size_t home_of(std::uint64_t hash) const { return hash & (slots_.size() - 1); }
    std::size_t find(std::string_view packed, std::uint64_t hash) const;
    void reserve_record(std::size_t bytes);
    void grow_table();

    struct Free {
        void operator()(char* memory) const { std::free(memory); }
    };

    std::unique_ptr<char, Free> records_;  // `realloc` grows a large block without a second copy, as a vector cannot
    std::size_t used_ = 0;
    std::size_t capacity_ = 0;
    std::vector<Slot> slots_;
    std::int64_t count_ = 0;
};

}  // namespace dust
