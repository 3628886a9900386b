#pragma once

#include <cstddef>

#include "words/message.hpp"

// The limits of the file formats. Those that size the engine's types are in engine/ids.hpp.
namespace dust {

inline constexpr int kFormatVersion = 1;
inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20;
inline constexpr int kMaxNesting = 64;
inline constexpr std::size_t kMaxNodes = 5'000'000;
inline constexpr std::size_t kMaxRepeatedBytes = std::size_t{128} << 20;
inline constexpr std::size_t kMaxCards = 1'000;
inline constexpr int kMaxExtends = 16;
inline constexpr std::size_t kMaxSteps = 200'000;
inline constexpr int kMaxDieSides = 100;
inline constexpr int kMaxCounters = 64;
inline constexpr int kMaxCounterEntries = 200'000;
inline constexpr int kMaxActions = 64;
inline constexpr int kMaxFillings = 2'000'000;
inline constexpr int kMaxTriggers = 256;
inline constexpr std::int64_t kMaxImagePixels = 50'000'000;
inline constexpr int kMaxImageSide = 16'000;

// Reading stops after this many errors in a document, and this many bad documents in a file.
inline constexpr int kMaxErrors = 100;
inline constexpr int kMaxBadDocuments = 1'000;
inline constexpr int kMaxWarnings = 100;

inline Message too_deep() {
    return msg("limit.nesting", {{"limit", kMaxNesting}});
}
inline Message too_many_nodes() {
    return msg("limit.nodes", {{"limit", kMaxNodes / 1'000'000}});
}
inline Message too_many_areas() {
    return msg("limit.areas", {{"limit", Grouped{kMaxAreas}}});
}
inline Message too_many_unit_types() {
    return msg("limit.unit-types", {{"limit", kMaxUnitTypes}});
}
inline Message too_many_cards() {
    return msg("limit.cards", {{"limit", Grouped{kMaxCards}}});
}
inline Message too_many_steps() {
    return msg("limit.steps", {{"limit", Grouped{kMaxSteps}}});
}
inline Message too_many_of(std::string_view key, int limit) {
    return msg("limit.entries-of", {{"limit", limit}, {"key", key}});
}
inline Message too_long_a_chain() {
    return msg("limit.extends", {{"limit", kMaxExtends}});
}

}  // namespace dust
