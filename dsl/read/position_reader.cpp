#include "dsl/read/position_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "dsl/read/values.hpp"
#include "dsl/text.hpp"

namespace dust {
namespace {

constexpr std::array kStartingPhases{Phase::Production, Phase::Movement,     Phase::Combat,
                                     Phase::Cards,      Phase::ClaimCapital, Phase::Reinforce};

Phase read_starting_phase(const Node& node) {
    std::array<std::string_view, kStartingPhases.size()> words;
    std::transform(kStartingPhases.begin(), kStartingPhases.end(), words.begin(), word<Phase>);
    return kStartingPhases[read_choice(node, words, "starting phase")];
}

class PositionReader {
public:
    PositionReader(const Node& node, const Names& names)
        : fields_(node, "'given'",
                  {"phase", "round", "order", "turn", "cards", "hands", "vp", "capitals", "supremacy", "board",
                   "points", "moves_left", "attacks_left"}),
          names_(names) {}

    Position read() {
        position_.phase = read_starting_phase(fields_.require("phase"));
        refuse_keys_of_other_phases();
        read_sequence();
        read_seats();
        read_board();
        read_homes();
        for (const auto& [key, value] : fields_.entries("supremacy", "supremacies and their holders")) {
            const int supremacy = read_choice(*key, kWords<Supremacy>, "supremacy");
            position_.supremacy[supremacy] = names_.read_player_or_none(*value);
        }
        if (const Node* allowance = fields_.find(allowance_key(position_.phase))) {
            position_.allowance = read_count(*allowance);
        }
        return std::move(position_);
    }

private:
    bool in_setup() const { return position_.phase == Phase::ClaimCapital || position_.phase == Phase::Reinforce; }

    void refuse_keys_of_other_phases() const {
        const Phase phase = position_.phase;
        const auto refuse = [&](bool applies, std::string_view key, std::string_view reason) {
            if (applies && fields_.find(key) != nullptr) {
                fields_.forbid(key, fmt::format("cannot be given in the phase {}, {}", word(phase), reason));
            }
        };
        refuse(in_setup(), "round", "which is always round 0");
        refuse(phase == Phase::Cards, "turn", "where it is nobody's turn");
        refuse(phase == Phase::Cards, "cards", "where they are yet to be played");
        refuse(phase == Phase::ClaimCapital, "turn", "which starts with the first in 'order'");
        refuse(phase == Phase::ClaimCapital, "board", "which starts with an empty one");
        refuse(allowance_key(phase) != "points", "points", "only in production and reinforce");
        refuse(phase != Phase::Movement, "moves_left", "only in movement");
        refuse(phase != Phase::Combat, "attacks_left", "only in combat");
    }

    void read_sequence() {
        const Node* round = fields_.find("round");
        position_.round = round != nullptr ? read_count(*round, 1) : in_setup() ? 0 : kDefaultRound;
        position_.order.resize(names_.player_count());
        std::iota(position_.order.begin(), position_.order.end(), 0);
        if (const Node* order = fields_.find("order")) {
            position_.order = names_.read_players(*order);
            for (PlayerId player = 0; player < names_.player_count(); ++player) {
                if (std::count(position_.order.begin(), position_.order.end(), player) == 0) {
                    order->fail(fmt::format("'order' must list every player, and {} is missing",
                                            in_quotes(names_.players.names()[player])));
                }
            }
        }
        if (const Node* turn = fields_.find("turn")) {
            position_.turn = names_.players.read(*turn);
        } else if (position_.phase != Phase::Cards) {
            position_.turn = position_.order.front();
        }
    }

    Seat& seat(const Node& player) { return position_.seats[names_.players.read(player)]; }

    void read_seats() {
        position_.seats.resize(names_.player_count());
        for (const auto& [player, card] : fields_.entries("cards", "players and the cards that they have played")) {
            seat(*player).card = read_card(*card);
        }
        for (const auto& [player, hand] : fields_.entries("hands", "players and their cards")) {
            seat(*player).hand = read_cards(*hand);
        }
        for (const auto& [player, vp] : fields_.entries("vp", "players and their VP, such as {red: 20}")) {
            seat(*player).vp = read_count(*vp);
        }
    }

