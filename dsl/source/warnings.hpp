#pragma once

#include <functional>
#include <string>
#include <tuple>

#include "dsl/source/source.hpp"

// What is legal but likely a slip. Like a log, warnings change no result, and go to one listener for the process.
namespace dust {

struct Warning {
    std::string file;
    int offset = 0;
    std::string report;  // "file:line:column: warning: message", then the excerpt

    // Older libc++ has no <=> for strings.
    bool operator<(const Warning& other) const {
        return std::tie(file, offset, report) < std::tie(other.file, other.offset, other.report);
    }
};

// Set it before any reading starts. It is called from any thread, and again each time a file is read.
void listen_for_warnings(std::function<void(Warning)> listener);

void warn(const Source& source, Place place, const std::string& message);

// While it lasts, this thread's warnings about `source` stop at a number that someone might still read.
class WarningQuota {
public:
    explicit WarningQuota(const Source& source);
    ~WarningQuota();
    WarningQuota(const WarningQuota&) = delete;
    WarningQuota& operator=(const WarningQuota&) = delete;

    bool allows_another(const Source& source);

private:
    const Source& source_;
    WarningQuota* outer_;
    int given_ = 0;
};

}  // namespace dust
