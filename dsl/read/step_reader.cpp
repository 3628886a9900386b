#include "dsl/read/step_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/read/expectation_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "engine/catalogue.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The verbs come first, so that a key's position is its Verb.
constexpr auto kStepKeys = [] {
    constexpr auto kOthers = word_list("by", "illegal", "expect", "note");
    std::array<std::string_view, kWords<Verb>.size() + kOthers.size()> keys;
    std::copy(kOthers.begin(), kOthers.end(), std::copy(kWords<Verb>.begin(), kWords<Verb>.end(), keys.begin()));
    return keys;
}();

// What it returns is incomplete if it adds to `problems`.
class ActionReader {
public:
    ActionReader(const Names& names, Step& step, Problems& problems)
        : names_(names), step_(step), problems_(problems) {}

    ActionBody read(Verb verb, const Node& node) {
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
    // For a place that takes `random` or something that cannot be mistaken for a word.
    static bool left_to_chance(const Node& node, bool& flag) {
        constexpr auto kRandom = word_list("random");
        flag = is_word(node, "random");
        if (!flag && node.text.size() > 3 && node.text[1] != '/' && nearest_word(node.text, kRandom).close) {
            node.fail(complaint_about(node, "word", kRandom));
        }
        return flag;
    }

    template <class Cards, class Slots, class Read>
    Cards read_by_player(const Node& node, Cards body, Slots Cards::*slots, Read read_slot) {
        if (left_to_chance(node, step_.chance.whole)) {
            return body;
        }
        if (read_mapping(node, "'random', or players and their cards").empty() && std::is_same_v<Cards, Play>) {
            node.fail("a play needs at least one player");
        }
        problems_.attempt_each(node.entries, [&](const Node::Entry& entry) {
            const PlayerId player = names_.players.read(*entry.key);
            if (!left_to_chance(*entry.value, step_.chance.players[player])) {
                (body.*slots)[player] = read_slot(*entry.value);
            }
        });
        return body;
    }

    auto into(AreaId& area) const {
        return [this, &area](const Node& node) { area = names_.areas.read(node); };
    }

    Produce read_produce(const Node& node) const {
        const Fields fields(problems_, node, "'produce'", {"at", "units", "to"});
        Produce produce;
        fields.required("at", into(produce.at));
        fields.required("units", [&](const Node& units) { produce.units = read_units(units, names_.units); });
        fields.optional("to", into(produce.to));
        return produce;
    }

    Force read_force(const Fields& fields) {
        Force force;
        fields.required("from", into(force.from));
        step_.all_units = true;
        fields.optional("units", [&](const Node& units) {
            step_.all_units = is_word(units, "all");
            if (!step_.all_units) {
                read_mapping(units, "'all', or units and their counts such as {tank: 2}");
                force.units = read_units(units, names_.units);
            }
        });
        return force;
    }

    void read_origins(const Fields& fields, const Node& from, Move& move) const {
        fields.forbid("units", "cannot stand beside a 'from' that lists the units of each origin");
        if (const Node* kind = fields.find("kind"); kind == nullptr || !is_word(*kind, "strategic")) {
            problems_.attempt([&] { from.fail("only a move with 'kind: strategic' can list its origins in 'from'"); });
        }
        move.force.more.resize(from.entries.size() - 1);
        for (int i = 0; i < move.force.size(); ++i) {
            problems_.attempt_all([&] { move.force[i].from = names_.areas.read(*from.entries[i].key); },
                                  [&] { move.force[i].units = read_units(*from.entries[i].value, names_.units); });
        }
    }

    Move read_move(const Node& node) {
        const Fields fields(problems_, node, "'move'", {"from", "to", "units", "kind"});
        Move move;
        if (const Node* from = fields.find("from"); from != nullptr && !from->entries.empty()) {
            read_origins(fields, *from, move);
        } else {
            move.force = read_force(fields);
        }
        fields.required("to", into(move.to));
        if (problems_.empty()) {
            move.kind = default_kind(names_.map, move);
        }
        fields.optional("kind", [&](const Node& kind) { move.kind = read_keyword<MoveKind>(kind, "kind of move"); });
        return move;
    }

    Attack read_attack(const Node& node) {
        const Fields fields(problems_, node, "'attack'", {"from", "to", "units", "kind"});
        Attack attack{.force = read_force(fields)};
        fields.required("to", into(attack.to));
        if (problems_.empty()) {
            attack.kind = default_kind(names_.map, attack);
        }
        fields.optional("kind",
                        [&](const Node& kind) { attack.kind = read_keyword<AttackKind>(kind, "kind of attack"); });
        return attack;
    }

    Shot read_shot(const Fields& fields) const {
        Shot shot;
        fields.required("hits", [&](const Node& hits) { shot.hits = read_count(hits); });
        fields.optional("kill", [&](const Node& kill) { shot.kill = read_units(kill, names_.units); });
        return shot;
    }

    Shot read_shot(const Node& node, bool& random) const {
        if (node.is_mapping()) {
            return read_shot(Fields(problems_, node, "a shot", {"hits", "kill"}));
        }
        return left_to_chance(node, random) ? Shot{} : Shot{read_count(node)};
    }

    Roll read_roll(const Node& node) {
        if (!node.is_mapping()) {
            return {read_shot(node, step_.chance.whole)};
        }
        const Fields fields(problems_, node, "'roll'", {"hits", "kill", "attacker", "defender"});
        if (fields.find("attacker") == nullptr && fields.find("defender") == nullptr) {
            return {read_shot(fields)};
        }
        for (const std::string_view key : {"hits", "kill"}) {
            fields.forbid(key, "belongs inside 'attacker' or 'defender' in a roll at sea");
        }
        Roll roll{{}, Shot{}};
        for (const Side side : kSides) {
            fields.required(word(side),
                            [&](const Node& shot) { roll.of(side) = read_shot(shot, step_.chance.shots[side]); });
        }
        return roll;
    }

    Retreat read_retreat(const Node& node) const {
        const Fields fields(problems_, node, "'retreat'", {"unit", "to"});
        Retreat retreat;
        fields.required("unit", [&](const Node& unit) { retreat.unit = names_.units.read(unit); });
        fields.optional("to", into(retreat.to));
        return retreat;
    }

    const Names& names_;
    Step& step_;
    Problems& problems_;
};

std::vector<Rule> read_illegal(const Node& node, const Names& names) {
    std::vector<Rule> rules;
    read_each(read_list(node, "a list of rule IDs"), [&](const Node* item) {
        if (!can_refuse(rules.emplace_back(names.read_rule(*item)), names.rules)) {
            warn_at(*item, in_quotes(item->text) + " describes an effect, and never refuses an action");
        }
    });
    if (rules.empty()) {
        node.fail("'illegal' needs the ID of at least one rule");
    }
    return rules;
}

}  // namespace

