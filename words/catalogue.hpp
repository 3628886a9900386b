#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The .po files of this folder, which embed.cmake builds into the program.
namespace dust {

struct CatalogueEntry {
    std::string_view id;
    std::string_view english;
    std::string_view translation;  // empty where the English serves
};

struct Catalogue {
    std::string_view code;  // "en"
    std::span<const CatalogueEntry> entries;
    int (*plural_form)(std::int64_t count);
};

std::span<const Catalogue> catalogues();

}  // namespace dust
