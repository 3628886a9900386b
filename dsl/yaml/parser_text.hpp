#pragma once

#include <istream>
#include <sstream>
#include <vector>

#include "dsl/yaml/size_check.hpp"

namespace dust {

// What yaml-cpp is given to read. It keeps every token of a bracket that might turn out to be a key, at up to 250 bytes
// for a character. So something is put before each long one to show that it is a value: `---` before a whole document,
// and a key before an item, which the tree leaves out again.
class ParserText {
public:
    // Throws InputError for a file that is plainly past a limit.
    explicit ParserText(const Source& source);

    std::istream& stream() { return stream_; }
    void release_stream() { stream_ = {}; }

    // The offset in the source of one in the stream.
    int source_offset(int offset) const;
    bool is_added(int offset) const;

private:
    struct Addition {
        int start;  // these two in the stream
        int end;
        int source_offset;
    };

    // The last that starts at or before an offset in the stream.
    const Addition& addition_at(int offset) const;

    std::vector<Addition> additions_{{0, 0, 0}};
    std::istringstream stream_;
};

}  // namespace dust
