#include "dsl/source/warning_log.hpp"

#include <algorithm>

#include "dsl/source/limits.hpp"

namespace dust {

void WarningLog::add(const Source& source, Place place, const Message& message) {
    // Locating a place reads its whole line, which may be the whole file.
    if (const std::lock_guard lock(mutex_); std::ssize(by_file_[source.name]) >= kMaxWarnings) {
        return;
    }
    add({message, locate(source, place), Severity::Warning});
}

void WarningLog::add(Diagnostic warning) {
    const std::lock_guard lock(mutex_);
    std::vector<Diagnostic>& known = by_file_[warning.location.file];
    if (std::ssize(known) < kMaxWarnings && std::find(known.begin(), known.end(), warning) == known.end()) {
        known.push_back(std::move(warning));
    }
}

std::vector<Diagnostic> WarningLog::sorted() const {
    std::vector<Diagnostic> all;
    const std::lock_guard lock(mutex_);
    for (const auto& [file, warnings] : by_file_) {
        all.insert(all.end(), warnings.begin(), warnings.end());
    }
    const auto rank = [](const Diagnostic& one) { return std::pair(one.location, Language()(one.message)); };
    std::sort(all.begin(), all.end(),
              [&](const Diagnostic& one, const Diagnostic& other) { return rank(one) < rank(other); });
    return all;
}

}  // namespace dust
