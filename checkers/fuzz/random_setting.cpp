#include "checkers/fuzz/random_setting.hpp"

#include <map>
#include <numeric>

#include "checkers/fuzz/random_map.hpp"
#include "checkers/replay/replay.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/model/carry_over.hpp"
#include "dsl/read/scenario_reader.hpp"

namespace dust {
namespace {

template <class Items>
auto any_item(const Items& items, Random& random) {
    return *(std::begin(items) + random.below(static_cast<int>(std::size(items))));
}

class PositionMaker {
public:
    PositionMaker(const std::vector<SharedRules>& rulesets, const std::vector<int>& numbers, const Map& map,
                  int players, Random& random)
        : rulesets_(rulesets), numbers_(numbers), map_(map), players_(players), random_(random) {}

    Position make(Phase phase) {
        position_.phase = phase;
        set_sequence();
        position_.board.resize(map_.size());
        position_.seats.resize(players_);
        for (PlayerId player = 0; player < players_; ++player) {
            fill_seat(position_.seats[player]);
            fill_counts(player);
        }
        if (phase != Phase::ClaimCapital) {
            fill_board();
            place_centres();
            choose_homes();
        }
        set_counters();
        spend_actions();
        put_one_out();
        // A file can state only what all the rulesets have.
        for (const SharedRules& rules : rulesets_) {
            position_ = carried_over(carried_over(std::move(position_), *rulesets_.front(), *rules), *rules,
                                     *rulesets_.front());
        }
        return std::move(position_);
    }

private:
    const Ruleset& any_rules() const { return *any_item(rulesets_, random_); }

    template <class Get>
    int least(Get get) const {
        int value = kMaxCount;
        for (const SharedRules& rules : rulesets_) {
            value = std::min(value, std::invoke(get, *rules));
        }
        return value;
    }

    // At a threshold or just short of it. The numbers in expressions are thresholds too.
    int near(int threshold, int slack) const {
        const bool of_the_house = !numbers_.empty() && random_.one_in(3);
        const int mark = of_the_house ? any_item(numbers_, random_) + 1 : threshold;
        return std::clamp(mark - random_.below(slack + 1), 0, kMaxCount);
    }

    void set_sequence() {
        const Phase phase = position_.phase;
        position_.order.resize(players_);
        std::iota(position_.order.begin(), position_.order.end(), 0);
        std::swap(position_.order.front(), position_.order[random_.below(players_)]);
        position_.turn = phase == Phase::Cards          ? kNobody
                         : phase == Phase::ClaimCapital ? position_.order.front()
                         : random_.one_in(2)            ? position_.order.back()
                                                        : any_item(position_.order, random_);
        if (phase != Phase::ClaimCapital && phase != Phase::Reinforce) {
            const int threshold = any_item(std::array{2, 2, any_rules().truce_rounds, any_rules().max_rounds}, random_);
            position_.round = std::max(1, near(threshold + 1, 1));
            for (PlayerId& holder : position_.supremacy) {
                holder = random_.one_in(2) ? kNobody : random_.below(players_);
            }
        }
        if (is_spending_phase(phase) && random_.one_in(2)) {
            position_.allowance = near(random_.one_in(4) ? 20 * any_rules().capacity : 40, 40);
        }
    }

    void fill_counts(PlayerId player) {
        const Ruleset& rules = any_rules();
        for (const StateField& field : player_counts()) {
            if (position_.round > 0) {
                (position_.*field.count)[player] =
                    field.count != &PlayerCounts::vp
                        ? near(1, 1)
                        : any_item(std::array{0, near(rules.capital_lock, 1), near(rules.victory_vp, 8)}, random_);
            }
        }
    }

    void fill_seat(Seat& seat) const {
        const Ruleset& rules = any_rules();
        if (rules.deck.empty()) {
            return;
        }
        if (position_.phase != Phase::Cards && random_.one_in(2)) {
            seat.card = any_item(rules.deck, random_);
        }
        const int limit = least(&Ruleset::hand_limit);
        for (int cards = random_.one_in(2) ? 0 : std::min(near(limit, 2), std::min(limit, 100)); cards > 0; --cards) {
            seat.hand.push_back(any_item(rules.deck, random_));
        }
    }

