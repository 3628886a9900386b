#pragma once

#include <span>
#include <string_view>

namespace dust {

struct EmbeddedFile {
    std::string_view path;  // below scenarios/
    std::string_view text;
};

// The built-in rulesets, recipes and maps, the starter folder, and the first scenario of each conformance file.
// embed.cmake writes the table.
std::span<const EmbeddedFile> embedded_files();

// Empty if there is no such file.
inline std::string_view embedded_text(std::string_view path) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path == path) {
            return file.text;
        }
    }
    return {};
}

}  // namespace dust
