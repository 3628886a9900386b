#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace dust {

// Holds the nodes of one document, and what they point at, in a few large blocks. Nothing in it ever moves.
class NodeStore {
public:
    NodeStore() = default;
    NodeStore(NodeStore&&) = default;
    NodeStore& operator=(NodeStore&&) = default;

    template <class T>
    std::span<T> make(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        T* first = static_cast<T*>(room_for(count * sizeof(T), alignof(T)));  // NOLINT(bugprone-sizeof-expression)
        std::uninitialized_value_construct_n(first, count);
        return {first, count};
    }

    template <class T>
    std::span<const T> copy(std::span<const T> values) {
        const std::span<T> copies = make<T>(values.size());
        std::copy(values.begin(), values.end(), copies.begin());
        return copies;
    }

private:
    void* room_for(std::size_t bytes, std::size_t alignment) {
        constexpr std::size_t kFirstBlock = 1 << 10;
        constexpr std::size_t kMostDoublings = 10;
        if (std::align(alignment, bytes, free_, free_bytes_) == nullptr) {
            free_bytes_ = std::max(bytes, kFirstBlock << std::min(blocks_.size(), kMostDoublings));
            free_ = blocks_.emplace_back(free_bytes_).data();
        }
        void* room = free_;
        free_ = static_cast<std::byte*>(free_) + bytes;
        free_bytes_ -= bytes;
        return room;
    }

    std::vector<std::vector<std::byte>> blocks_;
    void* free_ = nullptr;
    std::size_t free_bytes_ = 0;
};

}  // namespace dust
