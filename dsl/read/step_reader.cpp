#include "dsl/read/step_reader.hpp"

#include <fmt/core.h>

#include "dsl/read/expectation_reader.hpp"
#include "dsl/read/values.hpp"
#include "dsl/text.hpp"
#include "engine/rules/attack.hpp"
#include "engine/rules/movement.hpp"

namespace dust {
namespace {

// The verbs come first, so that a key's position is its Verb.
constexpr auto kStepKeys = [] {
    constexpr auto kOthers = word_list("by", "illegal", "expect", "note");
    std::array<std::string_view, kWords<Verb>.size() + kOthers.size()> keys;
    std::copy(kOthers.begin(), kOthers.end(), std::copy(kWords<Verb>.begin(), kWords<Verb>.end(), keys.begin()));
    return keys;
}();

bool is_random(const Node& node) {
    return is_word(node, "random");
}

// For a place that takes `random` or something that cannot be mistaken for a word.
void refuse_misspelt_random(const Node& node) {
    if (node.is_scalar() && nearest_word(node.text, word_list("random")).close) {
        node.fail(unknown_word("word", node.text, word_list("random")));
    }
}

class DeedReader {
public:
    DeedReader(const Names& names, Step& step) : names_(names), step_(step) {}

    Deed read(Verb verb, const Node& node) {
        switch (verb) {
            case Verb::Deal: return read_by_player(node, Deal{}, &Deal::hands, read_cards);
            case Verb::Play: return read_by_player(node, Play{}, &Play::cards, read_card);
            case Verb::Claim: return Claim{names_.areas.read(node)};
            case Verb::Build: return Build{names_.areas.read(node)};
            case Verb::Produce: return read_produce(node);
            case Verb::Buy: return left_to_chance(node, step_.chance.whole) ? Buy{} : Buy{read_card(node)};
            case Verb::Move: return read_move(node);
            case Verb::Attack: return read_attack(node);
            case Verb::Roll: return read_roll(node);
            case Verb::Retreat: return read_retreat(node);
            default: return End{read_keyword<Ending>(node, "thing to end")};
        }
    }

private:
    static bool left_to_chance(const Node& node, bool& flag) {
        flag = is_random(node);
        if (!flag && node.is_scalar() && node.text.size() > 3 && node.text[1] != '/') {
            refuse_misspelt_random(node);
        }
        return flag;
    }

    template <class Cards, class Slots, class Read>
    Cards read_by_player(const Node& node, Cards deed, Slots Cards::*slots, Read read_slot) {
        if (left_to_chance(node, step_.chance.whole)) {
            return deed;
        }
        if (read_mapping(node, "'random', or players and their cards").empty() && std::is_same_v<Cards, Play>) {
            node.fail("a play needs at least one player");
        }
        for (const auto& [key, value] : node.entries) {
            const PlayerId player = names_.players.read(*key);
            if (!left_to_chance(*value, step_.chance.players[player])) {
                (deed.*slots)[player] = read_slot(*value);
            }
        }
        return deed;
    }

    AreaId read_optional_area(const Fields& fields, std::string_view key) const {
        const Node* node = fields.find(key);
        return node == nullptr ? kNoArea : names_.areas.read(*node);
    }

    Produce read_produce(const Node& node) const {
        const Fields fields(node, "'produce'", {"at", "units", "to"});
        return {names_.areas.read(fields.require("at")), read_units(fields.require("units"), names_.units),
                read_optional_area(fields, "to")};
    }

    Force read_force(const Fields& fields) {
        Force force{names_.areas.read(fields.require("from"))};
        const Node* units = fields.find("units");
        step_.all_units = units == nullptr || is_word(*units, "all");
        if (!step_.all_units) {
            read_mapping(*units, "'all', or units and their counts such as {tank: 2}");
            force.units = read_units(*units, names_.units);
        }
        return force;
    }

