#include "dsl/read/expectation_reader.hpp"

#include <algorithm>
#include <limits>

#include "dsl/read/house_reader.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/read/values.hpp"
#include "dsl/text.hpp"

namespace dust {
namespace {

constexpr auto kKeys =
    word_list("phase", "round", "order", "turn", "points", "moves_left", "attacks_left", "cards", "hands", "capitals",
              "tokens", "vp", "supremacy", "board", "battle", "outcome", "winners", "that");
constexpr auto kBattleKeys =
    word_list("kind", "from", "to", "to_roll", "dice", "hit_chance", "misses", "attackers", "defenders");

// Play can take a total past the limit on what a file may set.
std::int64_t read_total(const Node& node) {
    return read_number(node, 0, std::numeric_limits<std::int64_t>::max());
}

Fraction read_fraction(const Node& node) {
    const std::string& text = read_text(node, "a chance such as 1/3");
    const std::size_t slash = text.find('/');
    Node part = node;
    const auto read_part = [&](std::string digits, int least) {
        if (digits.empty() || digits.find_first_not_of("0123456789 ") != std::string::npos) {
            fail_wanting(node, "a chance such as 1/3");
        }
        part.text = std::move(digits);
        return read_count(part, least);
    };
    return {read_part(text.substr(0, slash), 0), slash == std::string::npos ? 1 : read_part(text.substr(slash + 1), 1)};
}

template <class T>
std::vector<T> sorted(std::vector<T> items) {
    std::sort(items.begin(), items.end());
    return items;
}

class ExpectationReader {
public:
    ExpectationReader(const Document& document, const Names& names) : document_(document), names_(names) {}

    Expectation read(const Node& node) {
        const Fields known(node, "'expect'", kKeys);
        for (const auto& [key, value] : node.entries) {
            read_entry(folded(key->text), *value);
        }
        return std::move(expectation_);
    }

private:
    void read_entry(const std::string& key, const Node& node) {
        if (key == "board") {
            read_board(node);
        } else if (key == "battle") {
            read_battle(node);
        } else if (key == "phase") {
            add(Field::Phase, node);
        } else if (key == "turn") {
            add(Field::Turn, node);
        } else if (key == "round" || key == "points") {
            add(key == "round" ? Field::Round : Field::Points, node);
        } else if (key == "moves_left" || key == "attacks_left") {
            add(key == "moves_left" ? Field::MovesLeft : Field::AttacksLeft, node);
        } else if (key == "order" || key == "winners") {
            add(key == "order" ? Field::Order : Field::Winners, node);
        } else if (key == "outcome") {
            add(Field::Outcome, node);
        } else if (key == "supremacy") {
            for (const auto& [supremacy, holder] : read_mapping(node, "supremacies and their holders")) {
                add(Field::Supremacy, *holder, read_choice(*supremacy, kWords<Supremacy>, "supremacy"));
            }
        } else if (key == "that") {
            for (const Node* item : node.is_list() ? node.items : std::vector{&node}) {
                expectation_.that.push_back(read_expression(document_, *item, false));
            }
        } else {
            for (const auto& [player, value] : read_mapping(node, "players, and what is expected of each")) {
                read_player_entry(key, names_.players.read(*player), *value);
            }
        }
    }

    void read_player_entry(const std::string& key, PlayerId player, const Node& node) {
        if (key == "tokens") {
            const Fields known(node, "a player's tokens", {"capital", "vk"});
            for (const auto& [kind, count] : node.entries) {
                add(is_word(*kind, "vk") ? Field::VkTokens : Field::CapitalTokens, *count, player);
            }
        } else if (key == "hands") {
            const bool just_the_number = node.is_scalar() && node.text.find('/') == std::string::npos;
            add(just_the_number ? Field::HandSize : Field::Hand, node, player);
        } else {
            add(key == "vp" ? Field::Vp : key == "cards" ? Field::Card : Field::Home, node, player);
        }
    }

    void read_board(const Node& node) {
        for (const auto& [key, value] : read_mapping(node, "areas and what is in them")) {
            const AreaId area = names_.areas.read(*key);
            add(Field::Occupants, *value, area);
            if (const Node* centre = find_key(*value, "centre")) {
                add(Field::Centre, *centre, area);
            }
        }
    }

    void read_battle(const Node& node) {
        if (!is_word(node, "none")) {
            const Fields known(node, "'none' or a battle", kBattleKeys);
        }
        if (node.entries.empty()) {
            add(Field::BattleOpen, node);
        }
        for (const auto& [key, value] : node.entries) {
            const auto field = static_cast<Field>(index_of(Field::BattleKind) + read_choice(*key, kBattleKeys, "key"));
            if ((field != Field::Dice && field != Field::HitChance) || !value->is_mapping()) {
                add(field, *value);
                continue;
            }
            for (const auto& [side, side_value] : value->entries) {
                add(field, *side_value, read_choice(*side, std::span(kWords<Side>).first(kSides.size()), "side"));
            }
        }
    }

    void add(Field field, const Node& node, int subject = kNoSubject) {
        expectation_.statements.push_back({field, subject, read_value(field, node), node.place});
    }

    Value read_value(Field field, const Node& node) const {
        switch (field) {
            case Field::Order: return names_.read_players(node);
            case Field::Winners:
                return is_word(node, "none") ? std::vector<PlayerId>{} : sorted(names_.read_players(node));
            case Field::Card: return is_word(node, "none") ? std::vector<Card>{} : std::vector{read_card(node)};
            case Field::Hand: return sorted(read_cards(node));
            case Field::HitChance: return read_fraction(node);
            case Field::Attackers:
            case Field::Defenders: return read_units(node, names_.units);
            case Field::Occupants: {
                const AreaContents contents = read_area_contents(node, names_);
                return AreaContents{contents.owner, contents.units};
            }
            default: return read_as_number(field, node);
        }
    }

    std::int64_t read_as_number(Field field, const Node& node) const {
        switch (field) {
            case Field::Phase: return read_choice(node, kWords<Phase>, "phase");
            case Field::Outcome: return read_choice(node, kWords<Outcome>, "outcome");
            case Field::BattleKind: return read_choice(node, kWords<AttackKind>, "kind of battle");
            case Field::ToRoll: return read_choice(node, kWords<Side>, "side");
            case Field::Turn:
            case Field::Supremacy: return names_.read_player_or_none(node);
            case Field::Home: return names_.read_area_or_none(node);
            case Field::BattleFrom:
            case Field::BattleTo: return names_.areas.read(node);
            case Field::Centre: return read_switch(node) ? 1 : 0;
            case Field::BattleOpen: return node.is_mapping() ? 1 : 0;
            default: return read_total(node);
        }
    }

    const Document& document_;
    const Names& names_;
    Expectation expectation_;
};

}  // namespace

Expectation read_expectation(const Document& document, const Node& node, const Names& names) {
    return ExpectationReader(document, names).read(node);
}

}  // namespace dust
