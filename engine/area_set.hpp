#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/ids.hpp"

namespace dust {

// A set of areas as bits. Work is proportional to the highest area ever inserted, not to the limit.
class AreaSet {
public:
    struct End {};
    class Iterator {
    public:
        explicit Iterator(const AreaSet& set) : set_(&set), bits_(set.words_[0]) { skip_empty(); }
        AreaId operator*() const { return word_ * kBits + std::countr_zero(bits_); }
        void operator++() {
            bits_ &= bits_ - 1;
            skip_empty();
        }
        bool operator!=(End /*end*/) const { return bits_ != 0; }

    private:
        void skip_empty() {
            while (bits_ == 0 && ++word_ < set_->used_) {
                bits_ = set_->words_[word_];
            }
        }

        const AreaSet* set_;
        int word_ = 0;
        std::uint64_t bits_;
    };

    // The areas below `count` for which `test` is true.
    template <class Test>
    static AreaSet where(int count, Test test) {
        AreaSet set;
        for (AreaId first = 0; first < count; first += kBits) {
            std::uint64_t bits = 0;
            for (AreaId area = std::min(count, first + kBits) - 1; area >= first; --area) {
                bits = bits * 2 + (test(area) ? 1 : 0);
            }
            set.words_[set.used_++] = bits;
        }
        return set;
    }

    // The same, where `bits_from(first)` answers for sixteen areas at once.
    template <class Bits>
    static AreaSet by_sixteens(int count, Bits bits_from) {
        AreaSet set;
        for (AreaId first = 0; first < count; first += kBits) {
            std::uint64_t bits = 0;
            for (int offset = 0; offset < kBits && first + offset < count; offset += 16) {
                bits |= std::uint64_t{bits_from(first + offset)} << offset;
            }
            set.words_[set.used_++] = bits;
        }
        return set;
    }

    bool contains(AreaId area) const { return area >= 0 && (words_[word_of(area)] & bit(area)) != 0; }
    void insert(AreaId area) {
        words_[word_of(area)] |= bit(area);
        used_ = std::max(used_, word_of(area) + 1);
    }
    void erase(AreaId area) { words_[word_of(area)] &= ~bit(area); }

    bool empty() const {
        std::uint64_t any = 0;
        for_each_word(used_, [&](int i) { any |= words_[i]; });
        return any == 0;
    }
    int size() const { return count_of(*this); }
    // How many of `others` are members.
    int count_of(const AreaSet& others) const {
        int total = 0;
        for_each_word(used_, [&](int i) { total += std::popcount(words_[i] & others.words_[i]); });
        return total;
    }
    // The member with `rank` smaller ones, or kNoArea.
    AreaId nth(int rank) const {
        for (const AreaId area : *this) {
            if (rank-- == 0) {
                return area;
            }
        }
        return kNoArea;
    }

    AreaSet& operator|=(const AreaSet& other) {
        for_each_word(other.used_, [&](int i) { words_[i] |= other.words_[i]; });
        used_ = std::max(used_, other.used_);
        return *this;
    }
    AreaSet& operator&=(const AreaSet& other) {
        for_each_word(used_, [&](int i) { words_[i] &= other.words_[i]; });
        return *this;
    }
    AreaSet& operator-=(const AreaSet& other) {
        for_each_word(used_, [&](int i) { words_[i] &= ~other.words_[i]; });
        return *this;
    }
    friend AreaSet operator|(AreaSet left, const AreaSet& right) { return left |= right; }
    friend AreaSet operator&(AreaSet left, const AreaSet& right) { return left &= right; }
    friend AreaSet operator-(AreaSet left, const AreaSet& right) { return left -= right; }
    bool operator==(const AreaSet& other) const { return words_ == other.words_; }

    // For a range-based loop only.
    Iterator begin() const { return Iterator(*this); }
    static End end() { return {}; }

private:
    static constexpr int kBits = 64;

    static std::uint64_t bit(AreaId area) { return std::uint64_t{1} << (static_cast<unsigned>(area) % kBits); }
    static int word_of(AreaId area) { return static_cast<int>(static_cast<unsigned>(area) / kBits); }

    // Two words hold most maps, and those past `used_` are 0, so the usual case needs no loop.
    template <class Visit>
    static void for_each_word(int count, Visit visit) {
        visit(0);
        visit(1);
        if (count > 2) [[unlikely]] {
            for (int i = 2; i < count; ++i) {
                visit(i);
            }
        }
    }

    std::array<std::uint64_t, kMaxAreas / kBits> words_{};
    int used_ = 0;
};

}  // namespace dust
