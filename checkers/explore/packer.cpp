#include "checkers/explore/packer.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "checkers/explore/varint.hpp"
#include "engine/state_fields.hpp"

// A packed state is a byte of flags, then the counters that differ, the seats if they do, and the cells that differ.
namespace dust {
namespace {

enum PackFlag : std::uint8_t { kPackedLast = 1, kPackedBattle = 2, kPackedSeats = 4, kPackedResized = 8 };

// Calls `visit` with each number within a member of the state. A type that has no branch here fails to compile.
template <class T, class Visit>
[[gnu::always_inline]] inline void for_each_number(T& value, int unit_count, Visit& visit) {
    using Type = std::remove_const_t<T>;
    if constexpr (std::is_scalar_v<Type>) {
        visit(value);
    } else if constexpr (std::is_same_v<Type, BySide<int>>) {
        visit(value.attacker);
        visit(value.defender);
    } else if constexpr (std::is_same_v<Type, Units>) {
        for (UnitId unit = 0; unit < unit_count; ++unit) {
            std::conditional_t<std::is_const_v<T>, int, int&> count = value[unit];
            visit(count);
        }
    } else if constexpr (std::is_same_v<Type, std::optional<PlayedCard>>) {
        bool has_played = value.has_value();
        PlayedCard played = value.value_or(PlayedCard{});
        auto& [card, stand_in] = played;
        auto& [combat, movement, production, stars] = card;
        [&](auto&... numbers) { (visit(numbers), ...); }(has_played, stand_in, combat, movement, production, stars);
        value = has_played ? std::optional(played) : std::nullopt;
    } else {
        for (auto& item : value) {
            for_each_number(item, unit_count, visit);
        }
    }
}

// The small members change often. The others, which are here called the seats, change only between turns.
template <class Member>
constexpr bool kIsCounter = sizeof(Member) <= sizeof(int) && std::is_scalar_v<Member>;
template <class Member>
constexpr bool kIsOfSeats = !kIsCounter<Member> && !std::is_same_v<Member, std::optional<Battle>>;

// Those that a battle changes come first, so that the mask of what differs is short.
template <class SomeState, class SomeBattle, class Visit>
[[gnu::always_inline]] inline void for_each_counter(SomeState& state, SomeBattle& battle, int unit_count, Visit visit) {
    for_each_member<Battle>([&](auto member)
                                __attribute__((always_inline)) { for_each_number(battle.*member, unit_count, visit); });
    for_each_member<State>([&]<class Owner, class T>(T Owner::*member) __attribute__((always_inline)) {
        if constexpr (kIsCounter<T>) {
            visit(state.*member);
        }
    });
}

template <class Visit>
void for_each_seat_field(State& state, Visit visit) {
    for_each_member<State>([&]<class Owner, class T>(T Owner::*member) {
        if constexpr (kIsOfSeats<T>) {
            for_each_number(state.*member, kMaxUnitTypes, visit);
        }
    });
}

std::vector<std::int64_t> seat_fields_of(State state) {
    std::vector<std::int64_t> fields;
    for_each_seat_field(state, [&](auto field) { fields.push_back(static_cast<std::int64_t>(field)); });
    return fields;
}

const Battle kNoBattleToPack{};

}  // namespace

Packer::Packer(const Game& game, const State& root)
    : unit_count_(game.unit_count()),
      board_cells_(State(game).raw_cells().size() - root.house_cells().size() -
                   index_of(hand_of(game.player_count())) * game.card_count()),
      root_(root),
      root_seats_(seat_fields_of(root)) {
    std::size_t next = 0;
    for_each_counter(root, root.battle ? *root.battle : kNoBattleToPack, unit_count_,
                     [&](auto field) { root_counters_.at(next++) = static_cast<int>(field); });
}

std::size_t Packer::most_bytes_after(const State& state) const {
    constexpr std::size_t kForACell = 6;
    constexpr std::size_t kSpare = 4;  // for the flags, the mask, the size and one more attack
    return (kMostCounters + 2 * root_seats_.size() + kSpare) * kLongestVarint + state.raw_cells().size() * kForACell;
}

bool Packer::same_seats(const State& state) const {
    bool same = true;
    for_each_member<State>([&]<class Owner, class T>(T Owner::*member) __attribute__((always_inline)) {
        if constexpr (kIsOfSeats<T> && std::has_unique_object_representations_v<T>) {
            same =
                same && std::memcmp(&(state.*member), &(root_.*member), sizeof(T)) == 0;  // of a known size, so no call
        } else if constexpr (kIsOfSeats<T>) {
            same = same && state.*member == root_.*member;
        }
    });
    return same;
}

char* Packer::pack(const State& state, bool last, char* out) const {
    const bool seats = !same_seats(state);
    const bool resized = state.raw_cells().size() != root_.raw_cells().size();
    *out++ = static_cast<char>((last ? kPackedLast : 0) | (state.battle ? kPackedBattle : 0) |
                               (seats ? kPackedSeats : 0) | (resized ? kPackedResized : 0));

    Counters counters;
    std::uint64_t differing = 0;
    int number = 0;
    for_each_counter(state, state.battle ? *state.battle : kNoBattleToPack, unit_count_, [&](auto field) {
        counters[number] = static_cast<int>(field);
        differing |= std::uint64_t{static_cast<int>(field) != root_counters_[number]} << number;
        ++number;
    });
    put_varint(out, differing);
    for (; differing != 0; differing &= differing - 1) {
        put_signed(out, counters[std::countr_zero(differing)]);
    }

    if (seats) {
        const std::vector<std::int64_t> fields = seat_fields_of(state);
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (fields[i] != root_seats_[i]) {
                put_varint(out, i + 1);
                put_signed(out, fields[i]);
            }
        }
        put_varint(out, 0);
    }
    if (resized) {
        put_varint(out, state.raw_cells().size());
    }
    return pack_cells(state, out);
}

