#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "words/language.hpp"

namespace dust {

// A file's text, as UTF-8 with LF line ends.
struct Source {
    std::string name;
    std::string text;
};

struct Place {
    int line = 0;    // from 1; 0 if it was not read from a file
    int offset = 0;  // in bytes, from the start of the text
};

Place place_at(const Source& source, std::size_t offset);

// From 1, in characters.
int column_of(const Source& source, Place place);

// The line of `place` with its number, and a caret under it. A long line is cut down to what is near the place.
std::string excerpt(const Source& source, Place place);

// Input that is not understood: exit 2. What the rules do not allow is a Verdict instead.
class InputError : public std::runtime_error {
public:
    InputError(const Source& source, Place place, const std::string& message);
    // For a problem with a whole file, or with no file if `file` is empty.
    InputError(std::string file, const std::string& message);
    InputError(std::string file, const Message& message) : InputError(std::move(file), Language()(message)) {}

    const std::string& file() const { return file_; }
    Place place() const { return place_; }
    int line() const { return place_.line; }
    int column() const { return column_; }

    // One error may stand for all those of a document, itself among them. `tally` counts their repeats too.
    void stand_for(std::vector<InputError> errors, int tally);
    std::vector<InputError> each() const { return all_ ? *all_ : std::vector<InputError>(1, *this); }
    int tally() const { return tally_; }

    // For each of them, "file:line:column: error: message" and then the excerpt. It ends with a newline.
    std::string report() const;

private:
    std::string file_;
    Place place_;
    int column_ = 0;
    std::string excerpt_;
    std::shared_ptr<const std::vector<InputError>> all_;
    int tally_ = 1;
};

// A unit or rule that the ruleset in force lacks. Where that ruleset is a substitute, it is a failure instead.
struct Undeclared : InputError {
    Undeclared(const InputError& error, bool is_slip) : InputError(error), slip(is_slip) {}

    bool slip;     // one keystroke from a name that it has
    int step = 0;  // that names it
};

}  // namespace dust
