#include "dsl/read/expectation_reader.hpp"

#include <algorithm>
#include <limits>

#include "dsl/read/house_reader.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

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
    ExpectationReader(const Document& document, const Names& names, Problems& problems)
        : document_(document), names_(names), problems_(problems) {}

    Expectation read(const Node& node) {
        each_field(node, "'expect'", kExpectKeys,
                   [&](std::size_t key, const Node& value) { read_entry(kExpectKeys[key], value); });
        return std::move(expectation_);
    }

private:
    // In the order of the file, which is the order of the mismatches in a failure.
    template <class Read>
    void each_field(const Node& node, std::string_view what, std::span<const std::string_view> keys, const Read& read) {
        const Fields known(problems_, node, what, keys);
        each_entry(node, what, [&](const Node& key, const Node& value) {
            if (const std::size_t position = position_among(key, keys); position < keys.size()) {
                read(position, value);
            }
        });
    }

    template <class Read>
    void each_entry(const Node& node, std::string_view what, const Read& read) {
        problems_.attempt_each(read_mapping(node, what),
                               [&](const Node::Entry& entry) { read(*entry.key, *entry.value); });
    }

    void read_entry(std::string_view key, const Node& node) {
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
            each_entry(node, "supremacies and their holders", [&](const Node& supremacy, const Node& holder) {
                add(Field::Supremacy, holder, read_choice(supremacy, kWords<Supremacy>, "supremacy"));
            });
        } else if (key == "that") {
            problems_.attempt_each(node.is_list() ? node.items : std::vector{&node}, [&](const Node* item) {
                expectation_.that.push_back(read_expression(document_, *item, false));
            });
        } else {
            each_entry(node, "players, and what is expected of each", [&](const Node& player, const Node& value) {
                read_player_entry(key, names_.players.read(player), value);
            });
        }
    }

    void read_player_entry(std::string_view key, PlayerId player, const Node& node) {
        if (key == "tokens") {
            each_field(node, "a player's tokens", word_list("capital", "vk"), [&](std::size_t kind, const Node& count) {
                add(kind == 0 ? Field::CapitalTokens : Field::VkTokens, count, player);
            });
        } else if (key == "hands") {
            const bool just_the_number = node.is_scalar() && node.text.find('/') == std::string::npos;
            add(just_the_number ? Field::HandSize : Field::Hand, node, player);
        } else {
            add(key == "vp" ? Field::Vp : key == "cards" ? Field::Card : Field::Home, node, player);
        }
    }

    void read_board(const Node& node) {
        each_entry(node, "areas and what is in them", [&](const Node& key, const Node& value) {
            const auto [area, contents] = read_board_entry(key, value, names_);
            expectation_.statements.push_back(
                {Field::Occupants, area, AreaContents{contents.owner, contents.units}, value.place});
            if (const Node* centre = find_key(value, "centre")) {
                add(Field::Centre, *centre, area);
            }
            if (contents.units.empty() != (contents.owner == kNobody)) {
                warn_at(value,
                        "this can never be met: an area is compared whole, so state its owner and all its units");
            }
        });
    }

    void read_battle(const Node& node) {
        if (is_word(node, "none") || (node.is_mapping() && node.entries.empty())) {
            add(Field::BattleOpen, node);
            return;
        }
        each_field(node, "'none' or a battle", kBattleKeys, [&](std::size_t key, const Node& value) {
            const auto field = static_cast<Field>(index_of(Field::BattleKind) + key);
            if ((field != Field::Dice && field != Field::HitChance) || !value.is_mapping()) {
                add(field, value);
                return;
            }
            each_entry(value, "sides", [&](const Node& side, const Node& of_side) {
                add(field, of_side, read_choice(side, std::span(kWords<Side>).first(kSides.size()), "side"));
            });
        });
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
    Problems& problems_;
    Expectation expectation_;
};

}  // namespace

Expectation read_expectation(const Document& document, const Node& node, const Names& names) {
    return read_strictly([&](Problems& problems) { return ExpectationReader(document, names, problems).read(node); });
}

}  // namespace dust
