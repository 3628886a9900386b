#pragma once

#include <cstddef>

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

// Reading stops after this many errors in a document, and this many bad documents in a file.
inline constexpr int kMaxErrors = 100;
inline constexpr int kMaxBadDocuments = 1'000;
inline constexpr int kMaxWarnings = 100;

inline constexpr const char* kTooDeep = "the nesting passes the limit of 64 levels";
inline constexpr const char* kTooManyNodes = "the file passes the limit of 5 million nodes, once aliases are expanded";
inline constexpr const char* kTooMuchRepeated = "the text that aliases repeat passes the limit of 128 MiB";
inline constexpr const char* kTooManyAreas = "the map passes the limit of 1,024 areas";
inline constexpr const char* kTooManyUnitTypes = "the ruleset passes the limit of 16 unit types";
inline constexpr const char* kTooManyCards = "the list passes the limit of 1,000 cards";
inline constexpr const char* kTooManySteps = "the scenario passes the limit of 200,000 steps";
inline constexpr const char* kTooLongAChain = "the chain of 'extends' passes the limit of 16 rulesets";

}  // namespace dust
