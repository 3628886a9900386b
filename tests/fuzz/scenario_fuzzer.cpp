#include "tests/fuzz/round_trip.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Writing gathers the statements of an `expect` by key, so the texts are compared.
    return dust::check_round_trip<dust::Scenario>(
        data, size, [](const auto& scenario) { return write_scenario(scenario); },
        [](const auto& one, const auto& other) {
            return to_yaml(write_scenario(one)) == to_yaml(write_scenario(other)) && *one.rules == *other.rules &&
                   *one.map == *other.map && one.given == other.given && one.name == other.name;
        });
}
