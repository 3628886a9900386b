#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

class ActionWriter {
public:
    ActionWriter(const Game& game, const Step& step) : game_(game), step_(step) {}

    Doc operator()(const Deal& deal) const {
        Doc doc = Doc::mapping();
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            doc[game_.player_name(player)] = step_.chance.players[player] ? "random" : write_cards(deal.hands[player]);
        }
        return doc;
    }
    Doc operator()(const Play& play) const {
        Doc doc = line({});
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            if (step_.chance.players[player] || play.cards[player]) {
                doc[game_.player_name(player)] =
                    step_.chance.players[player] ? "random" : to_string(*play.cards[player]);
            }
        }
        return doc;
    }
    Doc operator()(const Claim& claim) const { return name(claim.area); }
    Doc operator()(const Build& build) const { return name(build.area); }
    Doc operator()(const Produce& produce) const {
        return with_destination(line({{"at", name(produce.at)}, {"units", units(produce.units)}}), produce.to);
    }
    Doc operator()(const Buy& buy) const { return to_string(buy.card); }
    Doc operator()(const Move& move) const {
        const bool usual = move.kind == default_kind(game_.map(), move);
        if (move.force.more.empty()) {
            return journey(move.force, move.to, usual ? "" : word(move.kind));
        }
        Doc origins = line({});
        for (int i = 0; i < move.force.size(); ++i) {
            origins[game_.area_name(move.force[i].from)] = units(move.force[i].units);
        }
        return line({{"from", origins}, {"to", name(move.to)}, {"kind", word(move.kind)}});
    }
    Doc operator()(const Attack& attack) const {
        const bool usual = attack.kind == default_kind(game_.map(), attack);
        return journey(attack.force, attack.to, usual ? "" : word(attack.kind));
    }
    Doc operator()(const Roll& roll) const {
        if (!roll.reply) {
            return shot(roll.shot, false);
        }
        return line({{"attacker", shot(roll.shot, step_.chance.shots.attacker)},
                     {"defender", shot(*roll.reply, step_.chance.shots.defender)}});
    }
    Doc operator()(const Retreat& retreat) const {
        return with_destination(line({{"unit", game_.unit(retreat.unit).name}}), retreat.to);
    }
    Doc operator()(const End& end) const { return word(end.what); }

private:
    static Doc line(std::initializer_list<std::pair<std::string_view, Doc>> entries) {
        return Doc::mapping(entries).on_one_line();
    }
    Doc name(AreaId area) const { return game_.area_name(area); }
    Doc units(const Units& counts) const { return write_units(game_.rules(), counts); }

    Doc with_destination(Doc doc, AreaId to) const {
        if (to != kNoArea) {
            doc["to"] = name(to);
        }
        return doc;
    }
    Doc journey(const Force& force, AreaId to, std::string_view kind) const {
        Doc doc = line({{"from", name(force.from)}, {"to", name(to)}});
        if (!step_.all_units) {
            doc["units"] = units(force.units);
        }
        doc.set_unless_empty("kind", kind);
        return doc;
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

Doc write_step(const Game& game, const Step& step) {
    Doc doc = Doc::mapping();
    if (step.body) {
        doc[kWords<Verb>[step.body->index()]] =
            step.chance.whole ? "random" : std::visit(ActionWriter(game, step), *step.body);
    }
    if (step.by) {
        doc["by"] = game.player_name(*step.by);
    }
    Doc illegal = Doc::list().on_one_line();
    for (const Rule rule : step.illegal) {
        illegal.add(id_of(rule, game.rules()));
    }
    doc.set_unless_empty("illegal", step.illegal.size() == 1 ? illegal.items().front() : illegal);
    doc.set_unless_empty("note", step.note);
    doc.set_unless_empty("expect", write_expectation(game, step.expect));
    return doc;
}

}  // namespace dust
