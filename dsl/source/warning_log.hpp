#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "dsl/source/source.hpp"

namespace dust {

// Gathers warnings from any thread, each once. A file's stop at a number that someone might still read.
class WarningLog {
public:
    void add(const Source& source, Place place, const Message& message);
    // Of a whole file, or of no file if `file` is empty.
    void add(const std::string& file, const Message& message) { add({message, {file}, Severity::Warning}); }
    void add(Diagnostic warning);

    // By file and place, whichever thread came first.
    std::vector<Diagnostic> sorted() const;

private:
    mutable std::mutex mutex_;
    std::map<std::string, std::vector<Diagnostic>> by_file_;
};

}  // namespace dust
