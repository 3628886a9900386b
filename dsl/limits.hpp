#pragma once

#include <cstddef>

// The limits of the file formats. Those that size the engine's types are in engine/ids.hpp.
namespace dust {

inline constexpr int kFormatVersion = 1;
inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20;
inline constexpr int kMaxNesting = 64;
inline constexpr std::size_t kMaxNodes = 5'000'000;
inline constexpr std::size_t kMaxCards = 1'000;
inline constexpr int kMaxExtends = 16;
inline constexpr std::size_t kMaxSteps = 200'000;
inline constexpr int kMaxDieSides = 100;

}  // namespace dust
