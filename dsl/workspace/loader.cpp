#include "dsl/workspace/loader.hpp"

#include <algorithm>
#include <unordered_set>

#include "dsl/read/document_kind.hpp"
#include "dsl/read/map_reader.hpp"
#include "dsl/read/ruleset_checks.hpp"
#include "dsl/read/ruleset_reader.hpp"
#include "dsl/read/scenario_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/values.hpp"
#include "dsl/workspace/carry_changes.hpp"
#include "dsl/workspace/map_image.hpp"
#include "dsl/workspace/references.hpp"
#include "dsl/workspace/ruleset_names.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::vector<const Node*> key_of_layers(const RulesetLayers& layers) {
    std::vector<const Node*> key;
    key.reserve(layers.size());
    for (const RulesetLayer& layer : layers) {
        key.push_back(layer.node);
    }
    return key;
}

SharedRules with_origin(Ruleset rules, RulesetOrigin origin) {
    rules.provenance.origin = std::make_shared<const RulesetOrigin>(std::move(origin));
    return std::make_shared<const Ruleset>(std::move(rules));
}

// Those that `origin` holds already are left out.
void apply_layers(const Workspace& workspace, const RulesetLayers& layers, Ruleset& rules, RulesetOrigin& origin) {
    for (const RulesetLayer& layer : layers) {
        if (!holds_layer(workspace, origin.layers, layer)) {
            read_strictly([&](Problems& problems) {
                apply_layer(layer, rules, origin, problems);
                return true;
            });
            origin.layers.push_back(layer);
        }
    }
}

RulesetLayers layers_named(const Workspace& workspace, const std::string& names) {
    RulesetLayers layers;
    for (const std::string& name : ruleset_names(names)) {
        const bool built_in = means_built_in_ruleset(workspace, name);
        layers.push_back({nullptr, nullptr, built_in ? folded(trimmed(name)) : name, built_in});
    }
    return layers;
}

}  // namespace

void DocumentLoader::load(const std::shared_ptr<const Source>& source,
                          const std::function<void(LoadedDocument&)>& take) {
    int bad = 0;
    std::unordered_set<std::string> names;
    parse_yaml(source, [&](const Document& document) {
        LoadedDocument loaded = read(document);
        if (std::holds_alternative<BadDocument>(loaded) && ++bad > kMaxBadDocuments) {
            throw InputError(source->name, msg("limit.bad-documents", {{"limit", Grouped{kMaxBadDocuments}}}));
        }
        if (const auto* scenario = std::get_if<Scenario>(&loaded);
            scenario != nullptr && !names.insert(scenario->name).second) {
            find_key(*document.root, "scenario")->warn(msg("slip.same-name"));
        }
        take(loaded);
    });
}

std::vector<LoadedDocument> DocumentLoader::load_all(const std::shared_ptr<const Source>& source, std::size_t most) {
    std::vector<LoadedDocument> documents;
    Problems problems;
    load(source, [&](LoadedDocument& loaded) {
        if (const auto* bad = std::get_if<BadDocument>(&loaded)) {
            problems.add(bad->error);
        } else if (const auto* undeclared = std::get_if<UndeclaredScenario>(&loaded)) {
            problems.add(InputError(undeclared->error));
        }
        if (documents.size() < most) {
            documents.push_back(std::move(loaded));
        }
    });
    problems.raise();
    return documents;
}

LoadedDocument DocumentLoader::read(const Document& document) {
    const Node* name = document.root == nullptr ? nullptr : find_key(*document.root, "scenario");
    try {
        return read_strictly([&](Problems& problems) {
            if (document.error) {
                problems.add(*document.error);
            }
            return document.root == nullptr ? LoadedDocument() : read_by_kind(document, problems);
        });
    } catch (const Undeclared& error) {
        if (substitute_ && name != nullptr && (trusts_names_ || !error.slip)) {
            return UndeclaredScenario{std::string(name->text()), read_tags(*document.root), error};
        }
        return BadDocument{std::string(name == nullptr ? "" : name->text()), error};
    } catch (const InputError& error) {
        return BadDocument{std::string(name == nullptr ? "" : name->text()), error};
    }
}

LoadedDocument DocumentLoader::read_by_kind(const Document& document, Problems& problems) {
    const Node& root = *document.root;
    switch (kind_of_document(root)) {
        case DocumentKind::Scenario: return read_scenario(document, *this, problems);
        case DocumentKind::Ruleset: return stated_ruleset(document, root, document.source->name, problems).rules;
        default: return with_image(workspace_, root, read_map(root, true, problems));
    }
}

SharedRules DocumentLoader::ruleset_named(const std::string& name) {
    const std::lock_guard lock(mutex_);
    RulesetLayers layers;
    for (const std::string& one : ruleset_names(name)) {
        finder_.add_named(workspace_, one, layers);
    }
    return named_ruleset(layers).rules;
}

std::shared_ptr<const Map> DocumentLoader::map_named(const std::string& name) {
    if (same_word(name, kWorld)) {
        return world_map();
    }
    require_file(workspace_, name, kWorld);
    return map_file(name);
}

SharedRules DocumentLoader::ruleset(const Document& document, const Node* node) {
    return read_strictly([&](Problems& problems) { return ruleset(document, node, problems).rules; });
}

