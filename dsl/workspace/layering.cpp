#include "dsl/workspace/layering.hpp"

#include <algorithm>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/read/document_kind.hpp"
#include "dsl/read/ruleset_reader.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/values.hpp"
#include "dsl/workspace/references.hpp"
#include "words/text.hpp"

namespace dust {

bool holds_layer(const Workspace& workspace, const RulesetLayers& layers, const RulesetLayer& layer) {
    return !layer.name.empty() && std::any_of(layers.begin(), layers.end(), [&](const RulesetLayer& other) {
        return other.built_in == layer.built_in && !other.name.empty() &&
               (other.name == layer.name || (!layer.built_in && workspace.files().same_file(other.name, layer.name)));
    });
}

void LayerFinder::add_named(const Workspace& workspace, const std::string& name, RulesetLayers& layers) {
    const bool built_in = means_built_in_ruleset(workspace, name);
    if (!built_in) {
        require_file(workspace, name, kStandard);
    }
    if (!same_word(trimmed(name), kStandard)) {
        add(workspace, read(workspace, name, built_in), layers);
    }
}

void LayerFinder::add_referenced(const Workspace& workspace, const Node& reference, RulesetLayers& layers) {
    if (is_word(reference, kStandard)) {
        return;
    }
    // What a built-in extends is built in, whatever files there are.
    const bool built_in =
        (!children_.empty() && children_.back().built_in) || means_built_in_ruleset(workspace, reference);
    std::string name(reference.text());
    try {
        name = built_in ? name : locate_file(workspace, reference, kStandard);
    } catch (const InputError&) {
        if (!children_.empty() && reference.is_scalar()) {
            read_list(reference, msg("wanted.rulesets"));  // throws for a list without its brackets
        }
        throw;
    }
    if (holds_layer(workspace, children_, {nullptr, nullptr, name, built_in})) {
        reference.fail(msg("read.extends-circle", {{"name", in_quotes(reference.text())}}));
    }
    if (children_.size() >= kMaxExtends) {
        reference.fail(too_long_a_chain());
    }
    add(workspace, read(workspace, name, built_in), layers);
}

void LayerFinder::add(const Workspace& workspace, const RulesetLayer& layer, RulesetLayers& layers) {
    if (holds_layer(workspace, layers, layer)) {
        return;
    }
    Problems repeated;  // applying the layer finds them again
    if (const Node* extends = ruleset_fields(*layer.node, repeated).find("extends")) {
        children_.push_back(layer);
        try {
            for (const Node* parent : extends->items_or_itself()) {
                add_referenced(workspace, *parent, layers);
            }
        } catch (...) {
            children_.pop_back();
            throw;
        }
        children_.pop_back();
    }
    layers.push_back(layer);
}

const RulesetLayer& LayerFinder::read(const Workspace& workspace, const std::string& name, bool built_in) {
    const std::string key = built_in ? folded(trimmed(name)) : name;
    RulesetLayer& layer = known_[{key, built_in}];
    if (!layer.document) {
        const auto document = std::make_shared<const Document>(parse_as(
            built_in ? workspace.source_of(name, std::string(built_in_ruleset_text(name))) : workspace.read(name),
            DocumentKind::Ruleset));
        layer = {document, document->root, key, built_in};
    }
    return layer;
}

}  // namespace dust
