#include "checkers/explore/packer.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "checkers/explore/varint.hpp"

// A packed state is a byte of flags, then the counters that differ, the seats if they do, and the cells that differ.
namespace dust {
namespace {

enum PackFlag : std::uint8_t { kPackedLast = 1, kPackedBattle = 2, kPackedSeats = 4, kPackedResized = 8 };

// Those that a battle changes come first, so that the mask of what differs is short. `visit` gets each in turn.
template <class SomeState, class SomeBattle, class Visit>
[[gnu::always_inline]] inline void for_each_counter(SomeState& state, SomeBattle& battle, int unit_count, Visit visit) {
    visit(battle.to_roll);
    visit(battle.misses.attacker);
    for (UnitId unit = 0; unit < unit_count; ++unit) {
        visit(battle.attackers[unit]);
    }
    const auto visit_all = [&](auto&... fields) { (visit(fields), ...); };
    visit_all(battle.retreats.attacker, battle.retreats.defender, battle.misses.defender, state.outcome, state.points,
              state.moves_left, state.attacks_left, state.phase, state.turn_index, battle.kind, battle.from, battle.to,
              battle.players.attacker, battle.players.defender, state.round, state.pass);
}

// What changes only in setup and between rounds.
template <class Visit>
void for_each_seat_field(State& state, int player_count, Visit visit) {
    const auto visit_all = [&](auto&... fields) { (visit(fields), ...); };
    for (PlayerId player = 0; player < player_count; ++player) {
        bool has_played = state.played[player].has_value();
        PlayedCard played = state.played[player].value_or(PlayedCard{});
        visit_all(state.order[player], state.home[player], state.vp[player], state.winner[player], has_played,
                  played.stand_in, played.card.combat, played.card.movement, played.card.production, played.card.stars);
        state.played[player] = has_played ? std::optional(played) : std::nullopt;
    }
    std::for_each(state.supremacy.begin(), state.supremacy.end(), visit);
}

std::vector<std::int64_t> seat_fields_of(State state, int player_count) {
    std::vector<std::int64_t> fields;
    for_each_seat_field(state, player_count, [&](auto field) { fields.push_back(field); });
    return fields;
}

const Battle kNoBattleToPack{};

}  // namespace

Packer::Packer(const Game& game, const State& root)
    : unit_count_(game.unit_count()),
      player_count_(game.player_count()),
      board_cells_(State(game).raw_cells().size() - index_of(hand_of(player_count_)) * game.card_count()),
      root_(root),
      root_seats_(seat_fields_of(root, player_count_)) {
    int* next = root_counters_.data();
    for_each_counter(root, root.battle ? *root.battle : kNoBattleToPack, unit_count_,
                     [&](auto field) { *next++ = static_cast<int>(field); });
}

std::size_t Packer::most_bytes_after(const State& state) const {
    constexpr std::size_t kForACell = 6;
    constexpr std::size_t kSpare = 4;  // for the flags, the mask, the size and one more attack
    return (kMostCounters + 2 * root_seats_.size() + kSpare) * kLongestVarint + state.raw_cells().size() * kForACell;
}

bool Packer::same_seats(const State& state) const {
    // A `memcmp` of a known size needs no call.
    const auto same = [&](auto field) {
        return std::memcmp(&(state.*field), &(root_.*field), sizeof(state.*field)) == 0;
    };
    return same(&State::order) && same(&State::home) && same(&State::vp) && same(&State::winner) &&
           same(&State::supremacy) &&
           std::equal(state.played.begin(), state.played.begin() + player_count_, root_.played.begin());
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
        const std::vector<std::int64_t> fields = seat_fields_of(state, player_count_);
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
    // The board comes first, and the cards after it seldom change.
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
        for_each_seat_field(state, player_count_, [&]<class Field>(Field& field) {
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
