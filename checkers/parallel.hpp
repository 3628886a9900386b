#pragma once

#include <cstdint>
#include <functional>

// Sharing work between cores and between machines.
namespace dust {

// One of `count` disjoint shares, counted from 0.
struct Shard {
    int index = 0;
    int count = 1;

    bool owns(std::int64_t item) const { return item % count == index; }
    // How many of the items below `total` it owns, and which is its `rank`th.
    std::int64_t share_of(std::int64_t total) const { return (total - index + count - 1) / count; }
    std::int64_t item(std::int64_t rank) const { return rank * count + index; }
};

// Is told, from any thread, how much of the work is done. `total` is 0 if it is not known.
// It may throw, which stops the work.
using Progress = std::function<void(std::int64_t done, std::int64_t total)>;

int all_cores();

// Calls `work(worker, item)` for the items below `count`, started in order, on up to `jobs` threads.
// Once it returns false or throws, no later item is started. The exception of the lowest item is thrown again here,
// unless a lower item returned false.
void in_parallel(std::int64_t count, int jobs, const std::function<bool(int worker, std::int64_t item)>& work);

}  // namespace dust
