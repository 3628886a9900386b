#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "checkers/replay/choices.hpp"
#include "checkers/replay/resolve.hpp"
#include "dsl/read/step_reader.hpp"
#include "dsl/write/writers.hpp"
#include "dsl/yaml/encoding.hpp"
#include "engine/catalogue.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

// "move: {from: a, to: b}", or in braces if the step has more than its action.
std::string step_on_one_line(const Game& game, const Step& step) {
    Doc doc = write_step(game, step);
    return to_yaml(doc.keys().size() > 1 ? std::move(doc).on_one_line() : doc);
}

std::string situation_of(const Game& game, const State& state) {
    std::string text = fmt::format("round {}, phase {}", state.round, word(state.phase));
    const std::string_view player = game.player_name(state.turn());
    if (state.battle) {
        return fmt::format("{}: the battle for {} is open", text, game.area_name(state.battle->to));
    }
    if (is_spending_phase(state.phase)) {
        return fmt::format("{}: {} has {}", text, player, counted(state.points, "point"));
    }
    if (is_turn_phase(state.phase)) {
        return fmt::format(
            "{}: {} has {} left", text, player,
            state.phase == Phase::Movement ? counted(state.moves_left, "move") : counted(state.attacks_left, "attack"));
    }
    return state.turn() == kNobody ? text : fmt::format("{}: {} is to choose", text, player);
}

Doc rule_ids(const Game& game, const std::vector<Rule>& rules) {
    Doc ids = Doc::list();
    for (const Rule rule : rules) {
        ids.add(id_of(rule, game.rules()));
    }
    return ids;
}

Doc choice_doc(const Game& game, const State& state, const Choice& choice) {
    const Option& option = choice.option;
    Doc doc = Doc::mapping({{"verb", kWords<Verb>[choice.example.body->index()]},
                            {"by", game.player_name(option.by)},
                            {"step", step_on_one_line(game, choice.example)},
                            {"summary", Language()(summary_of(game, state, choice))}});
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
    doc.set_unless_empty("limited_by", rule_ids(game, choice.limited_by));
    return doc;
}

class LegalCommand : public Command {
public:
    void declare(Flags& flags) override {
        file_.declare(flags, true, "The scenario");
        flags.text("--why", "STEP", why_, "Judge this one action, and name each rule that it breaks");
        rules_.declare(flags);
        declare_format(flags, format_);
    }

    Exit run() override {
        const Opened opened = file_.open(rules_.loader());
        if (!why_.empty()) {
            return judge(opened);
        }
        const Game& game = opened.trace.game;
        const State& state = opened.trace.state;
        const Choices choices = choices_in(game, state);
        format_ == Format::Json ? print_json(choices_doc(game, state, choices)) : print_choices(game, state, choices);
        return Exit::Held;
    }

private:
    // The whole output is YAML, so any of it can be pasted under `steps`.
    static void print_choices(const Game& game, const State& state, const Choices& choices) {
        print_line("# " + situation_of(game, state), Style::Strong);
        for (const Choice& choice : choices.open) {
            const std::string summary = Language()(summary_of(game, state, choice));
            print(styled(Style::Plain, "- " + step_on_one_line(game, choice.example)));
            print_line(summary.empty() ? "" : "  # " + summary, Style::Faint);
        }
        for (const Rule rule : choices.closed_by) {
            print_line(
                fmt::format("# {} forbids more: {}", id_of(rule, game.rules()), english_sentence(rule, game.rules())));
        }
        if (choices.open.empty()) {
            print_line("# Nothing more can happen.");
        }
    }

    static Doc choices_doc(const Game& game, const State& state, const Choices& choices) {
        Doc doc = Doc::mapping({{"round", state.round},
                                {"phase", word(state.phase)},
                                {"turn", game.player_name(state.turn())},
                                {"options", Doc::list()},
                                {"closed_by", rule_ids(game, choices.closed_by)}});
        for (const Choice& choice : choices.open) {
            doc["options"].add(choice_doc(game, state, choice));
        }
        return doc;
    }

    Action action_asked_about(const Opened& opened) const {
        const Scenario& scenario = opened.scenario;
        const Document document = parse_single(decode("--why", why_));
        const Node& node = document.root->items.size() == 1 ? *document.root->items.front() : *document.root;
        const Step step = read_step(document, node, Names(*scenario.rules, *scenario.map, scenario.players));
        if (!step.body) {
            node.fail("--why needs an action, such as 'attack: {from: a, to: b}'");
        }
        Random random(scenario.seed);
        return resolve(opened.trace.game, opened.trace.state, step, random);
    }

    Exit judge(const Opened& opened) const {
        const Game& game = opened.trace.game;
        const Action action = action_asked_about(opened);
        Verdict verdict;
        validate(game, opened.trace.state, action, verdict);
        const std::vector<Ruling> rulings = rulings_of(game, verdict.violations());
        if (format_ == Format::Json) {
            Doc doc = Doc::mapping({{"action", describe(game, action)},
                                    {"legal", verdict.allowed()},
                                    {"rules", Doc::list()},
                                    {"violations", Doc::list()}});
            for (const Ruling& ruling : rulings) {
                doc["rules"].add(ruling.id);
                doc["violations"].add(Doc::mapping(
                    {{"id", ruling.id}, {"text", ruling.sentence}, {"particulars", Doc::list_of(ruling.particulars)}}));
            }
            print_json(doc);
        } else {
            print(verdict.allowed() ? styled(Style::Good, "Allowed: ") : styled(Style::Bad, "Refused: "));
            print_line(describe(game, action));
            print_rulings(rulings);
        }
        return verdict.allowed() ? Exit::Held : Exit::Failed;
    }

    FileFlags file_;
    RulesFlag rules_;
    std::string why_;
    Format format_ = Format::Text;
};

const Registered<LegalCommand> kLegal(
    "legal", "List what may happen next, or say why an action may not",
    "legal scenarios/examples/ceasefire.yaml --why 'attack: {from: paris, to: turin}'");

}  // namespace
}  // namespace dust
