#include "app/requests/support/typed_steps.hpp"

#include "dsl/read/step_reader.hpp"
#include "dsl/write/writers.hpp"
#include "engine/engine.hpp"
#include "words/narrator.hpp"

namespace dust {

Step read_typed_step(const Session& session, const Scenario& scenario, const std::string& name, const std::string& text,
                     bool may_lack_action) {
    const Document document = parse_single(session.workspace().source_of(name, text));
    const Node& node = document.root->items().size() == 1 ? *document.root->items().front() : *document.root;
    Step step = read_step(document, node, Names(*scenario.rules, *scenario.map, scenario.players));
    if (!step.body && !may_lack_action) {
        node.fail(msg("typed.no-action"));
    }
    return step;
}

std::string step_on_one_line(const Game& game, const Step& step) {
    Doc doc = write_step(game, step);
    const std::string plain = to_yaml(doc);
    return plain.find('\n') == std::string::npos ? plain : to_yaml(std::move(doc).on_one_line());
}

Judgement judgement_of(const Game& game, const State& state, const RecentPlay& recent, const Step& step,
                       const Action& action) {
    Verdict verdict;
    validate(game, state, action, verdict);
    return {Narrator(game).action(action, state), recent.refusals(game, step, action, verdict)};
}

}  // namespace dust
