#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.hpp"

namespace dust {

// The defenders are all the units in `to`. The attackers stay counted in `from` until they capture it.
struct Battle {
    AttackKind kind{};
    Side to_roll{};
    AreaId from = kNoArea;
    AreaId to = kNoArea;
    BySide<PlayerId> players;
    Units attackers;
    BySide<int> misses;    // a count that the sides share stands in `attacker`
    BySide<int> retreats;  // since the last roll
    int bombard_dice = 0;

    int ceasefire_count() const { return std::max(misses.attacker, misses.defender); }
    bool rolls(Side side) const { return to_roll == side || to_roll == Side::Both; }
    // The side to roll, and at sea the attacker.
    Side roller() const { return rolls(Side::Attacker) ? Side::Attacker : Side::Defender; }
    bool operator==(const Battle&) const = default;
};

// A battle as it stood when its end was judged.
struct EndedBattle {
    Battle battle;
    Units defenders;
};

struct PlayedCard {
    Card card;
    bool stand_in = false;  // not one of the game's cards, so it never reaches the discards

    bool operator==(const PlayedCard&) const = default;
};

enum class Centre : std::uint8_t { None, Working, New };

// Where a card that is not in play lies.
enum class Zone : std::uint8_t { Pile, Discards, FirstHand };

constexpr Zone hand_of(PlayerId player) {
    return static_cast<Zone>(index_of(Zone::FirstHand) + player);
}

// The numbers that each player keeps, all from 0. A starting position states them in the same form.
struct PlayerCounts {
    PerPlayer<Score> vp{};

    bool operator==(const PlayerCounts&) const = default;
};

// The members that seldom change within a turn.
struct Seats : PlayerCounts {
    PerPlayer<PlayerId> order{};
    PerPlayer<AreaId> home{};
    PerPlayer<bool> winner{};
    PerPlayer<bool> out{};
    PerPlayer<std::optional<PlayedCard>> played{};
    std::array<PlayerId, kSupremacies.size()> supremacy{};

    bool operator==(const Seats&) const = default;
};

// All of a State but its buffer. state_fields.hpp has a row for each member.
struct StateMembers : Seats {
    int round = 0;
    Phase phase = Phase::Deal;
    Outcome outcome = Outcome::None;
    int turn_index = 0;  // into `order`
    int pass = 0;        // of a placing phase, from 0
    int points = 0;
    int moves_left = 0;
    int attacks_left = 0;
    std::optional<Battle> battle;

    bool operator==(const StateMembers&) const = default;
};

// Where two states of one Game differ, so that checking and packing can pass over the rest. What is false is the same
// in both. The battle, and the other members outside Seats, are not compared.
struct Changes {
    AreaSet areas;         // in anything
    bool owners = false;   // of any of those
    bool centres = false;  // or their output
    bool seats = false;
    bool off_board = false;  // cards, the cells of house rules or the attacks made
};

// A moment of a game: a few members, and one flat buffer that the Game sizes. The buffer has the board: a column each
// of owners, centres and their output, and a row of units for each area. After it come a count of each card in each
// zone, the cells of house rules and the attacks made this turn. Columns, rows and zones are padded to whole blocks.
// Assigning one State to another of the same Game allocates nothing.
class State : public StateMembers {
public:
    // The `turn_index` while the triggers of `setup` run.
    static constexpr int kNoTurn = -1;

    // An empty board, with no cards anywhere. position.hpp makes the states that games start from.
    explicit State(const Game& game);

    PlayerId turn() const { return has_active_player(phase) && turn_index != kNoTurn ? order[turn_index] : kNobody; }
    int& left(Allowance allowance) {
        return allowance == Allowance::Points ? points : allowance == Allowance::Moves ? moves_left : attacks_left;
    }
    bool is_live_capital(AreaId area) const { return std::find(home.begin(), home.end(), area) != home.end(); }
    // All zeros if the player has not played.
    Card card_of(PlayerId player) const { return played[player] ? played[player]->card : kBlankCard; }

