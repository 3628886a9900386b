#include "app/requests/export.hpp"

#include <algorithm>
#include <filesystem>

#include "app/requests/support/opening.hpp"
#include "app/requests/support/session.hpp"
#include "checkers/replay/restart.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/schema/schema.hpp"
#include "dsl/workspace/references.hpp"
#include "dsl/write/writers.hpp"
#include "engine/overloaded.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string deliver_text(const Session& session, const std::string& out, std::string text) {
    session.log().info(msg("log.text", {{"lines", Grouped{std::count(text.begin(), text.end(), '\n')}}}));
    if (out.empty()) {
        return text;
    }
    session.workspace().write(out, text);
    return {};
}

// Its image is named as it will be found from the file `out`.
Doc written_map(Map map, const std::string& out) {
    if (map.image) {
        const std::filesystem::path folder = std::filesystem::absolute(out.empty() ? "x" : out).parent_path();
        map.image->path = std::filesystem::absolute(map.image->path)
                              .lexically_normal()
                              .lexically_proximate(folder.lexically_normal())
                              .string();
    }
    return write_map(map);
}

// A scenario states its own map and players, so only a ruleset by itself needs these.
Doc with_table_defaults(const Ruleset& rules, const std::string& out) {
    Doc doc = write_ruleset(rules, nullptr);
    const TableDefaults& defaults = origin_of(rules).defaults;
    if (defaults.map) {
        doc["map"] = *defaults.map == *world_map() ? Doc(kWorld) : written_map(*defaults.map, out);
    }
    doc.set_unless_empty("players", Doc::list_of(defaults.players));
    return doc;
}

bool chooses_scenario(const MomentSelection& moment) {
    return moment.names_step() || !moment.name.empty();
}

Scenario new_start(const Session& session, const MomentSelection& moment) {
    const auto [scenario, trace] = open_moment(session, moment);
    Scenario fresh = restarted(scenario, trace.steps);
    fresh.name = session.language()(msg("saved.restart", {{"name", scenario.name}, {"step", trace.steps}}));
    fresh.title = fresh.note = {};
    fresh.titles = fresh.notes = {};
    return fresh;
}

Doc exported(const Session& session, const ExportRequest& request) {
    if (const MomentSelection& moment = request.source; chooses_scenario(moment)) {
        return write_scenario(moment.names_step() ? new_start(session, moment) : chosen_scenario(session, moment));
    }
    const std::string& name = request.source.path;
    if (same_word(name, kWorld)) {
        return write_map(*world_map());
    }
    DocumentLoader loader = session.loader(request.source.rules);
    if (means_built_in_ruleset(session.workspace(), name)) {
        return with_table_defaults(*loader.ruleset_named(name), request.out);
    }
    std::vector<std::string_view> built_ins = ruleset_names_to_suggest(name);
    const bool like_a_name = name.find_first_of("./") == std::string::npos &&
                             (name.find('-') == std::string::npos || nearest_word(name, built_ins).close);
    if (like_a_name && !session.files().exists(name)) {
        built_ins.push_back(kWorld);
        refuse_request(with_hint(msg("export.unknown", {{"name", in_quotes(name)}}), suggestion_for(name, built_ins)));
    }
    const std::vector<LoadedDocument> documents = loader.load_all(session.workspace().read(name), 2);
    if (documents.size() != 1) {
        throw InputError(name, msg("export.several"));
    }
    return std::visit(Overloaded{[&](const SharedRules& rules) { return with_table_defaults(*rules, request.out); },
                                 [&](const std::shared_ptr<const Map>& map) { return written_map(*map, request.out); },
                                 [](const Scenario& scenario) { return write_scenario(scenario); },
                                 [](const auto& /*thrown_by_load_all*/) { return Doc(); }},
                      documents.front());
}

// `standard` and `world` extend nothing, so they can keep their comments, which say what is assumed. Those are English,
// and in another language one comment stands for them.
std::string exported_yaml(const Session& session, const ExportRequest& request) {
    // A recipe is printed as written, to be copied and changed. It has its texts in each language already.
    if (const std::string_view recipe = recipe_text(request.source.path);
        !recipe.empty() && request.source.rules.empty() &&
        means_built_in_ruleset(session.workspace(), request.source.path)) {
        return std::string(recipe);
    }
    const bool world = same_word(request.source.path, kWorld);
    if (!world && !(same_word(request.source.path, kStandard) && request.source.rules.empty())) {
        return to_yaml_file(exported(session, request));
    }
    if (session.language() == Language()) {
        return std::string(world ? built_in_map_text(kWorld) : built_in_ruleset_text(kStandard));
    }
    const Message comment = world ? msg("export.world") : msg("export.standard");
    return "# " + printable(session.language()(comment)) + '\n' + to_yaml_file(exported(session, request));
}

}  // namespace

Answer<std::string> ask(const ExportRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        return deliver_text(session, request.out,
                            request.as_json                    ? to_json(exported(session, request)) + '\n'
                            : chooses_scenario(request.source) ? to_yaml_file(exported(session, request))
                                                               : exported_yaml(session, request));
    });
}

Answer<std::string> ask(const SchemaRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        return deliver_text(session, request.out, to_json(json_schema(), session.language()) + '\n');
    });
}

Answer<std::string> ask(const SaveRequest& request, const Context& context) {
    return answer_with(context,
                       [&](const Session& session) { return deliver_text(session, request.out, request.text); });
}

}  // namespace dust