    Move read_move(const Node& node) {
        const Fields fields(node, "'move'", {"from", "to", "units", "kind"});
        const Node& from = fields.require("from");
        const Node* kind = fields.find("kind");
        Move move;
        if (from.entries.empty()) {
            move.force = read_force(fields);
        } else {
            fields.forbid("units", "cannot stand beside a 'from' that lists the units of each origin");
            move.more_forces.resize(from.entries.size() - 1);
            for (int i = 0; i < move.origin_count(); ++i) {
                move.origin(i) = {names_.areas.read(*from.entries[i].key),
                                  read_units(*from.entries[i].value, names_.units)};
            }
        }
        move.to = names_.areas.read(fields.require("to"));
        move.kind = kind == nullptr ? default_move_kind(names_.map, move.force.from)
                                    : read_keyword<MoveKind>(*kind, "kind of move");
        if (from.is_mapping() && move.kind != MoveKind::Strategic) {
            from.fail("only a move with 'kind: strategic' can list its origins in 'from'");
        }
        return move;
    }

    Attack read_attack(const Node& node) {
        const Fields fields(node, "'attack'", {"from", "to", "units", "kind"});
        Attack attack{.force = read_force(fields), .to = names_.areas.read(fields.require("to"))};
        const Node* kind = fields.find("kind");
        attack.kind = kind == nullptr ? default_attack_kind(names_.map, attack.force.from, attack.to)
                                      : read_keyword<AttackKind>(*kind, "kind of attack");
        return attack;
    }

    Shot read_shot(const Node& node, bool& random) const {
        if (left_to_chance(node, random)) {
            return {};
        }
        if (!node.is_mapping()) {
            return {read_count(node)};
        }
        const Fields fields(node, "a shot", {"hits", "kill"});
        const Node* kill = fields.find("kill");
        return {read_count(fields.require("hits")),
                kill == nullptr ? std::nullopt : std::optional(read_units(*kill, names_.units))};
    }

    Roll read_roll(const Node& node) {
        if (node.is_mapping()) {
            const Fields any(node, "'roll'", {"hits", "kill", "attacker", "defender"});
            if (any.find("attacker") != nullptr || any.find("defender") != nullptr) {
                const Fields fields(node, "a roll at sea", {"attacker", "defender"});
                return {read_shot(fields.require("attacker"), step_.chance.shots.attacker),
                        read_shot(fields.require("defender"), step_.chance.shots.defender)};
            }
        }
        return {read_shot(node, step_.chance.whole)};
    }

    Retreat read_retreat(const Node& node) const {
        const Fields fields(node, "'retreat'", {"unit", "to"});
        return {names_.units.read(fields.require("unit")), read_optional_area(fields, "to")};
    }

    const Names& names_;
    Step& step_;
};

std::vector<Rule> read_illegal(const Node& node, const Names& names) {
    std::vector<Rule> rules;
    for (const Node* item : read_list(node, "a list of rule IDs")) {
        rules.push_back(names.read_rule(*item));
    }
    if (rules.empty()) {
        node.fail("'illegal' needs the ID of at least one rule");
    }
    return rules;
}

}  // namespace

Step read_step(const Document& document, const Node& node, const Names& names) {
    const Fields fields(node, "a step", kStepKeys);
    Step step;
    step.place = node.place;
    const Node* action_key = nullptr;
    for (const auto& [key, value] : node.entries) {
        const std::size_t index = read_choice(*key, kStepKeys, "key");
        if (index < kWords<Verb>.size()) {
            if (action_key != nullptr) {
                key->fail(
                    fmt::format("a step has at most one action, and this one has both '{}' and '{}'; start "
                                "another step with a dash",
                                action_key->text, key->text));
            }
            action_key = key;
            step.deed = DeedReader(names, step).read(static_cast<Verb>(index), *value);
        } else if (kStepKeys[index] == "expect") {
            step.expect = read_expectation(document, *value, names);
        } else if (kStepKeys[index] == "by") {
            step.by = names.read_player_or_neutral(*value);
        } else if (kStepKeys[index] == "illegal") {
            step.illegal = read_illegal(*value, names);
        } else {
            step.note = read_note(*value);
        }
    }
    if (!step.deed) {
        fields.forbid("by", "needs an action in the same step");
        fields.forbid("illegal", "needs an action in the same step");
    }
    return step;
}

}  // namespace dust
