#include "tests/fuzz/round_trip.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return dust::check_round_trip<std::shared_ptr<const dust::Map>>(
        data, size, [](const auto& map) { return write_map(*map); },
        [](const auto& one, const auto& other) { return *one == *other; });
}
