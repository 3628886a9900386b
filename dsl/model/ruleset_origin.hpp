#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "dsl/lua/expression.hpp"
#include "dsl/yaml/tree.hpp"
#include "engine/map.hpp"
#include "engine/ruleset.hpp"

namespace dust {

// What one ruleset states itself, without those that it extends.
struct RulesetLayer {
    std::shared_ptr<const Document> document;
    const Node* node = nullptr;
    std::string name{};  // of the built-in or the file; empty if it stands in a scenario
    bool built_in = false;
};
using RulesetLayers = std::vector<RulesetLayer>;

// A ruleset's `map` and `players`. Each is empty unless it is stated.
struct TableDefaults {
    std::shared_ptr<const Map> map;
    std::vector<std::string> players;
};

// How a ruleset was put together.
struct RulesetOrigin {
    RulesetLayers layers;  // those that others can name, in the order applied, after `standard`
    std::vector<std::string> dropped;
    TableDefaults defaults;
    // Where each was last stated, for the mistakes that show only in the finished ruleset.
    std::map<std::string, ExpressionOrigin> action_names;  // by rule ID
    std::map<std::string, ExpressionOrigin> abilities;
    std::map<std::string, ExpressionOrigin> counters;
};

inline const RulesetOrigin& origin_of(const Ruleset& rules) {
    static const RulesetOrigin nowhere;
    return rules.provenance.origin ? *rules.provenance.origin : nowhere;
}

// A ruleset that a program has built has no places.
inline InputError error_where_stated(const std::map<std::string, ExpressionOrigin>& places, const std::string& key,
                                     const Message& message) {
    const auto found = places.find(key);
    return found == places.end() ? InputError("", message)
                                 : InputError(*found->second.source, found->second.place, message);
}

}  // namespace dust
