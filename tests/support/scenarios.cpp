#include "tests/support/scenarios.hpp"

#include "checkers/replay/resolve.hpp"
#include "dsl/read/step_reader.hpp"

namespace dust {

std::shared_ptr<const Source> source_of(const std::string& yaml) {
    return Workspace().source_of("test.yaml", yaml);
}

Scenario scenario_of(const std::string& yaml) {
    const bool named = yaml.find("scenario:") != std::string::npos;
    return std::get<Scenario>(DocumentLoader().load_all(source_of(named ? yaml : yaml + "\nscenario: test\n")).front());
}

SharedRules rules_of(const std::string& yaml) {
    const Document document = parse_single(source_of(yaml));
    return DocumentLoader().ruleset(document, document.root);
}

Action action_of(const Scenario& scenario, const Trace& trace, const std::string& step) {
    const Document document = parse_single(source_of(step));
    Random random(0);
    const Names names(*scenario.rules, *scenario.map, scenario.players);
    return resolve(trace.game, trace.state, read_step(document, *document.root, names), random);
}

}  // namespace dust
