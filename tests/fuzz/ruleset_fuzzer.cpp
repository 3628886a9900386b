#include "tests/fuzz/round_trip.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return dust::check_round_trip<dust::SharedRules>(
        data, size, [](const auto& rules) { return write_ruleset(*rules, nullptr); },
        [](const auto& one, const auto& other) { return *one == *other; });
}
