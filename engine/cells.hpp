#pragma once

#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// The numbers in a State's buffer, and the few operations that take eight or sixteen of them at once.
namespace dust {

using Cell = std::int16_t;

inline constexpr int kCellsInABlock = 8;
// A vector of GCC and Clang: an operator works on each cell, and a comparison gives -1 where it holds.
using CellBlock = Cell __attribute__((vector_size(kCellsInABlock * sizeof(Cell))));

constexpr int rounded_up(int count, int multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

inline CellBlock block_at(const Cell* cells) {
    CellBlock block;
    std::memcpy(&block, cells, sizeof block);
    return block;
}

// Whether any number of a vector is not 0.
template <class Vector>
bool any_set(Vector vector) {
    using Halves = std::uint64_t __attribute__((vector_size(sizeof(CellBlock))));
    const auto halves = reinterpret_cast<Halves>(vector);
    return (halves[0] | halves[1]) != 0;
}

// The results of two comparisons as sixteen bits, the first cell's lowest.
inline unsigned bits_of(CellBlock low, CellBlock high) {
#ifdef __SSE2__
    return _mm_movemask_epi8(_mm_packs_epi16(reinterpret_cast<__m128i>(low), reinterpret_cast<__m128i>(high)));
#else
    unsigned bits = 0;
    for (int cell = 0; cell < kCellsInABlock; ++cell) {
        bits |= (low[cell] & 1U) << cell | (high[cell] & 1U) << (cell + kCellsInABlock);
    }
    return bits;
#endif
}

}  // namespace dust
