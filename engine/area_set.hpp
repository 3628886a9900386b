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
    class Iterator {
    public:
        Iterator(const AreaSet& set, int word) : set_(&set), word_(word), bits_(set.word(word)) { skip_empty(); }
        AreaId operator*() const { return word_ * kBits + std::countr_zero(bits_); }
        Iterator& operator++() {
            bits_ &= bits_ - 1;
            skip_empty();
            return *this;
        }
        bool operator!=(const Iterator& other) const { return word_ != other.word_; }

    private:
        void skip_empty() {
            while (bits_ == 0 && word_ < set_->used_) {
                bits_ = set_->word(++word_);
            }
        }

        const AreaSet* set_;
        int word_;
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

    bool contains(AreaId area) const { return area >= 0 && (words_[area / kBits] & bit(area)) != 0; }
    void insert(AreaId area) {
        words_[area / kBits] |= bit(area);
        used_ = std::max(used_, area / kBits + 1);
    }
    void erase(AreaId area) { words_[area / kBits] &= ~bit(area); }

    bool empty() const {
        return std::all_of(words_.begin(), words_.begin() + used_, [](std::uint64_t bits) { return bits == 0; });
    }
    int size() const {
        int total = 0;
        for (int i = 0; i < used_; ++i) {
            total += std::popcount(words_[i]);
        }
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
        for (int i = 0; i < other.used_; ++i) {
            words_[i] |= other.words_[i];
        }
        used_ = std::max(used_, other.used_);
        return *this;
    }
    AreaSet& operator&=(const AreaSet& other) {
        for (int i = 0; i < used_; ++i) {
            words_[i] &= other.words_[i];
        }
        return *this;
    }
    AreaSet& operator-=(const AreaSet& other) {
        for (int i = 0; i < used_; ++i) {
            words_[i] &= ~other.words_[i];
        }
        return *this;
    }
    friend AreaSet operator|(AreaSet left, const AreaSet& right) { return left |= right; }
    friend AreaSet operator&(AreaSet left, const AreaSet& right) { return left &= right; }
    friend AreaSet operator-(AreaSet left, const AreaSet& right) { return left -= right; }
    bool operator==(const AreaSet& other) const { return words_ == other.words_; }

    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, used_}; }

private:
    static constexpr int kBits = 64;

    static std::uint64_t bit(AreaId area) { return std::uint64_t{1} << (static_cast<unsigned>(area) % kBits); }
    std::uint64_t word(int index) const { return index < used_ ? words_[index] : 0; }

    std::array<std::uint64_t, kMaxAreas / kBits> words_{};
    int used_ = 0;
};

}  // namespace dust
