#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "dsl/workspace/disk_files.hpp"
#include "dsl/workspace/log.hpp"
#include "dsl/workspace/memory_files.hpp"
#include "words/language.hpp"

namespace dust {

// How far a long request has got.
struct Advance {
    Message what;  // "games"
    std::int64_t done = 0;
    std::int64_t total = 0;  // 0 if it is not known
};

// What a front end lends to a request. Requests share nothing else, so any number may run at once.
struct Context {
    std::shared_ptr<Files> files = std::make_shared<DiskFiles>();
    // Of the logs, and of the files that a request writes. An answer is in no language until it is shown.
    Language language{};
    std::shared_ptr<spdlog::logger> logger{};
    // Both are called from any of the request's threads.
    std::function<void(const Advance&)> on_progress{};
    std::function<bool()> is_cancelled{};
    // Any warning makes the conclusion BadInput. The work is still done, and reported.
    bool strict = false;
};

}  // namespace dust
