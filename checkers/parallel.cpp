#include "checkers/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace dust {

int all_cores() {
#ifdef CPU_COUNT
    // A batch system or `taskset` may allow fewer than the machine has.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void in_parallel(std::int64_t count, int jobs, const std::function<bool(int, std::int64_t)>& work) {
    std::atomic<std::int64_t> next = 0;
    std::atomic<std::int64_t> end = count;
    std::mutex mutex;
    std::exception_ptr thrown;
    const auto stop_at = [&](std::int64_t item, const std::exception_ptr& cause) {
        const std::lock_guard lock(mutex);
        if (item < end) {
            end = item;
            thrown = cause;
        }
    };
    const auto serve = [&](int worker) {
        for (std::int64_t item = next++; item < end; item = next++) {
            try {
                if (!work(worker, item)) {
                    stop_at(item, nullptr);
                }
            } catch (...) {
                stop_at(item, std::current_exception());
            }
        }
    };
    // libc++ has no jthread before its version 20, so nothing may throw until these are joined.
    std::vector<std::thread> others;
    for (int worker = 1; worker < std::min<std::int64_t>(jobs, count); ++worker) {
        try {
            others.emplace_back(serve, worker);
        } catch (const std::exception&) {
            break;  // the system allows no more threads, and those that run do all the work
        }
    }
    serve(0);
    for (std::thread& other : others) {
        other.join();
    }
    if (thrown) {
        std::rethrow_exception(thrown);
    }
}

}  // namespace dust
