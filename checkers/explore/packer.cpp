#include "checkers/explore/packer.hpp"

#include <utility>

#include "checkers/explore/varint.hpp"
#include "engine/state_fields.hpp"
#include "words/text.hpp"

// A packed state is a byte of flags, the counters that differ, the attackers of an open battle, and the areas that
// differ. If anything else does, the rest follows: the seats, and the cells off the board.
namespace dust {
namespace {

enum PackFlag : std::uint8_t { kPackedLast = 1, kPackedBattle = 2 };

// An area starts with a byte: its owner, its centre, whether that has produced, and how many areas it skips.
constexpr int kCentreShift = 3;
constexpr int kHasProduced = 1 << 5;
constexpr int kSkipShift = 6;
constexpr int kLongSkip = 3;  // and the number follows
// No area starts so, since a centre is one of three things.
constexpr char kRestFollows = 3 << kCentreShift;

// Calls `visit` with each number within a member of the state. A type that has no branch here fails to compile.
template <class T, class Visit>
[[gnu::always_inline]] inline void for_each_number(T& value, Visit& visit) {
    using Type = std::remove_const_t<T>;
    if constexpr (std::is_scalar_v<Type>) {
        visit(value);
    } else if constexpr (std::is_same_v<Type, BySide<int>>) {
        visit(value.attacker);
        visit(value.defender);
    } else if constexpr (std::is_same_v<Type, std::optional<PlayedCard>>) {
        bool has_played = value.has_value();
        PlayedCard played = value.value_or(PlayedCard{});
        auto& [card, stand_in] = played;
        auto& [combat, movement, production, stars] = card;
        [&](auto&... numbers) { (visit(numbers), ...); }(has_played, stand_in, combat, movement, production, stars);
        if constexpr (!std::is_const_v<T>) {
            value = has_played ? std::optional(played) : std::nullopt;
        }
    } else {
        for (auto& item : value) {
            for_each_number(item, visit);
        }
    }
}

// The numbers that change often: those of the battle, but for its attackers, and those of the state outside its seats.
template <class SomeState, class SomeBattle, class Visit>
[[gnu::always_inline]] inline void for_each_counter(SomeState& state, SomeBattle& battle, Visit& visit) {
    static_assert([] {
        int armies = 0;
        for_each_member<Battle>([&]<class T>(T Battle::*) { armies += std::is_same_v<T, Units> ? 1 : 0; });
        return armies == 1;
    }());
    for_each_member<Battle>([&]<class T>(T Battle::*member) __attribute__((always_inline)) {
        if constexpr (!std::is_same_v<T, Units>) {
            for_each_number(battle.*member, visit);
        }
    });
    for_each_member<State>([&]<class Owner, class T>(T Owner::*member) __attribute__((always_inline)) {
        if constexpr (std::is_same_v<Owner, StateMembers> && !std::is_same_v<T, std::optional<Battle>>) {
            for_each_number(state.*member, visit);
        }
    });
}

template <class SomeSeats, class Visit>
void for_each_seat_number(SomeSeats& seats, Visit& visit) {
    for_each_member<Seats>([&](auto member) { for_each_number(seats.*member, visit); });
}

// Each number that differs from the root's is written as its place from 1 and its value, in one byte if both are
// small. A 0 ends them.
constexpr int kSmallValues = 7;

struct NumberWriter {
    char* out;
    const std::int64_t* root;
    std::uint64_t place = 0;

    template <class Field>
    [[gnu::always_inline]] void operator()(Field field) {
        if (const auto value = static_cast<std::int64_t>(field); value != root[place++]) {
            const bool small = value >= 0 && value < kSmallValues;
            put_varint(out, place * (kSmallValues + 1) + (small ? value : kSmallValues));
            if (!small) {
                put_signed(out, value);
            }
        }
    }
    char* finish() const {
        *out = 0;
        return out + 1;
    }
};

struct NumberReader {
    const char* in;
    std::uint64_t next = take_varint(in);
    std::uint64_t place = 0;