    void read_board() {
        position_.board.resize(names_.map.size());
        for (const auto& [key, value] : fields_.entries("board", "areas and what is in them")) {
            const AreaId area = names_.areas.read(*key);
            position_.board[area] = read_area_contents(*value, names_);
            check_area(*value, area);
        }
    }

    void check_area(const Node& node, AreaId area) const {
        const AreaContents& contents = position_.board[area];
        const std::string& name = names_.map.areas[area].name;
        const Terrain terrain = names_.map.terrain(area);
        if (contents.units.empty() != (contents.owner == kNobody)) {
            node.fail(
                contents.owner == kNobody
                    ? fmt::format("the units in {} need an owner", in_quotes(name))
                    : fmt::format("{} has an owner but no units; an area with no units is free", in_quotes(name)));
        }
        for (UnitId unit = 0; unit < names_.rules.unit_count(); ++unit) {
            if (const UnitType& type = names_.rules.units[unit]; contents.units[unit] > 0 && type.terrain != terrain) {
                const Node* count = find_key(node, type.name);
                (count == nullptr ? node : *count)
                    .fail(fmt::format("{} is a {} unit, and {} is a {} area", in_quotes(type.name), word(type.terrain),
                                      in_quotes(name), word(terrain)));
            }
        }
        if (contents.centre && terrain == Terrain::Sea) {
            find_key(node, "centre")
                ->fail(fmt::format("a centre stands on land, and {} is a sea area", in_quotes(name)));
        }
    }

    void read_homes() {
        if (fields_.find("capitals") == nullptr) {
            derive_homes();
        }
        AreaSet taken;
        for (const auto& [player, capital] : fields_.entries("capitals", "players and their home capitals")) {
            const AreaId home = seat(*player).home = names_.read_area_or_none(*capital);
            if (home == kNoArea) {
                continue;
            }
            if (position_.phase == Phase::ClaimCapital) {
                fields_.forbid("capitals",
                               "cannot be given in the phase claim_capital, where they are yet to be claimed");
            }
            if (!names_.map.capitals.contains(home) || taken.contains(home)) {
                capital->fail(in_quotes(capital->text) + (taken.contains(home)
                                                              ? " is already another player's home capital"
                                                              : " is not a capital on this map"));
            }
            taken.insert(home);
        }
    }

    void derive_homes() {
        for (const Node::Entry& entry : fields_.entries("board", "areas")) {
            const AreaId area = names_.areas.read(*entry.key);
            const PlayerId owner = position_.board[area].owner;
            if (!names_.map.capitals.contains(area) || !is_player(owner)) {
                continue;
            }
            if (const AreaId home = std::exchange(position_.seats[owner].home, area); home != kNoArea) {
                entry.key->fail(fmt::format("{} holds two capitals, {} and {}; say which is its home with 'capitals'",
                                            names_.players.names()[owner], names_.map.areas[home].name,
                                            entry.key->text));
            }
        }
    }

    Fields fields_;
    const Names& names_;
    Position position_;
};

}  // namespace

Position read_position(const Node& node, const Names& names) {
    return PositionReader(node, names).read();
}

AreaContents read_area_contents(const Node& node, const Names& names) {
    AreaContents contents;
    if (is_word(node, "free")) {
        return contents;
    }
    for (const auto& [key, value] : read_mapping(node, "'free', or an owner and units such as {owner: red, tank: 2}")) {
        if (is_word(*key, "owner")) {
            contents.owner = is_word(*value, "none") ? kNobody : names.read_player_or_neutral(*value);
        } else if (is_word(*key, "centre")) {
            contents.centre = read_switch(*value);
        } else {
            const UnitId unit = names.units.read(*key, {"owner", "centre"});
            contents.units[unit] = read_count(*value);
        }
    }
    return contents;
}

std::string_view allowance_key(Phase phase) {
    return is_spending_phase(phase)   ? "points"
           : phase == Phase::Movement ? "moves_left"
           : phase == Phase::Combat   ? "attacks_left"
                                      : "";
}

}  // namespace dust
