#include "app/requests/support/opening.hpp"

#include <algorithm>

#include "checkers/replay/recent_play.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/overloaded.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Null for a map or a ruleset.
const std::string* scenario_name_of(const LoadedDocument& loaded) {
    return std::visit(Overloaded{[](const SharedRules&) -> const std::string* { return nullptr; },
                                 [](const std::shared_ptr<const Map>&) -> const std::string* { return nullptr; },
                                 [](const auto& named) { return &named.name; }},
                      loaded);
}

std::string names_to_choose_from(const std::vector<LoadedDocument*>& scenarios) {
    constexpr std::size_t kMostListed = 8;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(scenarios.size(), kMostListed); ++i) {
        names.push_back(in_quotes(*scenario_name_of(*scenarios[i])));
    }
    return joined(names) + (scenarios.size() > kMostListed ? ", ..." : "");
}

// A whole name wins over a part of one.
LoadedDocument& choose(const std::string& path, std::vector<LoadedDocument>& documents, const std::string& name) {
    std::vector<LoadedDocument*> scenarios;
    std::vector<LoadedDocument*> matches;
    for (LoadedDocument& loaded : documents) {
        const std::string* its_name = scenario_name_of(loaded);
        if (its_name == nullptr) {
            continue;
        }
        // A document too broken to have a name may hide the scenario that is wanted.
        if (its_name->empty() || (!name.empty() && same_word(*its_name, name))) {
            return loaded;
        }
        scenarios.push_back(&loaded);
        if (contains_words(*its_name, name)) {
            matches.push_back(&loaded);
        }
    }
    if (matches.size() == 1 || (scenarios.empty() && documents.size() == 1 && name.empty())) {
        return matches.empty() ? documents.front() : *matches.front();
    }
    if (scenarios.empty()) {
        throw InputError(path, msg("choice.no-scenario"));
    }
    if (matches.empty()) {
        throw InputError(
            path, msg("choice.no-match", {{"name", in_quotes(name)}, {"names", names_to_choose_from(scenarios)}}));
    }
    throw InputError(
        path, msg("choice.several",
                  {{"count", matches.size()}, {"named", !name.empty()}, {"names", names_to_choose_from(matches)}}));
}

// Names from a request are held to the same rules as those of a file.
std::vector<std::string> checked_players(const Session& session, const std::vector<std::string>& names) {
    const auto source = session.workspace().source_of("--players", joined(names, ","));
    Node list;
    list.kind = Node::Kind::List;
    list.place = {1, 0};
    list.source = source.get();
    std::deque<Node> items;
    for (int offset = 0; const std::string& name : names) {
        Node& item = items.emplace_back();
        item.kind = name.empty() ? Node::Kind::Empty : Node::Kind::Scalar;
        item.place = {1, offset, static_cast<int>(name.size())};
        item.source = source.get();
        item.text = name;
        list.items.push_back(&item);
        offset += item.place.length + 1;
    }
    return read_player_names(list);
}

}  // namespace

LoadedDocument chosen_document(const Session& session, DocumentLoader& loader, const MomentSelection& moment,
                               const std::shared_ptr<const Source>& source) {
    std::vector<LoadedDocument> documents;
    loader.load(source ? source : session.workspace().read(moment.path),
                [&](LoadedDocument& loaded) { documents.push_back(std::move(loaded)); });
    LoadedDocument& chosen = choose(moment.path, documents, moment.name);
    if (const auto* bad = std::get_if<BadDocument>(&chosen)) {
        throw InputError(bad->error);
    }
    if (const auto* undeclared = std::get_if<UndeclaredScenario>(&chosen)) {
        session.reply().errors = undeclared->error.diagnostics();
        session.give_up({});
    }
    return std::move(chosen);
}

Scenario chosen_scenario(const Session& session, const MomentSelection& moment,
                         const std::shared_ptr<const Source>& source) {
    DocumentLoader loader = session.loader(moment.rules);
    LoadedDocument loaded = chosen_document(session, loader, moment, source);
    if (auto* scenario = std::get_if<Scenario>(&loaded)) {
        return std::move(*scenario);
    }
    throw InputError(moment.path,
                     msg("choice.not-a-scenario", {{"ruleset", std::holds_alternative<SharedRules>(loaded)}}));
}

Opened play_to(const Session& session, Scenario scenario, const MomentSelection& moment, bool keep_frames) {
    if (moment.step && (*moment.step < 0 || *moment.step > std::ssize(scenario.steps))) {
        throw InputError(moment.path,
                         msg("choice.no-step", {{"step", *moment.step}, {"steps", scenario.steps.size()}}));
    }
    ReplayOptions options{.keep_frames = keep_frames};
    options.last_step = moment.step.value_or(options.last_step);
    Trace trace = replay(scenario, options);
    name_guesses(scenario, trace);
    session.log().info(msg("log.opened", {{"steps", trace.steps},
                                          {"name", in_quotes(scenario.name)},
                                          {"players", scenario.players.size()},
                                          {"areas", scenario.map->size()}}));
    if (trace.failure) {
        session.reply().obstacles.push_back({*trace.failure, locate(*scenario.source, trace.failure->place)});
        session.conclude(false);
    }
    return {std::move(scenario), std::move(trace)};
}

Opened open_moment(const Session& session, const MomentSelection& moment) {
    Opened opened = play_to(session, chosen_scenario(session, moment), moment, false);
    if (opened.trace.failure) {
        session.give_up(msg("choice.must-pass"));
    }
    return opened;
}

Scenario table_of(const Session& session, const TableSelection& table, const std::string& rules) {
    DocumentLoader loader = session.loader(rules);
    const TableDefaults& defaults = origin_of(*loader.base_rules()).defaults;
    const int named = static_cast<int>(defaults.players.size());
    const int count = table.players.value_or(named > 0 ? named : TableSelection::kUsualPlayers);
    return from_the_deal(loader.base_rules(),
                         table.map.empty() ? default_map(*loader.base_rules()) : loader.map_named(table.map),
                         !table.names.empty() ? checked_players(session, table.names)
                         : count == named     ? defaults.players
                                              : default_players(count));
}

}  // namespace dust