    void add_units(AreaId area, PlayerId owner, UnitId unit, int count) {
        if (rulesets_.front()->units[unit].terrain != map_.terrain(area)) {
            return;
        }
        if (is_player(owner)) {
            const int supply = least([&](const Ruleset& rules) { return rules.units[unit].supply; });
            count = std::min(count, supply - armies_[owner][unit]);
            armies_[owner][unit] += std::max(count, 0);
        }
        if (count > 0) {
            position_.board[area].owner = owner;
            position_.board[area].units[unit] += count;
        }
    }

    void fill_board() {
        const int types = rulesets_.front()->unit_count();
        const PlayerId strong =
            position_.turn == kNobody || random_.one_in(3) ? random_.below(players_) : position_.turn;
        const int dominance = any_item(std::array{0, 2, 4, 7}, random_);
        for (AreaId area = 0; area < map_.size(); ++area) {
            const int lot = random_.below(players_ + 2);
            const PlayerId owner = random_.below(8) < dominance ? strong
                                   : lot < players_             ? lot
                                   : random_.one_in(3)          ? kNeutral
                                                                : kNobody;
            for (int kinds = random_.between(1, 3), tries = 0; owner != kNobody && tries < 2 * types && kinds > 0;
                 ++tries) {
                add_units(area, owner, random_.below(types), random_.between(1, map_.size() > 20 ? 1 : 3));
                kinds -= position_.board[area].units.empty() ? 0 : 1;
            }
        }
        for (int tries = random_.one_in(3) ? 4 : 0; tries > 0; --tries) {
            const AreaId area = random_.below(map_.size());
            const UnitId unit = random_.below(types);
            if (position_.board[area].owner == strong) {
                add_units(area, strong, unit, near(any_rules().units[unit].supply, 2) - armies_[strong][unit]);
            }
        }
    }

    void place_centres() {
        const int supply = least(&Ruleset::centre_supply);
        AreaSet sites = map_.land;
        const int wanted =
            sites.size() > supply && random_.one_in(2) ? near(supply, 1) : random_.below(sites.size() + 1);
        for (int left = std::min({wanted, supply, sites.size()}); left > 0; --left) {
            const AreaId site = sites.nth(random_.below(sites.size()));
            position_.board[site].centre = true;
            sites.erase(site);
        }
    }

    int any_index(CounterIndex index) const {
        return random_.below(index == CounterIndex::Player ? players_
                             : index == CounterIndex::Area ? map_.size()
                                                           : rulesets_.front()->unit_count());
    }

    void set_counters() {
        const std::vector<Counter>& counters = rulesets_.front()->counters;
        std::map<int, int> values;
        for (int counter = 0; counter < std::ssize(counters); ++counter) {
            const std::vector<CounterIndex>& per = counters[counter].per;
            const int start = counters[counter].start;
            for (int left = random_.one_in(2) ? 0 : 1 + 4 * static_cast<int>(per.size()); left > 0; --left) {
                CounterEntry entry{counter};
                std::transform(per.begin(), per.end(), entry.indices.begin(),
                               [&](CounterIndex index) { return any_index(index); });
                if (const int value = near(start + 2, 2); value != start) {
                    values[subject_of(entry)] = value;
                }
            }
        }
        for (const auto& [entry, value] : values) {
            position_.counters.emplace_back(entry_of(entry), value);
        }
    }

    void spend_actions() {
        const std::vector<HouseRule>& house = rulesets_.front()->house;
        for (int rule = 0; rule < std::ssize(house); ++rule) {
            const NewAction& action = house[rule].action;
            if (action.once && action.once != Span::Battle && random_.one_in(4)) {
                position_.used.emplace_back(house_rule(rule),
                                            action.by == TakenBy::Chance ? kNobody : random_.below(players_));
            }
        }
    }

