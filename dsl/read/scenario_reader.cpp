#include "dsl/read/scenario_reader.hpp"

#include <fmt/core.h>

#include "dsl/colours.hpp"
#include "dsl/limits.hpp"
#include "dsl/read/expectation_reader.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/read/step_reader.hpp"
#include "dsl/read/values.hpp"
#include "dsl/text.hpp"
#include "engine/pattern.hpp"

namespace dust {
namespace {

std::vector<std::string> read_player_names(const Node& node) {
    const std::vector<const Node*> items = read_list(node, "a list of players");
    if (items.size() < kMinPlayers || items.size() > kMaxPlayers) {
        node.fail(fmt::format("a game has {} to {} players, not {}", kMinPlayers, kMaxPlayers, items.size()));
    }
    Vocabulary players("player");
    for (const Node* item : items) {
        players.declare(*item);
    }
    return players.names();
}

void read_colours(const Node& node, const Names& names, Scenario& scenario) {
    for (const auto& [key, value] : read_mapping(node, "players and their colours")) {
        const PlayerId player = names.players.read(*key);
        const std::string& colour = read_text(*value, "a colour name, or a code in quotes such as \"#d55e00\"");
        if (!parse_colour(colour)) {
            value->fail(colour.starts_with('#')
                            ? fmt::format("{} is not a colour code such as \"#d55e00\"", in_quotes(colour))
                            : unknown_word("colour", colour, colour_names()));
        }
        scenario.colours[player] = colour;
    }
}

void read_steps(const Document& document, const Node& node, const Names& names, Scenario& scenario) {
    if (!node.is_list() && !node.is_empty()) {
        fail_wanting(node, "a list of steps, each starting with a dash");
    }
    if (node.items.size() > kMaxSteps) {
        node.items[kMaxSteps]->fail("the scenario passes the limit of 200,000 steps");
    }
    scenario.steps.reserve(node.items.size());
    for (const Node* item : node.items) {
        try {
            scenario.steps.push_back(read_step(document, *item, names));
        } catch (Undeclared& undeclared) {
            undeclared.step = static_cast<int>(scenario.steps.size()) + 1;
            throw;
        }
    }
}

void read_heading(const Fields& fields, Scenario& scenario) {
    scenario.name =
        trimmed(read_text(fields.require("scenario"), "the name of the scenario (in quotes, if it has a colon)"));
    if (const Node* note = fields.find("note")) {
        scenario.note = read_note(*note);
    }
    if (const Node* seed = fields.find("seed")) {
        scenario.seed = read_seed(*seed);
    }
}

}  // namespace

Scenario read_scenario(const Document& document, Library& library) {
    const Node& root = *document.root;
    const Fields fields(
        root, "a scenario",
        {"scenario", "note", "tags", "rules", "map", "players", "colours", "seed", "given", "steps", "expect"},
        Fields::Level::Top);
    Scenario scenario;
    scenario.source = document.source;
    scenario.place = scenario.given_place = root.place;
    read_heading(fields, scenario);
    scenario.tags = read_tags(root);
    const Node* rules = fields.find("rules");
    const Node* players = fields.find("players");
    scenario.rules = library.ruleset(document, rules);
    scenario.map = library.map(fields.find("map"));
    scenario.players = players == nullptr ? default_players() : read_player_names(*players);

    const Names names(*scenario.rules, *scenario.map, scenario.players);
    if (const Node* colours = fields.find("colours")) {
        read_colours(*colours, names, scenario);
    }
    if (const Node* given = fields.find("given")) {
        scenario.given = read_position(*given, names);
        scenario.given_place = given->place;
    } else if (const std::string problem = why_no_deal(names.rules, names.player_count()); !problem.empty()) {
        (rules != nullptr ? *rules : root).fail(problem);
    }
    if (const Node* steps = fields.find("steps")) {
        read_steps(document, *steps, names, scenario);
    }
    if (const Node* expect = fields.find("expect")) {
        scenario.expect = read_expectation(document, *expect, names);
    }
    check_expressions(scenario);
    return scenario;
}

std::vector<std::string> read_tags(const Node& root) {
    std::vector<std::string> tags;
    if (const Node* list = find_key(root, "tags")) {
        for (const Node* tag : read_list(*list, "a list of tags")) {
            tags.push_back(read_text(*tag, "a tag"));
        }
    }
    return tags;
}

std::string why_no_deal(const Ruleset& rules, int players) {
    if (std::ssize(rules.deck) >= players * rules.deal) {
        return {};
    }
    return fmt::format("the deck has {}, but a deal of {} to each of {} players needs {}",
                       counted(std::ssize(rules.deck), "card"), rules.deal, players, players * rules.deal);
}

}  // namespace dust
