#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

// Calls `visit` with each file of a folder and each header that it includes, with its quote or bracket.
template <class Visit>
void for_each_include(const std::string& folder, Visit visit) {
    int includes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
        std::ifstream file(entry.path());
        for (std::string line; entry.path().extension().string().ends_with("pp") && std::getline(file, line);) {
            if (line.starts_with("#include ")) {
                visit(entry.path().string(), line.substr(line.find(' ') + 1));
                ++includes;
            }
        }
    }
    EXPECT_GT(includes, 0) << folder;
}

TEST(Layers, AFolderIncludesOnlyThoseBelowIt) {
    const std::vector<std::string> layers{"engine", "words", "dsl", "checkers", "viz", "app"};
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        for_each_include(*layer, [&](const std::string& file, const std::string& header) {
            const std::string folder = header.substr(1, header.find('/') - 1);
            EXPECT_TRUE(std::find(layer + 1, layers.end(), folder) == layers.end() && folder != "tests" &&
                        folder != "..")
                << file << " includes " << header;
        });
    }
}

TEST(Layers, TheEngineHasNoInputOutputChanceOrLibraryButFmt) {
    const std::set<std::string> impure{"<iostream>", "<fstream>", "<cstdio>", "<filesystem>", "<random>", "<chrono>"};
    for_each_include("engine", [&](const std::string& file, const std::string& header) {
        const bool standard = header.starts_with('<') && header.find('.') == std::string::npos;
        EXPECT_TRUE(standard ? !impure.contains(header)
                             : header.starts_with("\"engine/") || header.starts_with("<fmt/"))
            << file << " includes " << header;
    });
}

TEST(Layers, TheInvariantsUseNoneOfTheEnginesRules) {
    for_each_include("checkers/invariants", [](const std::string& file, const std::string& header) {
        EXPECT_TRUE(!header.starts_with("\"engine/rules/") || header == "\"engine/rules/house_rules.hpp\"") << file;
        EXPECT_EQ(read_whole(file).find("validate("), std::string::npos) << file;
    });
}

}  // namespace
}  // namespace dust
