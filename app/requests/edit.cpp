#include "app/requests/edit.hpp"

#include "app/requests/legal.hpp"
#include "app/requests/support/documents.hpp"
#include "app/requests/support/opening.hpp"
#include "app/requests/support/typed_steps.hpp"
#include "checkers/replay/resolve.hpp"
#include "dsl/write/writers.hpp"
#include "engine/engine.hpp"
#include "words/narrator.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

// A step, as it would be taken in `state`, after the steps `ends`.
struct Trial {
    State state;
    std::vector<Step> ends{};
    Action action{};
    Verdict verdict{};

    bool is_untimely() const { return verdict.breaks(Rule::TurnPhase) || verdict.breaks(Rule::TurnPlayer); }
};

Trial trial_of(const Trace& trace, const Step& step, const RecordRequest& request) {
    const auto judge = [&](Trial& trial) {
        Random random(request.seed);
        trial.action = resolve(trace.game, trial.state, step, random);
        validate(trace.game, trial.state, trial.action, trial.verdict);
    };
    Trial now{trace.state};
    judge(now);
    Trial later = now;
    for (int turns = 0; request.ends_phases && later.is_untimely();) {
        const PlayerId player = later.state.turn();
        const std::optional<End> end = end_phase(trace.game, later.state);
        turns += later.state.turn() != player ? 1 : 0;
        // Only a step that names its player can belong to the next one.
        if (!end || (turns > 0 && !step.by) || (turns > 1 && later.state.turn() != kNobody)) {
            return now;
        }
        later.ends.push_back({.body = *end});
        judge(later);
    }
    return later;
}

Doc rulings_doc(const std::vector<Ruling>& rulings, const std::vector<Rule>& broken, const Ruleset& rules) {
    Doc list = Doc::list();
    for (const Ruling& ruling : rulings) {
        const Rule rule =
            *std::find_if(broken.begin(), broken.end(), [&](Rule one) { return id_of(one, rules) == ruling.id; });
        list.add(Doc::mapping({{"id", ruling.id},
                               {"text", ruling.sentence},
                               {"particulars", Doc::list_of(ruling.particulars)},
                               {"source", source_in_words(rule, rules)},
                               {"source_kind", word(source_of_rule(rule, rules))},
                               {"source_notes", Doc::list_of(source_notes(rule))}}));
    }
    return list;
}

// Makes `step` fit to be kept, and adds the steps that must come before it to the scenario.
Doc settle_step(Opened& opened, Step& step, const RecordRequest& request) {
    const Game& game = opened.trace.game;
    const Trial trial = trial_of(opened.trace, step, request);
    std::vector<Step>& steps = opened.scenario.steps;
    steps.insert(steps.end(), trial.ends.begin(), trial.ends.end());
    // Finding the guesses behind a refusal takes another replay, which an action that is allowed can do without.
    std::vector<Ruling> rulings;
    if (!trial.verdict.allowed()) {
        rulings = RecentPlay(opened.scenario, static_cast<int>(steps.size()))
                      .refusals(game, step, trial.action, trial.verdict);
    }
    step = with_chance_held(step, trial.action);
    step.by = step_for(game, trial.state, trial.action).by;
    step.illegal.clear();
    for (const Remark& violation : trial.verdict.violations()) {
        if (std::find(step.illegal.begin(), step.illegal.end(), violation.rule) == step.illegal.end()) {
            step.illegal.push_back(violation.rule);
        }
    }
    return Doc::mapping({{"action", Narrator(game, Naming::Labels).action(trial.action, trial.state)},
                         {"rulings", rulings_doc(rulings, step.illegal, game.rules())}});
}

}  // namespace

Answer<Doc> ask(const EditRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        DocumentLoader loader = session.loader({});
        std::shared_ptr<const Source> source = session.workspace().read(request.document.path);
        std::deque<Document> documents = documents_in(source);
        const bool was_bad = std::holds_alternative<BadDocument>(loader.read(document_at(documents, request.document)));
        for (const PathEdit& edit : request.edits) {
            source = std::make_shared<const Source>(
                Source{source->name, text_after(document_at(documents, request.document), edit)});
            documents = documents_in(source);
        }
        const LoadedDocument loaded = session.loader({}).read(document_at(documents, request.document));
        if (const auto* bad = std::get_if<BadDocument>(&loaded); bad != nullptr && !was_bad) {
            throw InputError(bad->error);
        }
        return Doc::mapping({{"text", source->text}});
    });
}

Answer<Doc> ask(const RecordRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const std::deque<Document> documents = documents_in(session.workspace().read(request.document.path));
        const Document& document = document_at(documents, request.document);
        LoadedDocument loaded = session.loader({}).read(document);
        if (const auto* bad = std::get_if<BadDocument>(&loaded)) {
            throw InputError(bad->error);
        }
        if (!std::holds_alternative<Scenario>(loaded)) {
            throw InputError(request.document.path, msg("choice.no-scenario"));
        }
        Opened opened = play_to(session, std::get<Scenario>(std::move(loaded)), {.step = request.after});
        if (opened.trace.failure) {
            session.give_up(msg("choice.must-pass"));
        }
        std::vector<Step>& steps = opened.scenario.steps;
        steps.resize(request.after);
        Step step = read_typed_step(session, opened.scenario, "<step>", request.step, true);
        Doc report = step.body ? settle_step(opened, step, request) : Doc::mapping({{"rulings", Doc::list()}});
        if (step.illegal.empty() || request.keeps_illegal) {
            steps.push_back(step);
            Doc added = Doc::list();
            for (const Step& one : std::span(steps).subspan(request.after)) {
                added.add(write_step(opened.trace.game, one));
            }
            report["text"] =
                text_after(document, {PathEdit::Kind::Insert, {"steps", std::to_string(request.after)}, added});
            report["step"] = steps.size();
        }
        return report;
    });
}

}  // namespace dust
