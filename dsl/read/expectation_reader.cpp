#include "dsl/read/expectation_reader.hpp"

#include <algorithm>
#include <limits>

#include "dsl/read/house_reader.hpp"
#include "dsl/read/house_state_reader.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The rows of the state under one key of `expect`.
struct ExpectKey {
    std::vector<const StateField*> fields;
    std::vector<std::string_view> subkeys;  // of the last of those
};

struct ExpectKeys {
    ExpectKeys() {
        for (const StateField& field : state_fields()) {
            if (names.empty() || names.back() != field.key) {
                names.push_back(field.key);
                keys.emplace_back();
            }
            keys.back().fields.push_back(&field);
            if (!field.subkey.empty()) {
                keys.back().subkeys.push_back(field.subkey);
            }
        }
        names.emplace_back("that");
    }

    std::vector<std::string_view> names;
    std::vector<ExpectKey> keys;
};

// Play can take a total past the limit on what a file may set.
std::int64_t read_total(const Node& node) {
    return read_number(node, 0, std::numeric_limits<std::int64_t>::max());
}

Fraction read_fraction(const Node& node) {
    const std::string_view text = read_text(node, msg("wanted.chance"));
    const std::size_t slash = text.find('/');
    Node part = node;
    const auto read_part = [&](std::string_view digits, int least) {
        if (digits.empty() || digits.find_first_not_of("0123456789 ") != std::string::npos) {
            fail_wanting(node, msg("wanted.chance"));
        }
        part.set_text(digits);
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
        static const ExpectKeys known;
        each_field(node, verbatim("'expect'"), known.names, [&](std::size_t key, const Node& value) {
            key < known.keys.size() ? read_entry(known.keys[key], value) : read_conditions(value);
        });
        return std::move(expectation_);
    }

private:
    // In the order of the file, which is the order of the mismatches in a failure.
    template <class Read>
    void each_field(const Node& node, const Message& what, std::span<const std::string_view> keys, const Read& read) {
        const Fields known(problems_, node, what, keys);
        each_entry(node, what, [&](const Node& key, const Node& value) {
            if (const std::size_t position = position_among(key, keys); position < keys.size()) {
                read(position, value);
            }
        });
    }

    template <class Read>
    void each_entry(const Node& node, const Message& what, const Read& read) {
        problems_.attempt_each(read_mapping(node, what),
                               [&](const Node::Entry& entry) { read(*entry.key, *entry.value); });
    }

    void read_conditions(const Node& node) {
        problems_.attempt_each(node.items_or_itself(), [&](const Node* item) {
            expectation_.that.push_back(read_expression(document_, *item, false));
        });
    }

    void read_entry(const ExpectKey& key, const Node& node) {
        const StateField& first = *key.fields.front();
        if (first.subject == Subject::Area) {
            read_board(key, node);
        } else if (first.subject == Subject::Entry) {
            const StateField& changed = *key.fields.back();
            read_counters(
                node, names_,
                [&](const CounterEntry& entry, const Node& value) { add(first, value, subject_of(entry)); },
                changed.subkey, [&](int counter, const Node& value) { add(changed, value, counter); });
        } else if (first.subject == Subject::Actor) {
            each_entry(node, msg("wanted.used"), [&](const Node& actor, const Node& value) {
                add(first, value, names_.read_player_or_none(actor));
            });
        } else if (first.type == FieldType::Presence && !is_word(node, "none") &&
                   !(node.is_mapping() && node.entries().empty())) {
            each_subkey(key, node, msg("wanted.battle"), [&](const StateField& field, const Node& value) {
                field.subject == Subject::Side&& value.is_mapping()
                    ? each_subject(field, value, [&](int side, const Node& of_side) { add(field, of_side, side); })
                    : add(field, value);
            });
        } else if (first.subject == Subject::Game) {
            first.type == FieldType::Cards ? read_of_subject(key, kNoSubject, node) : add(first, node);
        } else {
            each_subject(first, node, [&](int subject, const Node& value) { read_of_subject(key, subject, value); });
        }
    }

    void read_of_subject(const ExpectKey& key, int subject, const Node& node) {
        if (!key.subkeys.empty()) {
            each_subkey(key, node, verbatim(in_quotes(key.fields.front()->key)),
                        [&](const StateField& field, const Node& value) { add(field, value, subject); });
            return;
        }
        // A list of cards has a second row, for just their number.
        const bool just_the_number = node.is_scalar() && node.text().find('/') == std::string::npos;
        add(just_the_number ? *key.fields.back() : *key.fields.front(), node, subject);
    }

    template <class Read>
    void each_subkey(const ExpectKey& key, const Node& node, const Message& what, const Read& read) {
        each_field(node, what, key.subkeys, [&](std::size_t subkey, const Node& value) {
            read(*key.fields[key.fields.size() - key.subkeys.size() + subkey], value);
        });
    }

    template <class Read>
    void each_subject(const StateField& field, const Node& node, const Read& read) {
        const bool players = field.subject == Subject::Player;
        each_entry(node, players ? msg("wanted.by-player") : msg("wanted.supremacies"),
                   [&](const Node& key, const Node& value) {
                       read(players ? names_.players.read(key)
                            : field.subject == Subject::Side
                                ? read_choice(key, std::span(kWords<Side>).first(kSides.size()), msg("noun.side"))
                                : read_choice(key, kWords<Supremacy>, msg("noun.supremacy")),
                            value);
                   });
    }

    void read_board(const ExpectKey& board, const Node& node) {
        each_entry(node, msg("wanted.board"), [&](const Node& key, const Node& value) {
            const auto [area, contents] = read_board_entry(key, value, names_);
            expectation_.statements.push_back(
                {board.fields.front(), area, AreaContents{contents.owner, contents.units}, value.place});
            if (const Node* centre = find_key(value, "centre")) {
                add(*board.fields.back(), *centre, area);
            }
            if (contents.units.empty() != (contents.owner == kNobody)) {
                value.warn(msg("slip.never-met"));
            }
        });
    }

    void add(const StateField& field, const Node& node, int subject = kNoSubject) {
        expectation_.statements.push_back({&field, subject, read_value(field, node), node.place});
    }

    std::vector<std::string> read_action_names(const Node& node) const {
        std::vector<std::string> actions;
        read_action_list(node, names_, [&](Rule rule, const Node& /*item*/) {
            actions.push_back(names_.rules.house_rule_of(rule).action.name);
        });
        return sorted(std::move(actions));
    }

    Value read_value(const StateField& field, const Node& node) const {
        const auto number = [](int value) { return Value(std::int64_t{value}); };
        switch (field.type) {
            case FieldType::Number: return read_total(node);
            case FieldType::Signed: return number(read_counter_value(node));
            case FieldType::Actions: return read_action_names(node);
            case FieldType::Switch: return number(read_switch(node) ? 1 : 0);
            case FieldType::Keyword: return number(read_choice(node, field.words, msg_for("noun", field.word_group)));
            case FieldType::Player: return number(names_.read_player_or_none(node));
            case FieldType::Area:
                return number(field.is_of_battle() ? names_.areas.read(node) : names_.read_area_or_none(node));
            case FieldType::Presence: return number(node.is_mapping() ? 1 : 0);
            case FieldType::Order: return names_.read_players(node);
            case FieldType::PlayerSet:
                return is_word(node, "none") ? std::vector<PlayerId>{} : sorted(names_.read_players(node));
            case FieldType::PlayedCard:
                return is_word(node, "none") ? std::vector<Card>{} : std::vector{read_card(node)};
            case FieldType::Cards: return sorted(read_cards(node));
            case FieldType::Chance: return read_fraction(node);
            case FieldType::Occupants:  // read with its area
            case FieldType::Units: break;
        }
        return read_units(node, names_.units);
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