    PlayerId owner(AreaId area) const { return cells_[area]; }
    bool is_free(AreaId area) const { return owner(area) == kNobody; }
    Centre centre(AreaId area) const { return static_cast<Centre>(cells_[column_start(kCentre) + area]); }
    bool has_centre(AreaId area) const { return centre(area) != Centre::None; }
    int produced(AreaId area) const { return cells_[column_start(kProduced) + area]; }
    int count(AreaId area, UnitId unit) const { return cells_[row_start(area) + unit]; }
    std::span<const Cell> row(AreaId area) const { return std::span(cells_).subspan(row_start(area), layout_.row); }
    Units units(AreaId area) const { return Units::in_row(row(area).data(), layout_.row); }
    Units units_of(PlayerId player, AreaId area) const { return owner(area) == player ? units(area) : Units{}; }
    Units units_in_battle(Side side) const { return side == Side::Attacker ? battle->attackers : units(battle->to); }

    // The free areas are those of kNobody.
    AreaSet areas_of(PlayerId holder) const;
    AreaSet areas_with_centres() const;

    void set_owner(AreaId area, PlayerId player) { set(area, player); }
    void set_centre(AreaId area, Centre centre) { set(column_start(kCentre) + area, index_of(centre)); }
    void set_produced(AreaId area, int count) { set(column_start(kProduced) + area, count); }
    void set_count(AreaId area, UnitId unit, int count) { set(row_start(area) + unit, count); }
    // These two keep the owner in step with the units.
    void place(AreaId area, PlayerId player, const Units& units);
    void remove(AreaId area, const Units& units);

    int copies(Zone zone, CardId card) const { return card == kNoCard ? 0 : cells_[zone_start(zone) + card]; }
    std::span<const Cell> copies(Zone zone) const { return std::span(cells_).subspan(zone_start(zone), layout_.zone); }
    int size(Zone zone) const;
    void add_copies(Zone zone, CardId card, int copies);

    // Counters, and the actions that have been used. The Game says which cell is which.
    int house_cell(int cell) const { return cells_[layout_.house_start + cell]; }
    void set_house_cell(int cell, int value) { set(layout_.house_start + cell, value); }
    std::span<const Cell> house_cells() const {
        return std::span(cells_).subspan(layout_.house_start, layout_.attacks_start - layout_.house_start);
    }

    bool has_attacked(AreaId from, AreaId to) const;
    void note_attack(AreaId from, AreaId to);
    void forget_attacks() { cells_.resize(layout_.attacks_start); }

    // In each of these, `other` is a state of the same Game.
    Changes changes_from(const State& other) const;
    AreaSet areas_unlike(const State& other) const { return changes_from(other).areas; }
    bool same_zones(const State& other) const;
    bool same_area(const State& other, AreaId area) const {
        return same_row(row(area).data(), other.row(area).data()) && owner(area) == other.owner(area) &&
               centre(area) == other.centre(area) && produced(area) == other.produced(area);
    }
    // The same as `= other`, and quicker.
    void catch_up_with(const State& other, const Changes& changes);

    // All of the buffer that follows the board, for a search to pack and unpack.
    std::span<const Cell> off_board() const { return std::span(cells_).subspan(layout_.zones_start); }
    std::span<Cell> resized_off_board(std::size_t size) {
        cells_.resize(layout_.zones_start + size);
        return std::span(cells_).subspan(layout_.zones_start);
    }

    bool operator==(const State&) const = default;

private:
    enum Column : std::uint8_t { kOwner, kCentre, kProduced, kColumns };

    // In cells.
    struct Layout {
        int areas;
        int column;
        int row;
        int zone;
        int rows_start;
        int zones_start;
        int house_start;
        int attacks_start;

        bool operator==(const Layout&) const = default;
    };
    static Layout layout_for(const Game& game);

    void set(int cell, int value) { cells_[cell] = static_cast<Cell>(value); }
    int column_start(Column column) const { return column * layout_.column; }
    int row_start(AreaId area) const { return layout_.rows_start + area * layout_.row; }
    int zone_start(Zone zone) const { return layout_.zones_start + index_of(zone) * layout_.zone; }
    bool same_row(const Cell* one, const Cell* other) const {
        const int last = layout_.row - kCellsInABlock;  // the start of its second block, or else of its only one
        return bits_of(block_at(one) == block_at(other), block_at(one + last) == block_at(other + last)) == 0xFFFFU;
    }
    unsigned sixteen_rows_unlike(const State& other, AreaId first) const;

    Layout layout_;
    std::vector<Cell> cells_;
};
static_assert(sizeof(void*) != 8 || sizeof(State) == sizeof(StateMembers) + 8 * sizeof(int) + sizeof(std::vector<Cell>),
              "a new member belongs in StateMembers, where it is described and packed");

}  // namespace dust
