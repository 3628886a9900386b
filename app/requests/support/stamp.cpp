#include "app/requests/support/stamp.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dust {
namespace {

constexpr std::size_t kPngEnding = 12;  // the bytes of its last chunk

bool is_png(std::string_view figure) {
    return figure.starts_with("\x89PNG") && figure.size() > kPngEnding;
}

std::string four_bytes(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string png_text_chunk(const std::string& text) {
    const std::string chunk = std::string("tEXtComment") + '\0' + text;
    std::uint32_t checksum = ~0U;
    for (const char byte : chunk) {
        checksum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            checksum = checksum >> 1 ^ (checksum % 2 == 1 ? 0xEDB88320 : 0);
        }
    }
    return four_bytes(static_cast<std::uint32_t>(chunk.size() - 4)) + chunk + four_bytes(~checksum);
}

// A comment in the figure's own format.
std::string stamp_for(std::string_view figure, std::uint64_t source) {
    const std::string text = fmt::format("dustcheck {:016x} {:016x}", source, fingerprint_of(figure));
    return is_png(figure)               ? png_text_chunk(text)
           : figure.starts_with("%PDF") ? "%" + text + "\n"
           : figure.starts_with('<')    ? "<!-- " + text + " -->\n"
                                        : "// " + text + "\n";
}

}  // namespace

std::uint64_t fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
    for (const char byte : bytes) {
        hash = byte == '\r' ? hash : (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

std::string stamped(std::string figure, std::uint64_t source) {
    figure.insert(figure.size() - (is_png(figure) ? kPngEnding : 0), stamp_for(figure, source));
    return figure;
}

bool has_stamp(std::string figure, std::uint64_t source) {
    if (!is_png(figure) && figure.ends_with("\r\n")) {
        figure.erase(figure.size() - 2, 1);
    }
    const std::size_t end = figure.size() - (is_png(figure) ? kPngEnding : 0);
    const std::size_t length = std::min(end, stamp_for(figure, source).size());
    const std::string stamp = figure.substr(end - length, length);
    return stamp == stamp_for(figure.erase(end - length, length), source);
}

}  // namespace dust