    template <class Field>
    [[gnu::always_inline]] void operator()(Field& field) {
        if (++place == next / (kSmallValues + 1)) {
            const auto value = static_cast<std::int64_t>(next % (kSmallValues + 1));
            field = static_cast<Field>(value < kSmallValues ? value : take_signed(in));
            next = take_varint(in);
        }
    }
};

const Battle kNoBattleToPack{};

const Battle& battle_or_none(const State& state) {
    return state.battle ? *state.battle : kNoBattleToPack;
}

}  // namespace

Packer::Packer(const Game& game, const State& root)
    : unit_count_(game.unit_count()), area_count_(game.area_count()), root_(root) {
    const auto add_counter = [&](auto field) { root_counters_.push_back(static_cast<std::int64_t>(field)); };
    const auto add_seat = [&](auto field) { root_seats_.push_back(static_cast<std::int64_t>(field)); };
    for_each_counter(root, battle_or_none(root), add_counter);
    for_each_seat_number(root, add_seat);
    constexpr std::size_t kSpare = 8;  // for the flags, the ends, the size and one more attack
    constexpr std::size_t kForACount = 3;
    most_bytes_ = (2 * (root_counters_.size() + root_seats_.size()) + kSpare) * kLongestVarint +
                  kForACount * (area_count_ + 1) * (unit_count_ + 2);
}

char* Packer::pack(const State& state, bool last, const Unpacked& parent, const Changes& changes, char* out) const {
    *out++ = static_cast<char>((last ? kPackedLast : 0) | (state.battle ? kPackedBattle : 0));
    NumberWriter counters{out, root_counters_.data()};
    // A battle that is closed is packed as the root's, which takes no room.
    for_each_counter(state, battle_or_none(state.battle ? state : root_), counters);
    out = counters.finish();
    for (UnitId unit = 0, end = state.battle ? unit_count_ : 0; unit < end; ++unit) {
        put_varint(out, static_cast<std::uint16_t>(state.battle->attackers[unit]));
    }
    out = pack_areas(state, parent.areas | changes.areas, out);
    if (changes.seats || changes.off_board) {
        return pack_rest(state, out);
    }
    return parent.rest.empty() ? out : std::copy(parent.rest.begin(), parent.rest.end(), out);
}

char* Packer::pack_areas(const State& state, const AreaSet& candidates, char* out) const {
    AreaId next = 0;
    for (const AreaId area : candidates) {
        if (state.same_area(root_, area)) {
            continue;
        }
        const int skipped = area - std::exchange(next, area + 1);
        const int produced = state.produced(area);
        const std::span<const Cell> counts = state.row(area).first(unit_count_);
        *out++ = static_cast<char>((state.owner(area) + 1) | index_of(state.centre(area)) << kCentreShift |
                                   (produced != 0 ? kHasProduced : 0) | std::min(skipped, kLongSkip) << kSkipShift);
        if (skipped >= kLongSkip) {
            put_varint(out, skipped);
        }
        if (produced != 0) {
            put_varint(out, static_cast<std::uint16_t>(produced));
        }
        for (const Cell count : counts) {
            put_varint(out, static_cast<std::uint16_t>(count));
        }
    }
    return out;
}

char* Packer::pack_rest(const State& state, char* out) const {
    char* const start = out;
    *out++ = kRestFollows;
    NumberWriter seats{out, root_seats_.data()};
    for_each_seat_number(state, seats);
    const bool same_seats = seats.out == out;
    out = seats.finish();

    const std::span<const Cell> cells = state.off_board();
    const std::span<const Cell> root = root_.off_board();
    if (std::equal(cells.begin(), cells.end(), root.begin(), root.end())) {
        return same_seats ? start : out;
    }
    put_varint(out, cells.size());
    std::size_t previous = 0;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        while (at + kCellsInABlock <= std::min(cells.size() - 1, root.size()) &&
               !any_set(block_at(&cells[at]) ^ block_at(&root[at]))) {
            at += kCellsInABlock;
        }
        if (at >= root.size() || cells[at] != root[at]) {
            put_varint(out, at - std::exchange(previous, at));
            put_signed(out, cells[at]);
        }
    }
    return out;
}

Unpacked Packer::unpack(std::string_view packed, State& state) const {
    const char* const end = packed.data() + packed.size();
    state = root_;
    Battle battle = battle_or_none(root_);
    NumberReader counters{packed.data() + 1};
    for_each_counter(state, battle, counters);
    const char* in = counters.in;
    state.battle.reset();
    if ((packed.front() & kPackedBattle) != 0) {
        Units& attackers = state.battle.emplace(battle).attackers;
        for (UnitId unit = 0; unit < unit_count_; ++unit) {
            attackers[unit] = static_cast<Cell>(take_varint(in));
        }
    }
    Unpacked unpacked;
    in = unpack_areas(in, end, state, unpacked.areas);
    unpacked.rest = text_between(in, end);
    if (in != end) {
        unpack_rest(in + 1, end, state);
    }
    return unpacked;
}

const char* Packer::unpack_areas(const char* in, const char* end, State& state, AreaSet& areas) const {
    for (AreaId area = 0; in != end && *in != kRestFollows; ++area) {
        const int first = static_cast<std::uint8_t>(*in++);
        area += first >> kSkipShift < kLongSkip ? first >> kSkipShift : static_cast<int>(take_varint(in));
        areas.insert(area);
        state.set_owner(area, first % (1 << kCentreShift) - 1);
        state.set_centre(area, static_cast<Centre>(first % kHasProduced >> kCentreShift));
        state.set_produced(area, (first & kHasProduced) != 0 ? static_cast<int>(take_varint(in)) : 0);
        for (UnitId unit = 0; unit < unit_count_; ++unit) {
            state.set_count(area, unit, static_cast<int>(take_varint(in)));
        }
    }
    return in;
}

void Packer::unpack_rest(const char* in, const char* end, State& state) const {
    NumberReader seats{in};
    if (seats.next != 0) {
        for_each_seat_number(state, seats);
    }
    in = seats.in;
    const std::span<Cell> cells = state.resized_off_board(in == end ? root_.off_board().size() : take_varint(in));
    for (std::size_t at = 0; in != end;) {
        at += take_varint(in);
        cells[at] = static_cast<Cell>(take_signed(in));
    }
}

bool Packer::is_last(std::string_view packed) {
    return (packed.front() & kPackedLast) != 0;
}

}  // namespace dust
