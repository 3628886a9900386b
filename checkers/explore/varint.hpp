#pragma once

#include <cstddef>
#include <cstdint>

// Numbers in as few bytes as they need, 7 bits to a byte. Each function moves its pointer on.
namespace dust {

inline constexpr std::size_t kLongestVarint = 10;

inline void put_varint(char*& out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        *out++ = static_cast<char>(value | 0x80);
    }
    *out++ = static_cast<char>(value);
}

inline std::uint64_t take_varint(const char*& in) {
    std::uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(*in++);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
}

// -1 stands for nobody and nowhere, so it is short too.
inline void put_signed(char*& out, std::int64_t value) {
    put_varint(out, static_cast<std::uint64_t>(value) + 1);
}

inline std::int64_t take_signed(const char*& in) {
    return static_cast<std::int64_t>(take_varint(in) - 1);
}

}  // namespace dust
