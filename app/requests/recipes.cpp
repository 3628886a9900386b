#include "app/requests/recipes.hpp"

#include "app/requests/support/session.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "dsl/workspace/memory_files.hpp"
#include "engine/catalogue.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

RecipeEntry recipe_entry(std::string_view name, const Ruleset& rules) {
    RecipeEntry entry{std::string(name), msg_for("recipe", name)};
    for (const Definition& definition : rules.definitions) {
        if (definition.body.code.empty()) {
            entry.numbers.emplace_back(definition.name, definition.number);
        }
    }
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        entry.rules.emplace_back(rules.house[index].id, sentence(house_rule(index), rules));
    }
    if (rules.victory_when) {
        entry.rules.emplace_back(id_of(Rule::ScoreVictory, rules), sentence(Rule::ScoreVictory, rules));
    }
    return entry;
}

}  // namespace

Answer<RecipeList> ask(const RecipesRequest& /*request*/, const Context& context) {
    return answer_with(context, [](const Session& /*session*/) {
        // A user's file may have a recipe's name, so there are none here.
        DocumentLoader loader{Workspace(std::make_shared<MemoryFiles>())};
        RecipeList list;
        for (const std::string_view name : recipe_names()) {
            list.recipes.push_back(recipe_entry(name, *loader.ruleset_named(std::string(name))));
        }
        return list;
    });
}

Doc to_doc(const RecipeList& list) {
    Doc recipes = Doc::list();
    for (const RecipeEntry& entry : list.recipes) {
        Doc recipe = Doc::mapping(
            {{"name", entry.name}, {"summary", entry.summary}, {"numbers", Doc::mapping()}, {"rules", Doc::list()}});
        for (const auto& [name, number] : entry.numbers) {
            recipe["numbers"][name] = number;
        }
        for (const auto& [id, text] : entry.rules) {
            recipe["rules"].add(Doc::mapping({{"id", id}, {"text", text}}));
        }
        recipes.add(std::move(recipe));
    }
    return Doc::mapping({{"recipes", recipes}});
}

}  // namespace dust
