#include "dsl/built_in/built_ins.hpp"
#include "dsl/lua/literals.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/write/writers.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Only a ruleset in a file of its own may name an area that the map lacks. An empty group declares such a name.
Map with_every_name_declared(const Game& game) {
    Map map = game.map();
    for (const Expression* expression : game.rules().expressions()) {
        for (const std::string& name : resolve_strings(game, *expression).undeclared) {
            if (std::none_of(map.groups.begin(), map.groups.end(),
                             [&](auto& one) { return same_word(one.name, name); })) {
                map.groups.push_back({name, {}});
            }
        }
    }
    return map;
}

// A saved scenario must open wherever it is taken, so it keeps only the places, with y running up again.
Map without_image(Map map) {
    for (Area& area : map.image ? std::span(map.areas) : std::span<Area>()) {
        const auto turn_up = [&](Point& point) { point.y = map.image->height - point.y; };
        if (area.position) {
            turn_up(*area.position);
        }
        for (Outline& outline : area.outlines) {
            std::for_each(outline.begin(), outline.end(), turn_up);
        }
    }
    map.image.reset();
    return map;
}

}  // namespace

Doc write_scenario(const Scenario& scenario, WithRules with_rules) {
    const Game game = scenario.game();
    Doc doc = Doc::mapping({{"scenario", scenario.name}});
    doc.set_unless_empty("title", write_translated(scenario.title, scenario.titles));
    doc.set_unless_empty("note", write_translated(scenario.note, scenario.notes));
    doc.set_unless_empty("tags", Doc::list_of(scenario.tags));
    if (with_rules == WithRules::Yes) {
        doc.set_unless_empty("rules", write_ruleset(*scenario.rules, standard_rules().get()));
    }
    const Map map = without_image(with_rules == WithRules::Yes ? with_every_name_declared(game) : *scenario.map);
    doc["map"] = map == *world_map() ? "world" : write_map(map);
    doc["players"] = Doc::list_of(scenario.players);
    Doc colours = Doc::mapping().on_one_line();
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        colours.set_unless_empty(scenario.players[player], scenario.colours[player]);
    }
    doc.set_unless_empty("colours", colours);
    if (scenario.seed != 0) {
        doc["seed"] = scenario.seed;
    }
    if (scenario.given) {
        doc["given"] = write_position(game, *scenario.given);
    }
    Doc steps = Doc::list();
    for (const Step& step : scenario.steps) {
        steps.add(write_step(game, step));
    }
    doc.set_unless_empty("steps", std::move(steps));
    doc.set_unless_empty("expect", write_expectation(game, scenario.expect));
    return doc;
}

std::string to_yaml_file(const Doc& document) {
    Doc file = Doc::mapping();
    for (std::size_t i = 0; i < document.keys().size(); ++i) {
        file[document.keys()[i]] = document.items()[i];
        // After the name, or where a map has none, after its areas.
        if (i == (document.keys().size() > 1 && document.keys()[1] == "sea" ? 1 : 0)) {
            file["version"] = kFormatVersion;
        }
    }
    return to_yaml(file) + '\n';
}

}  // namespace dust
