#include "checkers/fuzz/simplify.hpp"
#include "engine/holdings.hpp"

namespace dust {
namespace {

bool can_be_written(const Position& position) {
    const auto fits = [&](const StateField& field) {
        const PerPlayer<Score>& counts = position.*field.count;
        return *std::max_element(counts.begin(), counts.end()) <= kMaxCount;
    };
    return position.round <= kMaxCount && position.allowance.value_or(0) <= kMaxCount &&
           std::all_of(player_counts().begin(), player_counts().end(), fits);
}

SharedRules without_cards(Ruleset rules, const std::vector<Card>& cards) {
    for (const Card& card : cards) {
        if (const auto found = std::find(rules.deck.begin(), rules.deck.end(), card); found != rules.deck.end()) {
            rules.deck.erase(found);
        }
    }
    return std::make_shared<const Ruleset>(std::move(rules));
}

Edits restarts_of(const GameCase& whole, bool drop_discards) {
    constexpr std::size_t kMostKept = 128;
    const Game game = whole.setting.game();
    Events events;
    State state = whole.setting.start(game, events);
    Edits edits;
    for (int done = 1; done < std::ssize(whole.actions); ++done) {
        apply(game, state, whole.actions[done - 1], events);
        // A failure nearly always survives a restart at the start of its turn, so early ones are only sampled.
        if (whole.actions.size() - done > kMostKept && state.phase != Phase::ClaimCapital && done % kMostKept != 0) {
            continue;
        }
        if (std::optional<Position> position = position_of(game, state); position && can_be_written(*position)) {
            const SharedRules rules = drop_discards ? without_cards(game.rules(), cards_in(game, state, Zone::Discards))
                                                    : whole.setting.rules;
            edits.emplace_back([done, rules, position = std::move(position)](GameCase& edited) {
                edited.setting.rules = rules;
                edited.setting.given = position;
                edited.actions.erase(edited.actions.begin(), edited.actions.begin() + done);
            });
        }
    }
    std::reverse(edits.begin(), edits.end());
    return edits;
}

}  // namespace

Edits restarts(const GameCase& whole) {
    return restarts_of(whole, false);
}

Edits restarts_without_discards(const GameCase& whole) {
    constexpr std::size_t kShortEnough = 16;
    return whole.actions.size() > kShortEnough ? restarts_of(whole, true) : Edits{};
}

}  // namespace dust