ReferencedRules DocumentLoader::ruleset(const Document& document, const Node* node, Problems& problems) {
    if (node == nullptr) {
        return {base_rules(), {}};
    }
    if (node->is_mapping()) {
        return stated_ruleset(document, *node, "", problems);
    }
    if (node->is_list()) {
        node->fail(msg("read.rules-list"));
    }
    const std::lock_guard lock(mutex_);
    RulesetLayers layers;
    finder_.add_referenced(workspace_, *node, layers);
    return named_ruleset(layers);
}

std::shared_ptr<const Map> DocumentLoader::map(const Node* node, Problems& problems) {
    if (node == nullptr || is_word(*node, kWorld)) {
        return world_map();
    }
    return node->is_mapping() ? with_image(workspace_, *node, read_map(*node, false, problems))
                              : map_file(locate_file(workspace_, *node, kWorld));
}

ReferencedRules DocumentLoader::stated_ruleset(const Document& document, const Node& node, std::string name,
                                               Problems& problems) {
    // The caller's document is only borrowed, so this layer is not kept in the origin.
    const RulesetLayer own{{std::shared_ptr<const Document>(), &document}, &node, std::move(name)};
    std::unique_lock lock(mutex_);
    RulesetLayers layers;
    finder_.add(workspace_, own, layers);
    layers.pop_back();
    const ReferencedRules& parents = combined(layers);
    lock.unlock();

    Ruleset rules = *parents.rules;
    RulesetOrigin origin = origin_of(rules);
    origin.defaults = parents.defaults;
    apply_layer(own, rules, origin, problems);
    read_defaults(own, origin.defaults, problems);
    const SharedRules finished = with_origin(std::move(rules), std::move(origin));
    check_finished(*finished, problems);
    return {replaced_ == kWholeRuleset ? base_rules() : finished, origin_of(*finished).defaults};
}

ReferencedRules DocumentLoader::named_ruleset(const RulesetLayers& layers) {
    ReferencedRules& known = rulesets_[key_of_layers(layers)];
    if (!known.rules) {
        known = read_strictly([&](Problems& problems) {
            const ReferencedRules& whole = combined(layers);
            if (whole.rules != base_rules()) {
                check_finished(*whole.rules, problems);
            }
            return whole;
        });
    }
    return known;
}

const ReferencedRules& DocumentLoader::combined(const RulesetLayers& layers) {
    ReferencedRules& known = parents_[key_of_layers(layers)];
    if (!known.rules) {
        known.defaults = read_strictly([&](Problems& problems) {
            TableDefaults defaults;
            for (const RulesetLayer& layer : layers) {
                read_defaults(layer, defaults, problems);
            }
            return defaults;
        });
        known.rules = replaced_ == kWholeRuleset ? base_rules() : with_substitute(layers, known.defaults);
    }
    return known;
}

SharedRules DocumentLoader::with_substitute(const RulesetLayers& layers, const TableDefaults& defaults) {
    const RulesetLayers& substituted = origin_of(*base_rules()).layers;
    const RulesetLayers replaced = substitute_ ? layers_named(workspace_, replaced_) : RulesetLayers();
    RulesetLayers gone;  // the replaced ruleset and its ancestors
    auto place = layers.begin();
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        if (holds_layer(workspace_, replaced, *layer)) {
            finder_.add(workspace_, *layer, gone);
            place = layer;
        }
    }
    RulesetLayers earlier;  // what a list in `extends` puts before the replaced ruleset
    RulesetLayers later;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        if (!holds_layer(workspace_, gone, *layer) || holds_layer(workspace_, substituted, *layer)) {
            (layer < place ? earlier : later).push_back(*layer);
        }
    }
    const auto is_substituted = [&](const RulesetLayer& layer) { return holds_layer(workspace_, substituted, layer); };
    while (!earlier.empty() && is_substituted(earlier.back())) {
        earlier.pop_back();
    }
    if (earlier.empty() && std::all_of(later.begin(), later.end(), is_substituted)) {
        return base_rules();
    }

    Ruleset rules = *(earlier.empty() ? base_rules() : standard_rules());
    RulesetOrigin origin = origin_of(rules);
    if (!earlier.empty()) {
        apply_layers(workspace_, earlier, rules, origin);
        apply_layers(workspace_, substituted, rules, origin);
        // A mutant is not quite what its files state.
        Ruleset stated = *standard_rules();
        RulesetOrigin unused;
        apply_layers(workspace_, substituted, stated, unused);
        if (stated.unit_count() == substitute_->unit_count()) {
            carry_changes(stated, *substitute_, rules);
        }
    }
    apply_layers(workspace_, later, rules, origin);
    origin.defaults = defaults;
    return with_origin(std::move(rules), std::move(origin));
}

void DocumentLoader::read_defaults(const RulesetLayer& layer, TableDefaults& defaults, Problems& problems) {
    if (const Node* node = find_key(*layer.node, "map")) {
        problems.attempt([&] { defaults.map = map(node, problems); });
    }
    if (const Node* node = find_key(*layer.node, "players")) {
        problems.attempt([&] { defaults.players = read_player_names(*node); });
    }
}

bool DocumentLoader::has_file(const Map& map) {
    const std::lock_guard lock(mutex_);
    return std::any_of(maps_.begin(), maps_.end(), [&](const auto& known) { return known.second.get() == &map; });
}

std::shared_ptr<const Map> DocumentLoader::map_file(const std::string& path) {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<const Map>& map = maps_[path];
    if (!map) {
        const Document document = parse_as(workspace_.read(path), DocumentKind::Map);
        map = with_image(workspace_, *document.root, read_map(*document.root));
    }
    return map;
}

}  // namespace dust
