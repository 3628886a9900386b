#include "app/requests/recipes.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_recipes(const RecipeList& list) {
    constexpr int kIndent = 22;
    for (const RecipeEntry& recipe : list.recipes) {
        print(wrapped(left_aligned(recipe.name, kIndent) + say(recipe.summary), kIndent));
        std::vector<std::string> numbers;
        numbers.reserve(recipe.numbers.size());
        for (const auto& [name, number] : recipe.numbers) {
            numbers.push_back(name + ": " + std::to_string(number));
        }
        if (!numbers.empty()) {
            print(wrapped(std::string(kIndent, ' ') + joined(numbers), kIndent));
        }
    }
    print_line();
    print(wrapped(say(msg("recipes.how")), 0));
}

class RecipesCommand : public Command {
public:
    void declare(Flags& flags) override { declare_format(flags, format_); }

    Exit run() override { return ask_and_print(RecipesRequest{}, format_, print_recipes); }

private:
    Format format_ = Format::Text;
};

const Registered<RecipesCommand> kRecipes("recipes", msg("command.recipes"), "recipes");

}  // namespace

}  // namespace dust
