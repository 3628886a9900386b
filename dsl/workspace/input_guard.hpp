#pragma once

#include <mutex>
#include <set>
#include <string>

#include "dsl/workspace/files.hpp"

namespace dust {

// Keeps the outputs of one piece of work off its inputs, whichever is known first, and by whatever link or path each
// is named. Each function throws InputError for a file that is both. Threads may share one.
class InputGuard {
public:
    void add_input(const Files& files, const std::string& path);
    void add_output(const Files& files, const std::string& path);
    // For an output after which nothing more is read.
    void check_output(const Files& files, const std::string& path) const;

private:
    mutable std::mutex mutex_;
    std::set<std::string> inputs_;
    std::set<std::string> outputs_;
};

}  // namespace dust
