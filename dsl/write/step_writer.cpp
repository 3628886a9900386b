#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

class ActionWriter {
public:
    ActionWriter(const Game& game, const Step& step) : game_(game), step_(step) {}

    template <class Body>
    Doc operator()(const Body& body) const {
        Doc doc = line({});
        for_each_field(body, [&]<class Kind>(const Kind& field, const auto& value) {
            if constexpr (kFieldCount<Body> == 1) {
                doc = write(field, value);
            } else if constexpr (std::is_same_v<Kind, ForceField>) {
                write_force(value, doc);
            } else if constexpr (std::is_same_v<Kind, KindField>) {
                if (value != default_kind(field, game_.map(), body)) {
                    doc[field.key] = word(value);
                }
            } else if (Doc written = write(field, value); written.kind() != Doc::Kind::Null) {
                doc[field.key] = std::move(written);
            }
        });
        return doc;
    }

private:
    Doc write(const AnyAreaField& /*field*/, AreaId area) const {
        return area == kNoArea ? Doc() : Doc(game_.area_name(area));
    }
    Doc write(UnitField /*field*/, UnitId unit) const { return game_.unit(unit).name; }
    Doc write(UnitsField /*field*/, const Units& counts) const { return units(counts); }
    static Doc write(NumberField /*field*/, int number) { return number; }
    static Doc write(DrawnCardField /*field*/, const Card& card) { return to_string(card); }
    template <class Enum>
    static Doc write(KeywordField /*field*/, Enum value) {
        return word(value);
    }

    Doc write(HandsField /*field*/, const PerPlayer<std::vector<Card>>& hands) const {
        Doc doc = Doc::mapping();
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            doc[game_.player_name(player)] = step_.chance.players[player] ? "random" : write_cards(hands[player]);
        }
        return doc;
    }
    Doc write(PlayedCardsField /*field*/, const PerPlayer<std::optional<Card>>& cards) const {
        Doc doc = line({});
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            if (step_.chance.players[player] || cards[player]) {
                doc[game_.player_name(player)] = step_.chance.players[player] ? "random" : to_string(*cards[player]);
            }
        }
        return doc;
    }
    Doc write(ShotsField /*field*/, const Roll& roll) const {
        if (!roll.reply) {
            return shot(roll.shot, false);
        }
        return line({{"attacker", shot(roll.shot, step_.chance.shots.attacker)},
                     {"defender", shot(*roll.reply, step_.chance.shots.defender)}});
    }

    Doc write(UseField /*field*/, const Use& use) const {
        const NewAction& action = game_.new_action(use.rule);
        Doc fields = line({});
        for (std::size_t i = 0; i < action.takes.size() && !step_.chance.whole; ++i) {
            fields[action.takes[i].name] = write_field_value(game_, use.values[i]);
        }
        return action.takes.empty() && !step_.chance.whole
                   ? Doc(action.name)
                   : line({{action.name, step_.chance.whole ? Doc("random") : fields}});
    }

    static Doc line(std::initializer_list<std::pair<std::string_view, Doc>> entries) {
        return Doc::mapping(entries).on_one_line();
    }

    Doc units(const Units& counts) const { return write_units(game_.rules(), counts); }

    void write_force(const Force& force, Doc& doc) const {
        doc["from"] = game_.area_name(force.from);
        doc["to"] = Doc();  // keeps its place before the units
        if (!step_.all_units) {
            doc["units"] = units(force.units);
        }
    }

    void write_force(const JoinedForce& force, Doc& doc) const {
        if (force.more.empty()) {
            write_force(force[0], doc);
            return;
        }
        Doc& origins = doc["from"] = line({});
        for_each_force(force, [&](const Force& one) { origins[game_.area_name(one.from)] = units(one.units); });
    }

    Doc shot(const Shot& shot, bool random) const {
        if (random) {
            return "random";
        }
        return shot.kill ? line({{"hits", shot.hits}, {"kill", units(*shot.kill)}}) : Doc(shot.hits);
    }

    const Game& game_;
    const Step& step_;
};

}  // namespace

Doc write_field_value(const Game& game, const FieldValue& value) {
    switch (value.kind) {
        case TakeKind::Area: return game.area_name(value.number);
        case TakeKind::Player: return game.player_name(value.number);
        case TakeKind::Unit: return game.unit(value.number).name;
        case TakeKind::Number: return value.number;
        default: return to_string(value.card);
    }
}

Doc write_step(const Game& game, const Step& step) {
    Doc doc = Doc::mapping();
    if (step.body) {
        doc[kWords<Verb>[step.body->index()]] = step.chance.whole && !std::holds_alternative<Use>(*step.body)
                                                    ? "random"
                                                    : std::visit(ActionWriter(game, step), *step.body);
    }
    doc.set_unless_empty("set", write_expectation(game, {step.set, {}}));
    for (const Statement& statement : step.set) {
        // With only a centre stated, the units would stay.
        if (statement.value == Value(AreaContents{})) {
            if (Doc& area = doc["set"]["board"][game.area_name(statement.subject)]; area.kind() == Doc::Kind::Mapping) {
                area["owner"] = "none";
            }
        }
    }
    if (step.by) {
        doc["by"] = game.player_name(*step.by);
    }
    Doc illegal = Doc::list().on_one_line();
    for (const Rule rule : step.illegal) {
        illegal.add(id_of(rule, game.rules()));
    }
    doc.set_unless_empty("illegal", step.illegal.size() == 1 ? illegal.items().front() : illegal);
    doc.set_unless_empty("id", step.id);
    doc.set_unless_empty("note", write_translated(step.note, step.notes));
    doc.set_unless_empty("expect", write_expectation(game, step.expect));
    return doc;
}

}  // namespace dust
