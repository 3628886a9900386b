#pragma once

#include <map>

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/source/problems.hpp"
#include "dsl/workspace/workspace.hpp"

namespace dust {

// Follows `extends`. Each list that it adds to holds a ruleset once, after its parents, and never holds `standard`.
class LayerFinder {
public:
    // A built-in name or a path, as a request gives it.
    void add_named(const Workspace& workspace, const std::string& name, RulesetLayers& layers);
    // The same, as a document gives it.
    void add_referenced(const Workspace& workspace, const Node& reference, RulesetLayers& layers);
    void add(const Workspace& workspace, const RulesetLayer& layer, RulesetLayers& layers);

private:
    const RulesetLayer& read(const Workspace& workspace, const std::string& name, bool built_in);

    std::map<std::pair<std::string, bool>, RulesetLayer> known_;
    RulesetLayers children_;  // those being followed, each extended by the one before
};

bool holds_layer(const Workspace& workspace, const RulesetLayers& layers, const RulesetLayer& layer);

}  // namespace dust
