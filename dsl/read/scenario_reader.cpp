#include "dsl/read/scenario_reader.hpp"

#include <fmt/format.h>

#include "dsl/read/expectation_reader.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/read/step_reader.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/fields.hpp"
#include "dsl/values/values.hpp"
#include "dsl/yaml/typing.hpp"
#include "words/colours.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::vector<std::string> read_player_names(const Node& node) {
    const std::vector<const Node*> items = read_list(node, "a list of players");
    if (items.size() < kMinPlayers || items.size() > kMaxPlayers) {
        node.fail(fmt::format("a game has {} to {} players, not {}", kMinPlayers, kMaxPlayers, items.size()));
    }
    Vocabulary players("player");
    read_each(items, [&](const Node* item) { players.declare(*item); });
    return players.names();
}

std::string read_colour(const Node& node) {
    const std::string& colour = read_text(node, "a colour name, or a code in quotes such as \"#d55e00\"");
    if (!parse_colour(colour)) {
        node.fail(colour.starts_with('#')
                      ? fmt::format("{} is not a colour code such as \"#d55e00\"", in_quotes(colour))
                      : complaint_about(node, "colour", colour_names()));
    }
    return colour;
}

void read_steps(const Document& document, const Node& node, const Names& names, Scenario& scenario) {
    if (!node.is_list() && !node.is_empty()) {
        fail_wanting(node, "a list of steps, each starting with a dash");
    }
    if (node.items.size() > kMaxSteps) {
        node.items[kMaxSteps]->fail(kTooManySteps);
    }
    scenario.steps.reserve(node.items.size());
    int number = 0;
    read_each(node.items, [&](const Node* item) {
        ++number;
        try {
            scenario.steps.push_back(read_step(document, *item, names));
        } catch (Undeclared& undeclared) {
            undeclared.step = number;
            throw;
        }
    });
}

void read_heading(const Fields& fields, Scenario& scenario) {
    fields.required("scenario", [&](const Node& name) {
        read_text(name, "the name of the scenario (in quotes, if it has a colon)");
        scenario.name = read_note(name);
        if (name.plain && in_curly_quotes(name.text)) {
            warn_at(name, "these curly quotes become part of the name; YAML's own quotes are straight");
        }
    });
    fields.optional("note", [&](const Node& note) { scenario.note = read_note(note); });
    fields.optional("seed", [&](const Node& seed) { scenario.seed = read_seed(seed); });
}

}  // namespace

Scenario read_scenario(const Document& document, DocumentLoader& loader, Problems& problems) {
    const Node& root = *document.root;
    const Fields fields(
        problems, root, "a scenario",
        {"scenario", "note", "tags", "rules", "map", "players", "colours", "seed", "given", "steps", "expect"},
        Fields::Level::Top);
    Scenario scenario;
    scenario.source = document.source;
    scenario.place = scenario.given_place = root.place;
    read_heading(fields, scenario);
    const Node* rules = fields.find("rules");
    const Node* players = fields.find("players");
    problems.attempt_all(
        [&] { scenario.tags = read_tags(root); }, [&] { scenario.rules = loader.ruleset(document, rules, problems); },
        [&] { scenario.map = loader.map(fields.find("map"), problems); },
        [&] { scenario.players = players == nullptr ? default_players() : read_player_names(*players); });
    if (!scenario.rules || !scenario.map || scenario.players.empty()) {
        return scenario;  // the rest is written in their names
    }

    const Names names(*scenario.rules, *scenario.map, scenario.players);
    fields.each_entry("colours", "players and their colours", [&](const Node& key, const Node& value) {
        const PlayerId player = names.players.read(key);
        scenario.colours[player] = read_colour(value);
    });
    fields.optional("given", [&](const Node& given) {
        scenario.given = read_position(given, names);
        scenario.given_place = given.place;
    });
    if (const std::string reason = why_no_deal(names.rules, names.player_count());
        !reason.empty() && fields.find("given") == nullptr) {
        problems.attempt([&] { (rules != nullptr ? *rules : root).fail(reason); });
    }
    fields.optional("steps", [&](const Node& steps) { read_steps(document, steps, names, scenario); });
    fields.optional("expect", [&](const Node& expect) { scenario.expect = read_expectation(document, expect, names); });
    problems.attempt([&] { check_expressions(scenario); });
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
