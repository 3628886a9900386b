#include "engine/game.hpp"

#include <algorithm>
#include <numeric>

namespace dust {
namespace {

// One number that sorts as the card does. No number on a card is more than kMaxCount.
std::uint64_t key_of(const Card& card) {
    std::uint64_t key = 0;
    for (const int number : {card.combat, card.movement, card.production, card.stars}) {
        key = key << 16 | static_cast<std::uint16_t>(number);
    }
    return key;
}

}  // namespace

Game::Game(std::shared_ptr<const Ruleset> rules, std::shared_ptr<const Map> map, std::vector<std::string> players,
           std::unique_ptr<Interpreter> interpreter, const std::vector<Card>& extra_cards)
    : rules_(std::move(rules)),
      map_(std::move(map)),
      players_(std::move(players)),
      player_count_(static_cast<int>(players_.size())),
      area_count_(map_->size()),
      unit_count_(rules_->unit_count()),
      cards_(rules_->deck),
      casualty_order_(rules_->units.size()),
      interpreter_(std::move(interpreter)) {
    for (const Counter& counter : rules_->counters) {
        int entries = 1;
        for (const CounterIndex index : counter.per) {
            entries *= extent_of(index);
        }
        add_cells(entries, counter.start, counter.reset);
        has_scripts_ = true;  // its reset is a stage of play, even if nothing assigns to it
    }
    for (int rule = kRuleCount; rule < rules_->rule_count(); ++rule) {
        index_house_rule(static_cast<Rule>(rule));
    }

    cards_.insert(cards_.end(), extra_cards.begin(), extra_cards.end());
    std::sort(cards_.begin(), cards_.end());
    cards_.erase(std::unique(cards_.begin(), cards_.end()), cards_.end());
    std::transform(cards_.begin(), cards_.end(), std::back_inserter(card_keys_), key_of);

    for (UnitId id = 0; id < unit_count_; ++id) {
        types_on_[index_of(unit(id).terrain)][id] = 1;
    }
    std::iota(casualty_order_.begin(), casualty_order_.end(), 0);
    std::sort(casualty_order_.begin(), casualty_order_.end(), [this](UnitId one, UnitId other) {
        return std::pair(-unit(one).cost, one) < std::pair(-unit(other).cost, other);
    });
    default_casualty_order_ = casualty_order_;
    if (rules_->casualties == CasualtiesChosenBy::Owner) {
        std::stable_sort(default_casualty_order_.begin(), default_casualty_order_.end(),
                         [this](UnitId one, UnitId other) { return unit(one).cost < unit(other).cost; });
    }
}

int Game::add_cells(int count, int start, Span reset) {
    const int first = house_cells_.empty() ? 0 : house_cells_.back().end;
    house_cells_.push_back({first, first + count, start, reset});
    return first;
}

void Game::index_house_rule(Rule rule) {
    const HouseRule& own = rules_->house_rule_of(rule);
    if (own.role == HouseRole::Adjust) {
        adjusted_.set(index_of(own.value));
    } else if (own.role == HouseRole::Action) {
        (own.action.due.code.empty() ? optional_actions_ : compulsory_actions_).push_back(rule);
        forbidden_.set(index_of(Verb::Use));
    }
    used_cells_.push_back(own.action.once ? add_cells(player_count() + 1, 0, *own.action.once) : 0);
    for (std::size_t moment = 0; moment < own.at.size(); ++moment) {
        triggers_[moment].insert(triggers_[moment].end(), own.at[moment] ? 1 : 0, rule);
    }
    for (int waived = 0; waived < kRuleCount && own.role == HouseRole::Permit; ++waived) {
        permitted_ |= own.waives[waived] ? verbs_if_waivable(static_cast<Rule>(waived)) : Verbs();
    }
    forbidden_ |= own.verbs | permitted_;
    waivable_ |= own.waives;
    moments_ |= own.at;
    has_scripts_ = has_scripts_ || own.role == HouseRole::Trigger || own.role == HouseRole::Action;
}

int Game::extent_of(CounterIndex index) const {
    return index == CounterIndex::Player ? player_count() + 1
           : index == CounterIndex::Area ? area_count()
                                         : unit_count();
}

int Game::cell_of(const CounterEntry& entry) const {
    const std::vector<CounterIndex>& per = rules_->counters[entry.counter].per;
    int offset = 0;
    for (std::size_t i = 0; i < per.size(); ++i) {
        const bool neutral = per[i] == CounterIndex::Player && entry.indices[i] == kNeutral;
        offset = offset * extent_of(per[i]) + (neutral ? player_count() : entry.indices[i]);
    }
    return house_cells_[entry.counter].first + offset;
}

CounterEntry Game::entry_in(int cell) const {
    CounterEntry entry;
    while (cell >= house_cells_[entry.counter].end) {
        ++entry.counter;
    }
    const std::vector<CounterIndex>& per = rules_->counters[entry.counter].per;
    int offset = cell - house_cells_[entry.counter].first;
    for (std::size_t i = per.size(); i-- > 0; offset /= extent_of(per[i])) {
        const int index = offset % extent_of(per[i]);
        entry.indices[i] = per[i] == CounterIndex::Player && index == player_count() ? kNeutral : index;
    }
    return entry;
}

CardId Game::find_card(const Card& card) const {
    // A search by halves, written so that it needs no branch.
    const std::uint64_t key = key_of(card);
    CardId found = 0;
    for (int left = card_count(); left > 1; left -= left / 2) {
        found += card_keys_[found + left / 2] <= key ? left / 2 : 0;
    }
    return !cards_.empty() && cards_[found] == card ? found : kNoCard;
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
