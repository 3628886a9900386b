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

// All of a State but its buffer. state_fields.hpp has a row for each member.
struct StateMembers : PlayerCounts {
    int round = 0;
    Phase phase = Phase::Deal;
    Outcome outcome = Outcome::None;
    int turn_index = 0;  // into `order`
    int pass = 0;        // of a placing phase, from 0
    int points = 0;
    int moves_left = 0;
    int attacks_left = 0;
    PerPlayer<PlayerId> order{};
    PerPlayer<AreaId> home{};
    PerPlayer<bool> winner{};
    PerPlayer<bool> out{};
    PerPlayer<std::optional<PlayedCard>> played{};
    std::array<PlayerId, kSupremacies.size()> supremacy{};
    std::optional<Battle> battle;

    bool operator==(const StateMembers&) const = default;
};

// A moment of a game: a few members, and one flat buffer that the Game sizes. The buffer has a row for each area,
// then a count of each card in each zone, then the cells of house rules, then the attacks made this turn. Assigning one
// State to another of the same Game allocates nothing.
class State : public StateMembers {
public:
    using Cell = std::int16_t;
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

    PlayerId owner(AreaId area) const { return cell(area, kOwner); }
    bool is_free(AreaId area) const { return owner(area) == kNobody; }
    Centre centre(AreaId area) const { return static_cast<Centre>(cell(area, kCentre)); }
    bool has_centre(AreaId area) const { return centre(area) != Centre::None; }
    int produced(AreaId area) const { return cell(area, kProduced); }
    int count(AreaId area, UnitId unit) const { return cell(area, kFirstUnit + unit); }
    Units units(AreaId area) const {
        Units units;
        for (UnitId unit = 0; unit < row_size_ - kFirstUnit; ++unit) {
            units[unit] = count(area, unit);
        }
        return units;
    }
    Units units_of(PlayerId player, AreaId area) const { return owner(area) == player ? units(area) : Units{}; }
    Units units_in_battle(Side side) const { return side == Side::Attacker ? battle->attackers : units(battle->to); }

    void set_owner(AreaId area, PlayerId player) { set(area, kOwner, player); }
    void set_centre(AreaId area, Centre centre) { set(area, kCentre, index_of(centre)); }
    void set_produced(AreaId area, int count) { set(area, kProduced, count); }
    void set_count(AreaId area, UnitId unit, int count) { set(area, kFirstUnit + unit, count); }
    // These two keep the owner in step with the units.
    void place(AreaId area, PlayerId player, const Units& units);
    void remove(AreaId area, const Units& units);

    int copies(Zone zone, CardId card) const { return card == kNoCard ? 0 : cells_[zone_start(zone) + card]; }
    int size(Zone zone) const;
    void add_copies(Zone zone, CardId card, int copies);

    // Counters, and the actions that have been used. The Game says which cell is which.
    int house_cell(int cell) const { return cells_[house_start_ + cell]; }
    void set_house_cell(int cell, int value) { cells_[house_start_ + cell] = static_cast<Cell>(value); }
    std::span<const Cell> house_cells() const {
        return std::span(cells_).subspan(house_start_, attacks_start_ - house_start_);
    }

    bool has_attacked(AreaId from, AreaId to) const;
    void note_attack(AreaId from, AreaId to);
    void forget_attacks() { cells_.resize(attacks_start_); }

    // The areas in which anything differs, and whether any zone does. `other` is a state of the same Game.
    AreaSet areas_unlike(const State& other) const;
    bool same_zones(const State& other) const;

    // The whole buffer, for a search to pack and unpack.
    const std::vector<Cell>& raw_cells() const { return cells_; }
    std::vector<Cell>& raw_cells() { return cells_; }

    bool operator==(const State&) const = default;

private:
    enum Column : std::uint8_t { kOwner, kCentre, kProduced, kFirstUnit };

    int cell(AreaId area, int column) const { return cells_[area * row_size_ + column]; }
    void set(AreaId area, int column, int value) { cells_[area * row_size_ + column] = static_cast<Cell>(value); }
    int zone_start(Zone zone) const { return zones_start_ + index_of(zone) * zone_size_; }

    int row_size_;
    int zone_size_;
    int zones_start_;
    int house_start_;
    int attacks_start_;
    std::vector<Cell> cells_;
};
static_assert(sizeof(State) == sizeof(StateMembers) + 6 * sizeof(int) + sizeof(std::vector<State::Cell>),
              "a new member belongs in StateMembers, where it is described and packed");

}  // namespace dust