char* Packer::pack_cells(const State& state, char* out) const {
    constexpr std::size_t kBlock = 16;
    const State::Cell* cells = state.raw_cells().data();
    const State::Cell* root = root_.raw_cells().data();
    const std::size_t size = state.raw_cells().size();
    const std::size_t common = std::min(size, root_.raw_cells().size());
    std::size_t previous = 0;
    const auto put = [&](std::size_t at) {
        put_varint(out, at - std::exchange(previous, at));
        put_signed(out, cells[at]);
    };
    const auto put_changes = [&](std::size_t first, std::size_t end) __attribute__((always_inline)) {
        for (std::size_t block = first; block < end; block += kBlock) {
            if (block + kBlock <= end && std::memcmp(cells + block, root + block, sizeof(State::Cell) * kBlock) == 0) {
                continue;
            }
            // Which cells differ is hard to predict, so they are found without a branch.
            std::uint32_t differing = 0;
            for (std::size_t at = std::min(block + kBlock, end); at-- > block;) {
                differing = differing * 2 + (cells[at] != root[at] ? 1 : 0);
            }
            for (; differing != 0; differing &= differing - 1) {
                put(block + std::countr_zero(differing));
            }
        }
    };
    // The board comes first, and the cards and the cells of house rules after it seldom change.
    put_changes(0, board_cells_);
    if (!std::equal(cells + board_cells_, cells + common, root + board_cells_)) {
        put_changes(board_cells_, common);
    }
    for (std::size_t at = common; at < size; ++at) {
        put(at);
    }
    return out;
}

void Packer::unpack(std::string_view packed, State& state) const {
    const char* in = packed.data();
    const auto flags = static_cast<std::uint8_t>(*in++);
    state = root_;

    Battle battle = root_.battle.value_or(kNoBattleToPack);
    std::uint64_t differing = take_varint(in);
    for_each_counter(state, battle, unit_count_, [&]<class Field>(Field& field) {
        if (differing % 2 != 0) {
            field = static_cast<Field>(take_signed(in));
        }
        differing /= 2;
    });
    state.battle = (flags & kPackedBattle) != 0 ? std::optional(battle) : std::nullopt;

    if ((flags & kPackedSeats) != 0) {
        std::uint64_t changed = take_varint(in);
        std::uint64_t number = 0;
        for_each_seat_field(state, [&]<class Field>(Field& field) {
            if (++number == changed) {
                field = static_cast<Field>(take_signed(in));
                changed = take_varint(in);
            }
        });
    }
    std::vector<State::Cell>& cells = state.raw_cells();
    if ((flags & kPackedResized) != 0) {
        cells.resize(take_varint(in));
    }
    for (std::size_t at = 0; in != packed.data() + packed.size();) {
        at += take_varint(in);
        cells[at] = static_cast<State::Cell>(take_signed(in));
    }
}

bool Packer::is_last(std::string_view packed) {
    return (packed.front() & kPackedLast) != 0;
}

}  // namespace dust
