#include "dsl/read/action_reader.hpp"

#include "dsl/read/use_reader.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// For a place that takes `random` or something that cannot be mistaken for a word.
bool left_to_chance(const Node& node, bool& flag) {
    constexpr auto kRandom = word_list("random");
    flag = is_word(node, "random");
    if (!flag && node.text().size() > 3 && node.text()[1] != '/' && nearest_word(node.text(), kRandom).close) {
        node.fail(complaint_about(node, msg("noun.word"), kRandom));
    }
    return flag;
}

template <class Body>
std::vector<std::string_view> step_keys_of(const Body& blank) {
    std::vector<std::string_view> keys;
    for_each_field(blank, [&]<class Kind>(const Kind& field, const auto& /*value*/) {
        keys.push_back(field.key);
        if constexpr (std::is_same_v<Kind, ForceField>) {
            keys.emplace_back("units");
        }
    });
    return keys;
}

class ActionReader {
public:
    ActionReader(const Names& names, Step& step, Problems& problems)
        : names_(names), step_(step), problems_(problems) {}

    template <class Body>
    ActionBody read_body(const Node& node, Body body) {
        if constexpr (kFieldCount<Body> == 1) {
            for_each_field(body, [&](const auto& field, auto& value) { read(field, node, value); });
        } else {
            static const std::vector<std::string_view> keys = step_keys_of(body);
            static const Message quoted_verb = verbatim(in_quotes(Body::kInfo.keyword));
            const Fields fields(problems_, node, quoted_verb, keys);
            for_each_field(body, [&]<class Kind>(const Kind& field, auto& value) {
                if constexpr (std::is_same_v<Kind, KindField>) {
                    value = problems_.empty() ? default_kind(field, names_.map, body) : value;
                }
                if constexpr (std::is_same_v<Kind, ForceField>) {
                    read_force(fields, value);
                } else if constexpr (Kind::kOptional) {
                    fields.optional(field.key, [&](const Node& given) { read(field, given, value); });
                } else {
                    fields.required(field.key, [&](const Node& given) { read(field, given, value); });
                }
            });
        }
        return body;
    }

private:
    void read(const AnyAreaField& /*field*/, const Node& node, AreaId& area) const { area = names_.areas.read(node); }
    void read(UnitField /*field*/, const Node& node, UnitId& unit) const { unit = names_.units.read(node); }
    void read(UnitsField /*field*/, const Node& node, Units& units) const { units = read_units(node, names_.units); }
    static void read(NumberField /*field*/, const Node& node, int& number) { number = read_count(node); }

    void read(DrawnCardField /*field*/, const Node& node, Card& card) {
        card = left_to_chance(node, step_.chance.whole) ? Card{} : read_card(node);
    }

    template <class Enum>
    static void read(const KeywordField& /*field*/, const Node& node, Enum& value) {
        value = read_keyword<Enum>(node);
    }
    static void read(const KeywordField& /*field*/, const Node& node, AttackKind& kind) {
        kind = static_cast<AttackKind>(read_choice(node, declared_attack_words(), msg("noun.attack-kind")));
    }

    void read(UseField /*field*/, const Node& node, Use& use) {
        read_use(node, names_, use, step_.chance.whole, problems_);
    }

    void read(HandsField /*field*/, const Node& node, PerPlayer<std::vector<Card>>& hands) {
        read_by_player(node, hands, read_cards);
    }

    void read(PlayedCardsField /*field*/, const Node& node, PerPlayer<std::optional<Card>>& cards) {
        if (node.is_mapping() && node.entries().empty()) {
            node.fail(msg("read.empty-play"));
        }
        read_by_player(node, cards, read_card);
    }

    void read(ShotsField /*field*/, const Node& node, Roll& roll) {
        if (!node.is_mapping()) {
            roll.shot = read_shot(node, step_.chance.whole);
            return;
        }
        const Fields fields(problems_, node, verbatim("'roll'"), {"hits", "kill", "attacker", "defender"});
        if (fields.find("attacker") == nullptr && fields.find("defender") == nullptr) {
            roll.shot = read_shot(fields);
            return;
        }
        for (const std::string_view key : {"hits", "kill"}) {
            fields.forbid(key, msg("read.key-outside-side", {{"key", key}}));
        }
        roll.reply.emplace();
        for (const Side side : kSides) {
            fields.required(word(side),
                            [&](const Node& shot) { roll.of(side) = read_shot(shot, step_.chance.shots[side]); });
        }
    }

    template <class Slots, class Read>
    void read_by_player(const Node& node, Slots& slots, Read read_slot) {
        if (left_to_chance(node, step_.chance.whole)) {
            return;
        }
        problems_.attempt_each(read_mapping(node, msg("wanted.random-or-cards")), [&](const Node::Entry& entry) {
            const PlayerId player = names_.players.read(*entry.key);
            if (!left_to_chance(*entry.value, step_.chance.players[player])) {
                slots[player] = read_slot(*entry.value);
            }
        });
    }

    void read_force(const Fields& fields, Force& force) {
        fields.required("from", [&](const Node& from) { force.from = names_.areas.read(from); });
        step_.all_units = true;
        fields.optional("units", [&](const Node& units) {
            step_.all_units = is_word(units, "all");
            if (!step_.all_units) {
                read_mapping(units, msg("wanted.all-or-units"));
                force.units = read_units(units, names_.units);
            }
        });
    }

    void read_force(const Fields& fields, JoinedForce& force) {
        const Node* from = fields.find("from");
        if (from == nullptr || from->entries().empty()) {
            read_force(fields, force[0]);
            return;
        }
        fields.forbid("units", msg("read.units-beside-origins"));
        if (const Node* kind = fields.find("kind"); kind == nullptr || !is_word(*kind, "strategic")) {
            problems_.attempt([&] { from->fail(msg("read.origins-not-strategic")); });
        }
        force.more.resize(from->entries().size() - 1);
        for (int i = 0; i < force.size(); ++i) {
            problems_.attempt_all([&] { force[i].from = names_.areas.read(*from->entries()[i].key); },
                                  [&] { force[i].units = read_units(*from->entries()[i].value, names_.units); });
        }
    }

    Shot read_shot(const Fields& fields) const {
        Shot shot;
        fields.required("hits", [&](const Node& hits) { shot.hits = read_count(hits); });
        fields.optional("kill", [&](const Node& kill) { shot.kill = read_units(kill, names_.units); });
        return shot;
    }

    Shot read_shot(const Node& node, bool& random) const {
        if (node.is_mapping()) {
            return read_shot(Fields(problems_, node, msg("wanted.shot"), {"hits", "kill"}));
        }
        return left_to_chance(node, random) ? Shot{} : Shot{read_count(node)};
    }

    const Names& names_;
    Step& step_;
    Problems& problems_;
};

}  // namespace

void read_action(Verb verb, const Node& node, const Names& names, Step& step, Problems& problems) {
    ActionReader reader(names, step, problems);
    step.body = with_blank(verb, [&](auto blank) { return reader.read_body(node, std::move(blank)); });
}

}  // namespace dust
