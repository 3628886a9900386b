#include "dsl/workspace/loader.hpp"

#include <algorithm>
#include <unordered_set>

#include "dsl/read/document_kind.hpp"
#include "dsl/read/map_reader.hpp"
#include "dsl/read/ruleset_reader.hpp"
#include "dsl/read/scenario_reader.hpp"
#include "dsl/read/slips.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/values.hpp"
#include "dsl/workspace/references.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/text.hpp"

namespace dust {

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

std::vector<LoadedDocument> DocumentLoader::load_all(const std::shared_ptr<const Source>& source) {
    std::vector<LoadedDocument> documents;
    Problems problems;
    load(source, [&](LoadedDocument& loaded) {
        if (const auto* bad = std::get_if<BadDocument>(&loaded)) {
            problems.add(bad->error);
        } else if (const auto* undeclared = std::get_if<UndeclaredScenario>(&loaded)) {
            problems.add(InputError(undeclared->error));
        }
        documents.push_back(std::move(loaded));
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
            return UndeclaredScenario{name->text, read_tags(*document.root), error};
        }
        return BadDocument{name == nullptr ? "" : name->text, error};
    } catch (const InputError& error) {
        return BadDocument{name == nullptr ? "" : name->text, error};
    }
}

LoadedDocument DocumentLoader::read_by_kind(const Document& document, Problems& problems) {
    const Node& root = *document.root;
    switch (kind_of_document(root)) {
        case DocumentKind::Scenario: return read_scenario(document, *this, problems);
        case DocumentKind::Ruleset: return overlay(document, root, true, {document.source->name}, problems).rules;
        default: return std::make_shared<const Map>(read_map(root, true, problems));
    }
}

SharedRules DocumentLoader::ruleset_named(const std::string& name) {
    if (!built_in_ruleset_text(name).empty()) {
        return built_in_ruleset(name).rules;
    }
    require_file(workspace_, name, kStandard);
    return ruleset_file(name, {}).rules;
}

std::shared_ptr<const Map> DocumentLoader::map_named(const std::string& name) {
    if (same_word(name, kWorld)) {
        return world_map();
    }
    require_file(workspace_, name, kWorld);
    return map_file(name);
}

SharedRules DocumentLoader::ruleset(const Document& document, const Node* node) {
    return read_strictly([&](Problems& problems) { return ruleset(document, node, problems); });
}

SharedRules DocumentLoader::ruleset(const Document& document, const Node* node, Problems& problems) {
    if (node == nullptr) {
        return base_rules();
    }
    return (node->is_mapping() ? overlay(document, *node, false, {}, problems) : referenced_ruleset(*node, {})).rules;
}

std::shared_ptr<const Map> DocumentLoader::map(const Node* node, Problems& problems) {
    if (node == nullptr || is_word(*node, kWorld)) {
        return world_map();
    }
    return node->is_mapping() ? std::make_shared<const Map>(read_map(*node, false, problems))
                              : map_file(locate_file(workspace_, *node, kWorld));
}

ResolvedRuleset DocumentLoader::overlay(const Document& document, const Node& node, bool shared, const Chain& chain,
                                        Problems& problems) {
    const auto find_parent = [&](const Node* extends) {
        return extends == nullptr ? ResolvedRuleset{base_rules()} : referenced_ruleset(*extends, chain);
    };
    return read_ruleset(document, node, shared, find_parent, problems);
}

ResolvedRuleset DocumentLoader::whole_ruleset(const Document& document, const Chain& chain) {
    return read_strictly([&](Problems& problems) { return overlay(document, *document.root, true, chain, problems); });
}

ResolvedRuleset DocumentLoader::referenced_ruleset(const Node& reference, const Chain& chain) {
    if (!built_in_ruleset_text(reference.text).empty()) {
        return built_in_ruleset(reference.text);
    }
    const std::string path = locate_file(workspace_, reference, kStandard);
    for (const std::string& child : chain) {
        if (workspace_.files().same_file(child, path)) {
            reference.fail(msg("read.extends-circle", {{"name", in_quotes(reference.text)}}));
        }
    }
    if (chain.size() >= kMaxExtends) {
        reference.fail(too_long_a_chain());
    }
    return ruleset_file(path, chain);
}

ResolvedRuleset DocumentLoader::built_in_ruleset(const std::string& name) {
    if (same_word(trimmed(name), kStandard) || (substitute_ && same_word(trimmed(name), replaced_))) {
        return {base_rules()};
    }
    const std::lock_guard lock(mutex_);
    ResolvedRuleset& resolved = rulesets_[std::string(1, '\0') + name];  // no path holds a zero byte
    if (!resolved.rules) {
        const Document document = parse_single(workspace_.source_of(name, std::string(built_in_ruleset_text(name))));
        resolved = whole_ruleset(document, {});
    }
    return resolved;
}

ResolvedRuleset DocumentLoader::ruleset_file(const std::string& path, Chain chain) {
    if (substitute_ && workspace_.files().same_file(path, replaced_)) {
        return {substitute_};
    }
    const std::lock_guard lock(mutex_);
    if (const auto known = rulesets_.find(path); known != rulesets_.end()) {
        return known->second;
    }
    const Document document = parse_as(workspace_.read(path), DocumentKind::Ruleset);
    chain.push_back(path);
    return rulesets_[path] = whole_ruleset(document, chain);
}

std::shared_ptr<const Map> DocumentLoader::map_file(const std::string& path) {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<const Map>& map = maps_[path];
    if (!map) {
        map = std::make_shared<const Map>(read_map(*parse_as(workspace_.read(path), DocumentKind::Map).root));
    }
    return map;
}

}  // namespace dust
