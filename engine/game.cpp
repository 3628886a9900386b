#include "engine/game.hpp"

#include <algorithm>
#include <numeric>

namespace dust {

Game::Game(std::shared_ptr<const Ruleset> rules, std::shared_ptr<const Map> map, std::vector<std::string> players,
           std::unique_ptr<Interpreter> interpreter, const std::vector<Card>& extra_cards)
    : rules_(std::move(rules)),
      map_(std::move(map)),
      players_(std::move(players)),
      cards_(rules_->deck),
      casualty_order_(rules_->units.size()),
      interpreter_(std::move(interpreter)) {
    for (const HouseRule& rule : rules_->house) {
        forbidden_ |= rule.verbs;
        if (rule.role == HouseRole::Adjust) {
            adjusted_.set(index_of(rule.value));
        }
    }

    cards_.insert(cards_.end(), extra_cards.begin(), extra_cards.end());
    std::sort(cards_.begin(), cards_.end());
    cards_.erase(std::unique(cards_.begin(), cards_.end()), cards_.end());

    std::iota(casualty_order_.begin(), casualty_order_.end(), 0);
    std::sort(casualty_order_.begin(), casualty_order_.end(), [this](UnitId one, UnitId other) {
        return std::pair(-unit(one).cost, one) < std::pair(-unit(other).cost, other);
    });
}

CardId Game::find_card(const Card& card) const {
    const auto found = std::lower_bound(cards_.begin(), cards_.end(), card);
    return found != cards_.end() && *found == card ? static_cast<CardId>(found - cards_.begin()) : kNoCard;
}

std::string_view Game::player_name(PlayerId player) const {
    if (player == kNeutral) {
        return "neutral";
    }
    return player == kNobody ? "none" : std::string_view(players_[player]);
}

std::string_view Game::area_name(AreaId area) const {
    return area == kNoArea ? "none" : std::string_view(map_->areas[area].name);
}

}  // namespace dust
