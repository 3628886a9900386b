#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/workspace/loader.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

std::string flags_for_all_recipes(bool backwards) {
    std::string flags;
    for (const std::string_view name : recipe_names()) {
        flags.insert(backwards ? 0 : flags.size(), " --rules " + std::string(name));
    }
    return flags;
}

class EachRecipe : public testing::TestWithParam<std::string_view> {
protected:
    const std::string name_{GetParam()};
    const ScratchFolder folder_;
};

TEST_P(EachRecipe, HasScenariosThatLeaveNoMutantAlive) {
    // `abilities` shares the scenarios of its parts, except the one whose number it changes.
    const std::string files =
        name_ == "abilities" ? "abilities.yaml card-[mp]*.yaml card-reroll.yaml card-rout.yaml" : name_ + ".yaml";
    const Ran ran = folder_.shell("cd \"$SOURCE/scenarios/recipes/tests\" && dustcheck mutate " + files +
                                  " --only-changes --strict --rules " + name_);
    EXPECT_EQ(ran.exit, 0) << ran.out << ran.err;
}

TEST_P(EachRecipe, SurvivesAShortFuzzWithNoWarning) {
    const Ran ran = folder_.dustcheck("fuzz --players 4 --games 2 --strict --rules " + name_);
    EXPECT_EQ(ran.exit, 0) << ran.out << ran.err;
}

TEST_P(EachRecipe, IsExportedAsWrittenAndTheCopyMeansTheSame) {
    const Ran ran = folder_.shell("dustcheck export " + name_ + " > copy.yaml && dustcheck diff --strict --trials 1 " +
                                  name_ + " copy.yaml");
    EXPECT_EQ(ran.exit, 0) << ran.out << ran.err;
    EXPECT_EQ(folder_.read("copy.yaml"), read_whole(source_path("scenarios/recipes/" + name_ + ".yaml")));
}

TEST_P(EachRecipe, IsInTheCookbookWithItsNumbers) {
    const std::string page = read_whole(source_path("docs/cookbook.md"));
    EXPECT_THAT(page, testing::HasSubstr('`' + name_ + '`'));
    const SharedRules rules = DocumentLoader().ruleset_named(name_);
    for (const Definition& one : rules->definitions) {
        if (one.body.code.empty() && name_ != "abilities") {
            EXPECT_THAT(page, testing::HasSubstr('`' + one.name + "` " + std::to_string(one.number)));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Recipes, EachRecipe, testing::ValuesIn(recipe_names()), [](const auto& recipe) {
    std::string name(recipe.param);
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
});

TEST(Recipes, SurviveAShortFuzzAllTogetherInEitherOrder) {
    for (const bool backwards : {false, true}) {
        const Ran ran =
            ScratchFolder().dustcheck("fuzz --players 4 --games 2 --strict" + flags_for_all_recipes(backwards));
        EXPECT_EQ(ran.exit, 0) << ran.out << ran.err;
    }
}

TEST(Recipes, NeverReplaceWhatAnotherStates) {
    DocumentLoader loader;
    const std::vector<Definition> terms = loader.ruleset_named(std::string(kRecipeTerms))->definitions;
    std::map<std::string, std::string_view> stated_by;
    for (const std::string_view name : recipe_names()) {
        if (name == "abilities") {
            continue;
        }
        const auto states = [&](const std::string& what) {
            EXPECT_EQ(stated_by.emplace(what, name).first->second, name) << what;
        };
        const SharedRules rules = loader.ruleset_named(std::string(name));
        for (const HouseRule& rule : rules->house) {
            states(rule.id);
        }
        for (const Counter& counter : rules->counters) {
            states("counter." + counter.name);
        }
        for (const Definition& definition : rules->definitions) {
            if (std::find(terms.begin(), terms.end(), definition) == terms.end()) {
                states(definition.name);
            }
        }
    }
}

TEST(Recipes, AbilitiesGiveEveryCardOne) {
    const SharedRules rules = DocumentLoader().ruleset_named("abilities");
    std::vector<Card> cards;
    for (const Ability& ability : rules->abilities) {
        cards.insert(cards.end(), ability.cards.begin(), ability.cards.end());
    }
    EXPECT_TRUE(std::is_permutation(cards.begin(), cards.end(), rules->deck.begin(), rules->deck.end()));
}

TEST(Recipes, AreListedWithEveryTextInBothLanguages) {
    const auto listed = [](const std::string& language) {
        return nlohmann::json::parse(
                   ScratchFolder().dustcheck("recipes --format json --lang " + language).out)["recipes"]
            .flatten();
    };
    const nlohmann::json english = listed("en");
    const nlohmann::json italian = listed("it");
    EXPECT_EQ(english["/25/name"], "weighted-supremacies");
    EXPECT_EQ(english["/25/numbers/land_vp"], 4);
    for (const auto& [path, value] : english.items()) {
        if (path.ends_with("/text") || path.ends_with("/summary")) {
            EXPECT_NE(value, italian[path]) << path;
            EXPECT_EQ((value.dump() + italian[path].dump()).find('{'), std::string::npos) << path;
        }
    }
}

TEST(Recipes, GiveWayToAFileOfTheSameName) {
    const ScratchFolder folder;
    for (const char* name : {"teams", "teams.yaml", "club/weather", "recipe-terms"}) {
        folder.write(name, "ruleset: Mine\nvictory: {vp: 7}\n");
    }
    folder.write("club/beside.yaml", "ruleset: Beside\nextends: weather\n");
    folder.write("club/elsewhere.yaml", "ruleset: Elsewhere\nextends: teams\n");
    folder.write("stacking/notes.txt", "A folder is no ruleset.\n");
    for (const char* mine : {"teams", "teams.yaml", "standard --rules teams", "club/beside.yaml"}) {
        const Ran ran = folder.dustcheck(std::string("export ") + mine);
        EXPECT_THAT(ran.out, testing::AllOf(testing::HasSubstr("vp: 7"), testing::Not(testing::HasSubstr("house."))))
            << mine << ran.err;
    }
    for (const char* built_in : {"club/elsewhere.yaml", "standard --rules stacking"}) {
        const Ran ran = folder.dustcheck(std::string("export ") + built_in);
        EXPECT_THAT(ran.out, testing::AllOf(testing::HasSubstr("may_hit"), testing::Not(testing::HasSubstr("vp: 7"))))
            << built_in << ran.err;
    }
}

}  // namespace

}  // namespace dust
