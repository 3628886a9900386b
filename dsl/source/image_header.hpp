#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace dust {

// What the first bytes of a PNG or a JPEG say, so that a huge one is refused before it is unpacked.
struct ImageHeader {
    bool is_jpeg = false;
    std::int64_t width = 0;  // as it is stored
    std::int64_t height = 0;
    int orientation = 1;  // as Exif counts them, from 1 to 8

    // A camera that was held upright stores its rows as columns.
    bool is_turned() const { return orientation >= 5; }
};

// Throws InputError for what is no such image, or is past the limits.
ImageHeader checked_image_header(const std::string& path, std::string_view bytes);

}  // namespace dust
