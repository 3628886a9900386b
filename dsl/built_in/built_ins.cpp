#include "dsl/built_in/built_ins.hpp"

#include <fmt/format.h>

#include "dsl/built_in/embedded.hpp"
#include "dsl/read/map_reader.hpp"
#include "words/text.hpp"

namespace dust {

std::string_view built_in_ruleset_text(std::string_view name) {
    const std::string_view text = embedded_text(fmt::format("rules/{}.yaml", folded(trimmed(name))));
    return text.empty() ? recipe_text(name) : text;
}

std::string_view recipe_text(std::string_view name) {
    return embedded_text(fmt::format("recipes/{}.yaml", folded(trimmed(name))));
}

std::string_view built_in_map_text(std::string_view name) {
    return embedded_text(fmt::format("maps/{}.yaml", folded(trimmed(name))));
}

namespace {

std::vector<std::string_view> names_in_folder(std::string_view folder) {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with(folder)) {
            names.push_back(file.path.substr(folder.size(), file.path.rfind('.') - folder.size()));
        }
    }
    return names;
}

Document parse_built_in(std::string_view name, std::string_view text) {
    return parse_single(std::make_shared<const Source>(Source{std::string(name), std::string(text)}));
}

}  // namespace

std::vector<std::string_view> built_in_rulesets() {
    return names_in_folder("rules/");
}

std::vector<std::string_view> recipe_names() {
    std::vector<std::string_view> names = names_in_folder("recipes/");
    std::erase(names, kRecipeTerms);
    return names;
}

std::vector<std::string_view> built_in_rulesets_and_recipes() {
    std::vector<std::string_view> names = built_in_rulesets();
    const std::vector<std::string_view> recipes = recipe_names();
    names.insert(names.end(), recipes.begin(), recipes.end());
    return names;
}

const SharedRules& standard_rules() {
    static const SharedRules standard = [] {
        const auto document =
            std::make_shared<const Document>(parse_built_in(kStandard, built_in_ruleset_text(kStandard)));
        return read_strictly([&](Problems& problems) {
            Ruleset rules;
            RulesetOrigin origin;
            apply_layer({document, document->root}, rules, origin, problems);
            return std::make_shared<const Ruleset>(std::move(rules));
        });
    }();
    return standard;
}

const std::shared_ptr<const Map>& world_map() {
    static const auto world =
        std::make_shared<const Map>(read_map(*parse_built_in(kWorld, built_in_map_text(kWorld)).root));
    return world;
}

const std::shared_ptr<const Map>& default_map(const Ruleset& rules) {
    const std::shared_ptr<const Map>& own = origin_of(rules).defaults.map;
    return own ? own : world_map();
}

}  // namespace dust