    void put_one_out() {
        const auto eliminates = [](const SharedRules& rules) {
            return std::any_of(rules->house.begin(), rules->house.end(), [](const HouseRule& rule) {
                return rule.script.code.find("eliminate") != std::string::npos;
            });
        };
        if (position_.round > 0 && std::all_of(rulesets_.begin(), rulesets_.end(), eliminates) && random_.one_in(4)) {
            if (const PlayerId player = random_.below(players_); player != position_.turn) {
                position_.seats[player].hand.clear();
                position_.seats[player].out = true;
            }
        }
    }

    void choose_homes() {
        for (const AreaId capital : map_.capitals) {
            const PlayerId owner = position_.board[capital].owner;
            const bool at_home = is_player(owner) && position_.seats[owner].home == kNoArea && random_.one_in(2);
            position_.seats[at_home ? owner : random_.below(players_)].home = capital;
        }
    }

    const std::vector<SharedRules>& rulesets_;
    const std::vector<int>& numbers_;
    const Map& map_;
    int players_;
    Random& random_;
    Position position_;
    PerPlayer<Units> armies_{};
};

}  // namespace

SettingGenerator::SettingGenerator(std::vector<SharedRules> rulesets, std::shared_ptr<const Map> map)
    : rulesets_(std::move(rulesets)), map_(std::move(map)) {
    for (const SharedRules& rules : rulesets_) {
        Scenario nowhere;
        nowhere.rules = rules;
        nowhere.map = map_ ? map_ : std::make_shared<const Map>();
        nowhere.players = default_players(kMaxPlayers);
        for (const Definition& definition : rules->definitions) {
            numbers_.insert(numbers_.end(), definition.number > 0 ? 1 : 0, definition.number);
        }
        for (const Expression* expression : rules->expressions()) {
            for (std::string& name : resolve_strings(nowhere.game(), *expression).undeclared) {
                if (std::find(names_.begin(), names_.end(), name) == names_.end()) {
                    names_.push_back(std::move(name));
                }
            }
            for (const Numeral& numeral : numerals_in(expression->code)) {
                if (numeral.value >= 1 && numeral.value < kMaxCount) {
                    numbers_.push_back(static_cast<int>(numeral.value));
                }
            }
        }
    }
}

std::shared_ptr<const Map> SettingGenerator::pick_map(Random& random) const {
    constexpr int kLargest = 200;
    if (map_) {
        return map_;
    }
    if (random.one_in(16) && names_.empty()) {
        return world_map();
    }
    const Ruleset& rules = *any_item(rulesets_, random);
    const int large = random.one_in(2) ? rules.centre_supply + 10 : random.between(13, 40);
    const int size = random.one_in(8) ? std::min(large, kLargest) : random.between(2, 12);
    return std::make_shared<const Map>(random_map(random, size, names_));
}

Scenario SettingGenerator::generate(Random& random) const {
    constexpr std::array kPhases{Phase::Deal,       Phase::ClaimCapital, Phase::ClaimCapital, Phase::ClaimCapital,
                                 Phase::Reinforce,  Phase::Cards,        Phase::Production,   Phase::Production,
                                 Phase::Production, Phase::Movement,     Phase::Movement,     Phase::Combat,
                                 Phase::Combat,     Phase::Combat,       Phase::Combat,       Phase::Combat};
    Scenario setting;
    setting.name = "random";
    setting.rules = rulesets_.front();
    setting.map = pick_map(random);
    const int players = random.one_in(2) ? kMinPlayers : random.between(kMinPlayers, kMaxPlayers);
    setting.players = default_players(players);
    const auto can_deal = [&](const SharedRules& rules) { return why_no_deal(*rules, players).empty(); };
    const Phase phase = any_item(kPhases, random);
    if (phase != Phase::Deal || !std::all_of(rulesets_.begin(), rulesets_.end(), can_deal)) {
        setting.given = PositionMaker(rulesets_, numbers_, *setting.map, players, random)
                            .make(phase == Phase::Deal ? Phase::Cards : phase);
    }
    return setting;
}

}  // namespace dust
