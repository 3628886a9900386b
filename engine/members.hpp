#pragma once

#include <cstddef>
#include <tuple>

// What lets a description of a struct be checked against the struct itself, as it is compiled.
namespace dust {

struct AnyMember {
    template <class T>
    operator T() const;
};

// The most values that can stand in the braces of an aggregate.
template <class Aggregate, class... Members>
constexpr std::size_t member_count() {
    if constexpr (requires { Aggregate{Members{}..., AnyMember{}}; }) {
        return member_count<Aggregate, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

// References to the members of a small aggregate, in order.
template <class Aggregate>
auto members_of([[maybe_unused]] const Aggregate& whole) {
    constexpr std::size_t kCount = member_count<Aggregate>();
    if constexpr (kCount == 0) {
        return std::tie();
    } else if constexpr (kCount == 1) {
        const auto& [a] = whole;
        return std::tie(a);
    } else if constexpr (kCount == 2) {
        const auto& [a, b] = whole;
        return std::tie(a, b);
    } else if constexpr (kCount == 3) {
        const auto& [a, b, c] = whole;
        return std::tie(a, b, c);
    } else if constexpr (kCount == 4) {
        const auto& [a, b, c, d] = whole;
        return std::tie(a, b, c, d);
    } else {
        const auto& [a, b, c, d, e] = whole;
        return std::tie(a, b, c, d, e);
    }
}

}  // namespace dust
