#include "checkers/explore/store.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "checkers/explore/varint.hpp"

// A record is the length of the packed state, its bytes, and its parent.
namespace dust {

// A word at a time. std::hash takes three times as long over the twenty bytes of a usual state.
std::uint64_t StateStore::hash_of(std::string_view packed) {
    constexpr std::size_t kWord = sizeof(std::uint64_t);
    if (packed.size() < kWord) {
        return std::hash<std::string_view>{}(packed);
    }
    std::uint64_t hash = packed.size();
    const auto mix = [&](std::uint64_t word) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    };
    const auto word_at = [&](std::size_t at) {
        std::uint64_t word = 0;
        std::memcpy(&word, packed.data() + at, kWord);
        return word;
    };
    for (std::size_t at = 0; at + kWord < packed.size(); at += kWord) {
        mix(word_at(at));
    }
    mix(word_at(packed.size() - kWord));
    mix(0);
    return hash;
}

StateStore::Record StateStore::at(StateRef ref) const {
    const char* in = records_.get() + ref;
    const std::size_t length = take_varint(in);
    StateRef parent = 0;
    for (std::size_t byte = 0; byte < kRefBytes; ++byte) {
        parent |= StateRef{static_cast<std::uint8_t>(in[length + byte])} << 8 * byte;
    }
    return {{in, length}, parent, in - records_.get() + length + kRefBytes};
}

void StateStore::prefetch_record(std::uint64_t hash) const {
    for (std::size_t slot = home_of(hash); slots_[slot] != 0; slot = home_of(slot + 1)) {
        if ((slots_[slot] ^ hash) <= kRefMask) {
            __builtin_prefetch(records_.get() + (slots_[slot] & kRefMask));
            return;
        }
    }
}

std::size_t StateStore::find(std::string_view packed, std::uint64_t hash) const {
    std::size_t slot = home_of(hash);
    for (; slots_[slot] != 0; slot = home_of(slot + 1)) {
        if ((slots_[slot] ^ hash) <= kRefMask) {
            const char* in = records_.get() + (slots_[slot] & kRefMask) - 1;
            if (const std::size_t length = take_varint(in); std::string_view(in, length) == packed) {
                break;
            }
        }
    }
    return slot;
}

bool StateStore::add(std::string_view packed, std::uint64_t hash, StateRef parent) {
    const std::size_t slot = find(packed, hash);
    if (slots_[slot] != 0) {
        return false;
    }
    reserve_record(kLongestVarint + packed.size() + kRefBytes);
    slots_[slot] = (hash & ~kRefMask) | (used_ + 1);
    char* out = records_.get() + used_;
    put_varint(out, packed.size());
    out = std::copy(packed.begin(), packed.end(), out);
    for (std::size_t byte = 0; byte < kRefBytes; ++byte) {
        *out++ = static_cast<char>(parent >> 8 * byte);
    }
    used_ = out - records_.get();
    if (++count_ > std::ssize(slots_) / 4 * 3) {
        grow_table();
    }
    return true;
}

void StateStore::clear() {
    constexpr std::size_t kFirstSlots = 256;
    slots_.assign(kFirstSlots, 0);
    used_ = 0;
    count_ = 0;
}

void StateStore::reserve_record(std::size_t bytes) {
    if (used_ + bytes <= capacity_) {
        return;
    }
    const std::size_t wanted = (used_ + bytes) * 3 / 2;
    char* old = records_.release();
    char* grown = wanted < kRefMask ? static_cast<char*>(std::realloc(old, wanted)) : nullptr;
    records_.reset(grown != nullptr ? grown : old);
    if (grown == nullptr) {
        throw std::bad_alloc();
    }
    capacity_ = wanted;
}

// The records are hashed again, so the old table can go before the new one comes.
void StateStore::grow_table() {
    const std::size_t size = slots_.size() * 2;
    if (slots_.capacity() < size) {
        slots_ = std::vector<Slot>();
    }
    slots_.assign(size, 0);
    for (StateRef ref = 0; ref < used_;) {
        const Record record = at(ref);
        const std::uint64_t hash = hash_of(record.packed);
        slots_[find(record.packed, hash)] = (hash & ~kRefMask) | (ref + 1);
        ref = record.next;
    }
}

}  // namespace dust
