#include "app/requests/legal.hpp"

#include "app/requests/story.hpp"
#include "app/requests/support/opening.hpp"
#include "app/requests/support/typed_steps.hpp"
#include "checkers/replay/choices.hpp"
#include "dsl/write/writers.hpp"
#include "engine/engine.hpp"
#include "words/narrator.hpp"

namespace dust {
namespace {

Message situation_of(const Game& game, const State& state) {
    Message when = round_and_phase(state);
    const Message player = Narrator(game).player(state.turn());
    if (state.battle) {
        return msg("situation.battle", {{"when", when}, {"area", game.area_name(state.battle->to)}});
    }
    if (is_spending_phase(state.phase)) {
        return msg("situation.points", {{"when", when}, {"player", player}, {"points", state.points}});
    }
    if (state.phase == Phase::Movement) {
        return msg("situation.moves", {{"when", when}, {"player", player}, {"moves", state.moves_left}});
    }
    if (is_turn_phase(state.phase)) {
        return msg("situation.attacks", {{"when", when}, {"player", player}, {"attacks", state.attacks_left}});
    }
    return state.turn() == kNobody ? when : msg("situation.choice", {{"when", when}, {"player", player}});
}

LegalOption option_of(const Game& game, const State& state, const Choice& choice) {
    const Option& option = choice.option;
    Doc doc = Doc::mapping({{"verb", kWords<Verb>[choice.example.body->index()]}, {"by", game.player_name(option.by)}});
    if (is_move(option.kind) || is_attack(option.kind)) {
        doc["kind"] = is_move(option.kind) ? word(move_kind(option.kind)) : word(attack_kind(option.kind));
    }
    if (option.from != kNoArea) {
        doc["from"] = game.area_name(option.from);
    }
    doc.set_unless_empty("areas", Doc::list_of(names_of(game.map(), option.areas)));
    doc.set_unless_empty("units", write_units(game.rules(), option.units));
    if (!option.units.empty()) {
        doc["most"] = option.most;
    }
    doc.set_unless_empty("cards", write_cards(choice.cards));
    if (option.kind == ActionKind::Use) {
        const NewAction& action = game.new_action(option.rule);
        doc["name"] = action.name;
        doc["due"] = choice.is_due(game);
        doc.set_unless_empty("fields", choice.fillings.to_doc(game, action));
    }
    const auto ids = [&](const std::vector<Rule>& rules) {
        Doc list = Doc::list();
        for (const Rule rule : rules) {
            list.add(id_of(rule, game.rules()));
        }
        return list;
    };
    doc.set_unless_empty("limited_by", ids(choice.limited_by));
    doc.set_unless_empty("permitted_by", ids(choice.permitted_by));
    return {step_on_one_line(game, choice.example), summary_of(game, state, choice), std::move(doc)};
}

}  // namespace

LegalReport legal_in(const Game& game, const State& state) {
    const Choices choices = choices_in(game, state);
    LegalReport report{state.round, state.phase, std::string(game.player_name(state.turn())),
                       situation_of(game, state)};
    for (const Choice& choice : choices.open) {
        report.options.push_back(option_of(game, state, choice));
    }
    for (const Rule rule : choices.closed_by) {
        report.closed_by.push_back({std::string(id_of(rule, game.rules())), sentence(rule, game.rules())});
    }
    for (const Option& option : choices.undecided) {
        report.undecided.push_back(
            msg("legal.undecided", {{"verb", word(verb_of(option.kind))},
                                    {"from", option.from == kNoArea ? "" : game.area_name(option.from)}}));
    }
    return report;
}

std::optional<End> end_phase(const Game& game, State& state) {
    Verdict verdict;
    Events events;
    for (const Ending ending : {Ending::Reinforce, Ending::Production, Ending::Movement, Ending::Combat}) {
        if (word(ending) == word(state.phase) && attempt(game, state, {state.turn(), End{ending}}, verdict, events)) {
            return End{ending};
        }
    }
    return std::nullopt;
}

Answer<LegalReport> ask(const LegalRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const Opened opened = open_moment(session, request.moment);
        LegalReport report = legal_in(opened.trace.game, opened.trace.state);
        session.conclude(report.undecided.empty());
        return report;
    });
}

Doc to_doc(const LegalReport& report) {
    Doc doc = Doc::mapping({{"round", report.round},
                            {"phase", word(report.phase)},
                            {"turn", report.turn},
                            {"options", Doc::list()},
                            {"closed_by", Doc::list()}});
    for (const LegalOption& option : report.options) {
        Doc entry = option.details;
        entry["step"] = option.step;
        entry["summary"] = option.summary;
        doc["options"].add(std::move(entry));
    }
    for (const Ruling& ruling : report.closed_by) {
        doc["closed_by"].add(ruling.id);
    }
    doc["undecided"] = Doc::list_of(report.undecided);
    return doc;
}

}  // namespace dust
