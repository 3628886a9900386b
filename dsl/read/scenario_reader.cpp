#include "dsl/read/scenario_reader.hpp"

#include <fmt/format.h>
#include <unordered_set>

#include "dsl/model/table_limits.hpp"
#include "dsl/read/expectation_reader.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/read/step_reader.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "dsl/yaml/typing.hpp"
#include "engine/guesses.hpp"
#include "words/colours.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string read_colour(const Node& node) {
    std::string colour(read_text(node, msg("wanted.colour")));
    if (!parse_colour(colour)) {
        node.fail(colour.starts_with('#') ? msg("read.colour-code", {{"text", in_quotes(colour)}})
                                          : complaint_about(node, msg("noun.colour"), colour_names()));
    }
    return colour;
}

void read_steps(const Document& document, const Node& node, const Names& names, Scenario& scenario) {
    if (!node.is_list() && !node.is_empty()) {
        fail_wanting(node, msg("wanted.steps"));
    }
    if (node.items().size() > kMaxSteps) {
        node.items()[kMaxSteps]->fail(too_many_steps());
    }
    scenario.steps.reserve(node.items().size());
    int number = 0;
    std::unordered_set<std::string> ids;
    read_each(node.items(), [&](const Node* item) {
        ++number;
        try {
            scenario.steps.push_back(read_step(document, *item, names));
        } catch (Undeclared& undeclared) {
            undeclared.step = number;
            throw;
        }
        if (const std::string& id = scenario.steps.back().id; !id.empty() && !ids.insert(folded(id)).second) {
            find_key(*item, "id")->fail(msg("read.step-id-twice", {{"id", in_quotes(id)}}));
        }
    });
}

void read_heading(const Fields& fields, Scenario& scenario) {
    fields.required("scenario", [&](const Node& name) {
        read_text(name, msg("wanted.scenario-name"));
        scenario.name = read_note(name);
        if (name.is_plain() && in_curly_quotes(name.text())) {
            name.warn(msg("slip.curly-quotes"));
        }
    });
    fields.optional("note", [&](const Node& note) { read_translated(note, scenario.note, scenario.notes); });
    fields.optional("title", [&](const Node& title) { read_translated(title, scenario.title, scenario.titles); });
    fields.optional("seed", [&](const Node& seed) { scenario.seed = read_seed(seed); });
}

}  // namespace

Scenario read_scenario(const Document& document, References& references, Problems& problems) {
    const Node& root = *document.root;
    const Fields fields(
        problems, root, msg("document.scenario"),
        {"scenario", "note", "tags", "rules", "map", "players", "colours", "seed", "given", "steps", "expect", "title"},
        Fields::Level::Top);
    Scenario scenario;
    scenario.source = document.source;
    scenario.place = scenario.given_place = root.place;
    read_heading(fields, scenario);
    const Node* rules = fields.find("rules");
    const Node* players = fields.find("players");
    const Node* map = fields.find("map");
    TableDefaults defaults;
    problems.attempt_all(
        [&] { scenario.tags = read_tags(root); },
        [&] {
            ReferencedRules found = references.ruleset(document, rules, problems);
            scenario.rules = std::move(found.rules);
            defaults = std::move(found.defaults);
        },
        [&] { scenario.map = map == nullptr && defaults.map ? defaults.map : references.map(map, problems); },
        [&] {
            scenario.players = players != nullptr         ? read_player_names(*players)
                               : defaults.players.empty() ? default_players()
                                                          : defaults.players;
        });
    if (!scenario.rules || !scenario.map || scenario.players.empty()) {
        return scenario;  // the rest is written in their names
    }

    check_table_limits(*scenario.rules, *scenario.map, static_cast<int>(scenario.players.size()));
    const Names names(*scenario.rules, *scenario.map, scenario.players);
    fields.each_entry("colours", msg("wanted.colours"), [&](const Node& key, const Node& value) {
        const PlayerId player = names.players.read(key);
        scenario.colours[player] = read_colour(value);
    });
    fields.optional("given", [&](const Node& given) {
        scenario.given = read_position(given, names);
        scenario.given_place = given.place;
    });
    if (const Message reason = why_no_deal(names.rules, names.player_count());
        !reason.empty() && fields.find("given") == nullptr) {
        problems.attempt([&] { (rules != nullptr ? *rules : root).fail(reason); });
    }
    fields.optional("steps", [&](const Node& steps) { read_steps(document, steps, names, scenario); });
    fields.optional("expect", [&](const Node& expect) { scenario.expect = read_expectation(document, expect, names); });
    problems.attempt([&] { check_expressions(scenario); });
    return scenario;
}

std::vector<std::string> read_player_names(const Node& node) {
    const std::vector<const Node*> items = read_list(node, msg("wanted.players"));
    if (items.size() < kMinPlayers || items.size() > kMaxPlayers) {
        node.fail(msg("read.player-count", {{"least", kMinPlayers}, {"most", kMaxPlayers}, {"count", items.size()}}));
    }
    Vocabulary players(msg("noun.player"));
    read_each(items, [&](const Node* item) { players.declare(*item); });
    return players.names();
}

std::vector<std::string> read_tags(const Node& root) {
    std::vector<std::string> tags;
    if (const Node* list = find_key(root, "tags")) {
        tags.reserve(list->items().size());
        for (const Node* tag : read_list(*list, msg("wanted.tags"))) {
            tags.emplace_back(read_text(*tag, msg("wanted.tag")));
        }
    }
    return tags;
}

Message why_no_deal(const Ruleset& rules, int players) {
    if (std::ssize(rules.deck) >= players * rules.deal) {
        return {};
    }
    const Message problem = msg("read.deck-too-small", {{"cards", std::ssize(rules.deck)},
                                                        {"deal", rules.deal},
                                                        {"players", players},
                                                        {"needed", players * rules.deal}});
    return with_hint(problem, is_settled("cards.deck", rules) ? Message{} : msg("hint.own-deck"));
}

}  // namespace dust
