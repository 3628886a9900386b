#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "words/diagnostic.hpp"

namespace dust {

class WarningLog;

// A file's text, as UTF-8 with LF line ends.
struct Source {
    std::string name;
    std::string text;
    std::shared_ptr<WarningLog> warnings{};  // of the workspace that read it; null if nobody is to hear them
};

struct Place {
    int line = 0;    // from 1; 0 if it was not read from a file
    int offset = 0;  // in bytes, from the start of the text
    int length = 0;  // in bytes; 0 for the one character there
};

Place place_at(const Source& source, std::size_t offset);
// A long line is cut down to what is near the place.
Location locate(const Source& source, Place place);

void warn(const Source& source, Place place, const Message& message);

// Input that is not understood: exit 2. What the rules do not allow is a Verdict instead. `what()` is in English.
class InputError : public std::runtime_error {
public:
    // One error may stand for all those of a document. `tally` counts their repeats too.
    explicit InputError(std::vector<Diagnostic> diagnostics, int tally = 1);
    InputError(const Source& source, Place place, const Message& message)
        : InputError({Diagnostic{message, locate(source, place)}}) {}
    // For a problem with a whole file, or with no file if `file` is empty.
    InputError(const std::string& file, const Message& message) : InputError({Diagnostic{message, {file}}}) {}

    const std::vector<Diagnostic>& diagnostics() const { return *diagnostics_; }
    const Diagnostic& first() const { return diagnostics_->front(); }
    int tally() const { return tally_; }

private:
    std::shared_ptr<const std::vector<Diagnostic>> diagnostics_;  // so that a copy cannot throw
    int tally_;
};

// A unit or rule that the ruleset in force lacks. Where that ruleset is a substitute, it is a failure instead.
struct Undeclared : InputError {
    Undeclared(const Source& source, Place at, const Message& message, bool is_slip)
        : InputError(source, at, message), place(at), slip(is_slip) {}
    // The first of several errors, standing for them all.
    Undeclared(const Undeclared& first, const InputError& all)
        : InputError(all), place(first.place), slip(first.slip), step(first.step) {}

    Place place;

    bool slip;     // one keystroke from a name that it has
    int step = 0;  // that names it
};

}  // namespace dust
