#pragma once

#include "app/requests/answer.hpp"

// Which club rules come ready-made?
namespace dust {

struct RecipesRequest {};

struct RecipeEntry {
    std::string name;
    Message summary;
    std::vector<std::pair<std::string, int>> numbers{};    // what `define` can change
    std::vector<std::pair<std::string, Message>> rules{};  // each ID, with its sentence
};

struct RecipeList {
    std::vector<RecipeEntry> recipes{};
};

Answer<RecipeList> ask(const RecipesRequest& request, const Context& context);
Doc to_doc(const RecipeList& list);

}  // namespace dust
