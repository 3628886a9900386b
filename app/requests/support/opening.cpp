#include "app/requests/support/opening.hpp"

#include <algorithm>

#include "checkers/replay/recent_play.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/values/vocabulary.hpp"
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

// The names of some scenarios, of which only the first few are listed.
class NameList {
public:
    void add(const std::string& name) {
        constexpr std::size_t kMostListed = 8;
        if (++count_ <= kMostListed + 1) {
            listed_.push_back(count_ <= kMostListed ? in_quotes(name) : "...");
        }
    }
    std::size_t count() const { return count_; }
    std::string text() const { return joined(listed_); }

private:
    std::vector<std::string> listed_;
    std::size_t count_ = 0;
};

// Is offered each document of a file, and keeps only the one that may be chosen. A whole name wins over a part of one.
class DocumentChoice {
public:
    explicit DocumentChoice(const MomentSelection& moment) : path_(moment.path), name_(moment.name) {}

    void offer(LoadedDocument& loaded) {
        const std::string* its_name = scenario_name_of(loaded);
        bool keep = ++documents_ == 1;
        if (its_name != nullptr && !settled_) {
            // A document too broken to have a name may hide the scenario that is wanted.
            keep = settled_ = its_name->empty() || (!name_.empty() && same_word(*its_name, name_));
            scenarios_.add(*its_name);
            if (contains_words(*its_name, name_)) {
                matches_.add(*its_name);
                keep = true;
            }
        }
        if (keep) {
            kept_ = std::move(loaded);
        }
    }

    LoadedDocument& chosen() {
        if (settled_ || matches_.count() == 1 || (scenarios_.count() == 0 && documents_ == 1 && name_.empty())) {
            return kept_;
        }
        if (scenarios_.count() == 0) {
            throw InputError(path_, msg("choice.no-scenario"));
        }
        if (matches_.count() == 0) {
            throw InputError(path_, msg("choice.no-match", {{"name", in_quotes(name_)}, {"names", scenarios_.text()}}));
        }
        throw InputError(path_,
                         msg("choice.several",
                             {{"count", matches_.count()}, {"named", !name_.empty()}, {"names", matches_.text()}}));
    }

private:
    const std::string& path_;
    const std::string& name_;
    LoadedDocument kept_;
    bool settled_ = false;
    std::size_t documents_ = 0;
    NameList scenarios_;
    NameList matches_;
};

// Names from a request are held to the same rules as those of a file.
std::vector<std::string> checked_players(const Session& session, const std::vector<std::string>& names) {
    const auto source = session.workspace().source_of("--players", joined(names, ","));
    std::vector<Node> items(names.size());
    std::vector<const Node*> pointers;
    for (int offset = 0; const std::string& name : names) {
        Node& item = items[pointers.size()];
        item.place = {1, offset, static_cast<int>(name.size())};
        item.source = source.get();
        if (!name.empty()) {
            item.set_text(name, true);
        }
        pointers.push_back(&item);
        offset += item.place.length + 1;
    }
    Node list;
    list.place = {1, 0};
    list.source = source.get();
    list.set_items(pointers);
    return read_player_names(list);
}

}  // namespace

LoadedDocument chosen_document(const Session& session, DocumentLoader& loader, const MomentSelection& moment,
                               const std::shared_ptr<const Source>& source) {
    DocumentChoice choice(moment);
    loader.load(source ? source : session.workspace().read(moment.path),
                [&](LoadedDocument& loaded) { choice.offer(loaded); });
    LoadedDocument& chosen = choice.chosen();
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

std::optional<int> chosen_step(const Scenario& scenario, const MomentSelection& moment) {
    if (!moment.step_id.empty()) {
        std::vector<std::string_view> ids;
        for (const Step& step : scenario.steps) {
            if (same_word(step.id, moment.step_id)) {
                return static_cast<int>(&step - scenario.steps.data()) + 1;
            }
            ids.insert(ids.end(), step.id.empty() ? 0 : 1, step.id);
        }
        throw InputError(moment.path, with_hint(msg("choice.no-step-id", {{"id", in_quotes(moment.step_id)}}),
                                                ids.empty() ? Message{} : suggestion_for(moment.step_id, ids)));
    }
    if (moment.step && (*moment.step < 0 || *moment.step > std::ssize(scenario.steps))) {
        throw InputError(moment.path,
                         msg("choice.no-step", {{"step", *moment.step}, {"steps", scenario.steps.size()}}));
    }
    return moment.step;
}

Opened play_to(const Session& session, Scenario scenario, const MomentSelection& moment, ReplayOptions options) {
    options.last_step = chosen_step(scenario, moment).value_or(options.last_step);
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
    Opened opened = play_to(session, chosen_scenario(session, moment), moment);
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

Crop crop_of(const FocusSelection& focus, const Map& map) {
    if (focus.area.empty()) {
        if (focus.radius) {
            refuse_request(msg("draw.radius-alone"));
        }
        return {};
    }
    for (const auto text : {&Area::name, &Area::label}) {
        for (AreaId area = 0; area < map.size(); ++area) {
            if (same_word(map.areas[area].*text, focus.area)) {
                return {area, focus.radius.value_or(1)};
            }
        }
    }
    refuse_request(about_flag("--focus", area_vocabulary(map).complain_of(focus.area)));
}

}  // namespace dust
