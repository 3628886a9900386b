#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <variant>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/model/scenario.hpp"
#include "dsl/read/document_kind.hpp"
#include "dsl/read/scenario_reader.hpp"
#include "dsl/workspace/layering.hpp"
#include "dsl/workspace/workspace.hpp"
#include "dsl/yaml/tree.hpp"

namespace dust {

// A document that could not be read, with the name of its scenario if it got that far.
struct BadDocument {
    std::string name;
    InputError error;
};

// A scenario that names a unit or rule which the substitute for its ruleset lacks.
struct UndeclaredScenario {
    std::string name;
    std::vector<std::string> tags;
    Undeclared error;
};

using LoadedDocument = std::variant<Scenario, SharedRules, std::shared_ptr<const Map>, BadDocument, UndeclaredScenario>;

// Reads documents, and the maps and rulesets that they name. A file that many name is read once, so make one
// for each piece of work. Threads may share it.
class DocumentLoader : public References {
public:
    // As `replaced`: all that a scenario states as its rules, but for their `map` and `players`.
    static constexpr const char* kWholeRuleset = "*";

    // `substitute` takes the place of `standard` wherever a scenario uses it. Where a scenario's chain of `extends`
    // holds the ruleset `replaced`, a built-in name or a path, it takes the place of that one and its ancestors.
    explicit DocumentLoader(Workspace workspace = {}, SharedRules substitute = nullptr, std::string replaced = {})
        : workspace_(std::move(workspace)), substitute_(std::move(substitute)), replaced_(std::move(replaced)) {}

    const Workspace& workspace() const { return workspace_; }

    // A name one keystroke from one that the substitute has is bad input, unless this is called: then it is undeclared
    // like any other. It is for callers who read the same scenario under the ruleset that declares the name.
    void trust_names() { trusts_names_ = true; }

    // Hands over each document of a source in turn. A bad one does not stop the others.
    void load(const std::shared_ptr<const Source>& source, const std::function<void(LoadedDocument&)>& take);
    // Reads all the documents of a source, and keeps the first `most`. Throws the errors of the bad ones.
    std::vector<LoadedDocument> load_all(const std::shared_ptr<const Source>& source, std::size_t most = SIZE_MAX);
    LoadedDocument read(const Document& document);

    // A built-in name or a path, as a request gives it. For a ruleset there may be several: see ruleset_names.hpp.
    SharedRules ruleset_named(const std::string& name);
    std::shared_ptr<const Map> map_named(const std::string& name);

    // A scenario's `rules` or `map`: a built-in name, a path, the thing itself, or null for the default.
    SharedRules ruleset(const Document& document, const Node* node);
    ReferencedRules ruleset(const Document& document, const Node* node, Problems& problems) override;
    std::shared_ptr<const Map> map(const Node* node, Problems& problems) override;

    // Whether it is one that this loader read from a file of its own.
    bool has_file(const Map& map);

    // What `standard` stands for.
    const SharedRules& base_rules() const { return substitute_ ? substitute_ : standard_rules(); }

private:
    LoadedDocument read_by_kind(const Document& document, Problems& problems);
    ReferencedRules stated_ruleset(const Document& document, const Node& node, std::string name, Problems& problems);
    ReferencedRules named_ruleset(const RulesetLayers& layers);
    const ReferencedRules& combined(const RulesetLayers& layers);
    SharedRules with_substitute(const RulesetLayers& layers, const TableDefaults& defaults);
    void read_defaults(const RulesetLayer& layer, TableDefaults& defaults, Problems& problems);
    std::shared_ptr<const Map> map_file(const std::string& path);

    Workspace workspace_;
    SharedRules substitute_;
    std::string replaced_;
    bool trusts_names_ = false;
    std::recursive_mutex mutex_;
    LayerFinder finder_;
    using LayersKey = std::vector<const Node*>;
    std::map<LayersKey, ReferencedRules> parents_;  // not yet checked as a whole
    std::map<LayersKey, ReferencedRules> rulesets_;
    std::map<std::string, std::shared_ptr<const Map>> maps_;
};

}  // namespace dust
