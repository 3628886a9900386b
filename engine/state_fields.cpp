#include "engine/state_fields.hpp"

#include <algorithm>
#include <numeric>

namespace dust {

namespace observed {
namespace {

Side side_meant(const State& state, int side) {
    return side == kNoSubject ? state.battle->roller() : static_cast<Side>(side);
}

std::vector<PlayerId> players_marked(const Game& game, const PerPlayer<bool>& marks) {
    std::vector<PlayerId> players;
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        if (marks[player]) {
            players.push_back(player);
        }
    }
    return players;
}

}  // namespace

std::int64_t turn(const Game& /*game*/, const State& state, int /*subject*/) {
    return state.turn();
}
std::int64_t hand_size(const Game& /*game*/, const State& state, PlayerId player) {
    return state.size(hand_of(player));
}
std::int64_t capital_tokens(const Game& game, const State& state, PlayerId player) {
    return holdings(game, state, player).capitals;
}
std::int64_t vk_tokens(const Game& game, const State& state, PlayerId player) {
    return holdings(game, state, player).vk;
}
std::int64_t centre(const Game& /*game*/, const State& state, AreaId area) {
    return state.has_centre(area) ? 1 : 0;
}
std::int64_t battle(const Game& /*game*/, const State& state, int /*subject*/) {
    return state.battle ? 1 : 0;
}
std::int64_t dice(const Game& game, const State& state, int side) {
    return dice_of(game, state, side_meant(state, side));
}
std::int64_t misses(const Game& /*game*/, const State& state, int /*subject*/) {
    return state.battle->ceasefire_count();
}

Value order(const Game& game, const State& state, int /*subject*/) {
    return std::vector(state.order.begin(), state.order.begin() + game.player_count());
}
Value card(const Game& /*game*/, const State& state, PlayerId player) {
    return std::vector<Card>(state.played[player] ? 1 : 0, state.card_of(player));
}
Value hand(const Game& game, const State& state, PlayerId player) {
    return cards_in(game, state, hand_of(player));
}
Value occupants(const Game& /*game*/, const State& state, AreaId area) {
    return AreaContents{state.owner(area), state.units(area)};
}
Value attackers(const Game& /*game*/, const State& state, int /*subject*/) {
    return state.units_in_battle(Side::Attacker);
}
Value defenders(const Game& /*game*/, const State& state, int /*subject*/) {
    return state.units_in_battle(Side::Defender);
}

Value hit_chance(const Game& game, const State& state, int side) {
    const auto [hits, ways] = chance_of_a_hit(game, state, side_meant(state, side));
    const std::int64_t common = std::gcd(hits, ways);
    return Fraction{hits / common, ways / common};
}

Value winners(const Game& game, const State& state, int /*subject*/) {
    return players_marked(game, state.winner);
}
Value out(const Game& game, const State& state, int /*subject*/) {
    return players_marked(game, state.out);
}

std::int64_t discard_count(const Game& /*game*/, const State& state, int /*subject*/) {
    return state.size(Zone::Discards);
}
Value discards(const Game& game, const State& state, int /*subject*/) {
    return cards_in(game, state, Zone::Discards);
}

std::int64_t counter(const Game& game, const State& state, int entry) {
    return state.house_cell(game.cell_of(entry_of(entry)));
}
std::int64_t changed_entries(const Game& game, const State& state, int counter) {
    const Game::CellRun& run = game.house_cells()[counter];
    const auto cells = state.house_cells().subspan(run.first, run.end - run.first);
    return std::ssize(cells) - std::count(cells.begin(), cells.end(), run.start);
}

Value used(const Game& game, const State& state, PlayerId actor) {
    std::vector<std::string> names;
    for (int index = kRuleCount; index < game.rules().rule_count(); ++index) {
        const auto rule = static_cast<Rule>(index);
        if (game.new_action(rule).once && state.house_cell(game.used_cell(rule, actor)) != 0) {
            names.push_back(game.new_action(rule).name);
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace observed

const std::vector<StateField>& state_fields() {
    static const std::vector<StateField> fields = [] {
        auto rows = std::apply([](const auto&... all) { return std::vector<StateField>{all...}; }, kStateFields);
        std::erase_if(rows, [](const StateField& row) { return row.key.empty(); });
        return rows;
    }();
    return fields;
}

const std::vector<StateField>& player_counts() {
    static const std::vector<StateField> counts = [] {
        std::vector<StateField> rows = state_fields();
        std::erase_if(rows, [](const StateField& row) { return row.count == nullptr; });
        return rows;
    }();
    return counts;
}

Value observe(const Game& game, const State& state, const StateField& field, int subject) {
    if (field.is_of_battle() && !state.battle) {
        return NoBattle{};
    }
    return field.compound != nullptr ? field.compound(game, state, subject) : field.number(game, state, subject);
}

}  // namespace dust