Step read_step(const Document& document, const Node& node, const Names& names) {
    Problems problems;
    const Fields fields(problems, node, "a step", kStepKeys);
    const bool keys_known = problems.empty();
    Step step;
    step.place = node.place;
    const Node* action_key = nullptr;
    problems.attempt_each(node.entries, [&](const Node::Entry& entry) {
        const std::size_t index = position_among(*entry.key, kWords<Verb>);
        if (index == kWords<Verb>.size()) {
            return;
        }
        if (action_key != nullptr) {
            entry.key->fail(fmt::format(
                "a step has at most one action, and this one has both '{}' and '{}'; start another step with a dash",
                action_key->text, entry.key->text));
        }
        action_key = entry.key;
        step.body = ActionReader(names, step, problems).read(static_cast<Verb>(index), *entry.value);
    });
    fields.optional("expect", [&](const Node& value) { step.expect = read_expectation(document, value, names); });
    fields.optional("by", [&](const Node& value) { step.by = names.read_player_or_neutral(value); });
    fields.optional("illegal", [&](const Node& value) { step.illegal = read_illegal(value, names); });
    fields.optional("note", [&](const Node& value) { step.note = read_note(value); });
    if (action_key == nullptr && keys_known) {
        fields.forbid("by", "needs an action in the same step");
        fields.forbid("illegal", "needs an action in the same step");
    }
    problems.raise();
    return step;
}

}  // namespace dust
