#include "dsl/source/image_header.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/source/source.hpp"
#include "words/text.hpp"

#include <algorithm>

namespace dust {
namespace {

// 0 past the end.
std::int64_t number_at(std::string_view bytes, std::size_t at, std::size_t length, bool lowest_first = false) {
    std::int64_t number = 0;
    for (std::size_t i = 0; i < length && at + length <= bytes.size(); ++i) {
        number = number << 8 | static_cast<unsigned char>(bytes[at + (lowest_first ? length - 1 - i : i)]);
    }
    return number;
}

int exif_orientation(std::string_view tiff) {
    constexpr int kOrientationTag = 0x112;
    constexpr int kEntryBytes = 12;
    const bool lowest_first = tiff.starts_with("II");
    const std::int64_t directory = number_at(tiff, 4, 4, lowest_first);
    for (std::int64_t entry = 0; entry < number_at(tiff, directory, 2, lowest_first); ++entry) {
        if (const std::int64_t at = directory + 2 + entry * kEntryBytes;
            number_at(tiff, at, 2, lowest_first) == kOrientationTag) {
            const std::int64_t value = number_at(tiff, at + 8, 2, lowest_first);
            return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
        }
    }
    return 1;
}

ImageHeader jpeg_header(std::string_view bytes) {
    constexpr std::string_view kExif("Exif\0\0", 6);
    ImageHeader header{.is_jpeg = true};
    for (std::size_t at = 2; number_at(bytes, at, 1) == 0xFF && at + 4 <= bytes.size();) {
        const std::int64_t marker = number_at(bytes, at + 1, 1);
        const std::string_view segment = bytes.substr(at + 4, number_at(bytes, at + 2, 2));
        if (marker >= 0xC0 && marker <= 0xC2) {  // a baseline, extended or progressive frame
            header.height = number_at(segment, 1, 2);
            header.width = number_at(segment, 3, 2);
            break;
        }
        if (marker == 0xE1 && segment.starts_with(kExif)) {
            header.orientation = exif_orientation(segment.substr(kExif.size()));
        }
        at += marker == 0xFF ? 1 : 2 + segment.size();
    }
    return header;
}

}  // namespace

ImageHeader checked_image_header(const std::string& path, std::string_view bytes) {
    ImageHeader header;
    if (bytes.starts_with("\x89PNG\r\n\x1A\n") && bytes.substr(std::min<std::size_t>(12, bytes.size()), 4) == "IHDR") {
        header = {.width = number_at(bytes, 16, 4), .height = number_at(bytes, 20, 4)};
    } else if (bytes.starts_with("\xFF\xD8")) {
        header = jpeg_header(bytes);
    }
    if (header.width == 0 || header.height == 0) {
        throw InputError(path, msg("image.not-an-image", {{"path", in_quotes(path)}}));
    }
    if (std::max(header.width, header.height) > kMaxImageSide || header.width * header.height > kMaxImagePixels) {
        throw InputError(path, msg("limit.image", {{"path", in_quotes(path)},
                                                   {"width", Grouped{header.width}},
                                                   {"height", Grouped{header.height}},
                                                   {"side", Grouped{kMaxImageSide}},
                                                   {"millions", kMaxImagePixels / 1'000'000}}));
    }
    return header;
}

}  // namespace dust
