#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

using Names = std::vector<std::string>;

// Calls `visit` with each file of a folder, by its path in the project, and each of its lines.
template <class Visit>
void for_each_line(const std::string& folder, Visit visit) {
    int lines = 0;
    for (const std::string& path : source_files(folder)) {
        std::ifstream file(source_path(path));
        for (std::string line; path.ends_with("pp") && std::getline(file, line); ++lines) {
            visit(path, line);
        }
    }
    EXPECT_GT(lines, 0) << folder;
}

// The same for each header that it includes. Another project's header keeps its opening bracket.
template <class Visit>
void for_each_include(const std::string& folder, Visit visit) {
    for_each_line(folder, [&](const std::string& file, const std::string& line) {
        if (line.starts_with("#include ")) {
            const std::size_t start = line.find_first_of("<\"");
            const std::string header = line.substr(start, line.find_first_of(">\"", start + 1) - start);
            visit(file, header.substr(header.starts_with('"') ? 1 : 0));
        }
    });
}

bool starts_with_any(const std::string& text, const Names& starts) {
    return std::any_of(starts.begin(), starts.end(), [&](const std::string& start) { return text.starts_with(start); });
}

void expect_only(const std::string& folder, const Names& allowed) {
    for_each_include(folder, [&](const std::string& file, const std::string& header) {
        EXPECT_TRUE(header.starts_with('<') || header.starts_with(folder + '/') || starts_with_any(header, allowed))
            << file << " includes " << header;
    });
}

// Each subfolder may include only those before it, and none may be left out of the list.
void expect_order(const std::string& folder, const Names& subfolders) {
    const auto rank = [&](const std::string& path) {
        const std::string rest = path.substr(folder.size() + 1);
        const auto found = std::find(subfolders.begin(), subfolders.end(), rest.substr(0, rest.find('/')));
        EXPECT_TRUE(found != subfolders.end() || rest.find('/') == std::string::npos) << path;
        return found == subfolders.end() ? -1 : found - subfolders.begin();
    };
    for_each_include(folder, [&](const std::string& file, const std::string& header) {
        EXPECT_TRUE(!header.starts_with(folder + '/') || rank(header) <= rank(file)) << file << " includes " << header;
    });
}

const Names kAllCode{"engine", "words", "dsl", "checkers", "viz", "import", "app"};

TEST(Layers, AFolderIncludesOnlyThoseBelowIt) {
    Names below;
    for (const std::string layer : {"engine", "words", "dsl", "checkers", "viz", "import", "app/requests"}) {
        expect_only(layer, below);
        below.push_back(layer + '/');
    }
}

TEST(Layers, SoDoesASubfolder) {
    expect_order("dsl", {"source", "yaml", "values", "lua", "model", "read", "built_in", "write", "edit", "schema",
                         "workspace"});
    expect_order("checkers",
                 {"invariants", "replay", "readings", "sample", "explore", "odds", "fuzz", "compare", "simulate"});
    expect_order("viz", {"draw", "map", "diagrams", "pages"});
}

TEST(Layers, AFrontEndKnowsOnlyRequestsAndWords) {
    for (const std::string front_end : {"app/cli", "app/api", "app/web"}) {
        // `serve` is the program's way to the server.
        expect_only(front_end, {"app/requests/", "words/", "dustcheck/", "app/web/server/server.hpp"});
        for_each_include(front_end, [](const std::string& file, const std::string& header) {
            EXPECT_FALSE(header.starts_with("app/requests/support/")) << file;
        });
    }
}

TEST(Layers, TheRulesArePrivateToTheEngine) {
    for (const std::string& folder : kAllCode) {
        for_each_include(folder, [&](const std::string& file, const std::string& header) {
            EXPECT_TRUE(folder == "engine" || !header.starts_with("engine/rules/")) << file;
        });
    }
}

TEST(Layers, EachLibraryStaysWhereItsJobIs) {
    const std::map<std::string, Names> homes{{"<yaml-cpp/", {"dsl/"}},
                                             {"<lua.h", {"dsl/lua/"}},
                                             {"<nlohmann/", {"dsl/write/", "app/web/", "viz/draw/browser/"}},
                                             {"<httplib", {"app/web/server/"}},
                                             {"<CLI/", {"app/cli/"}},
                                             {"<spdlog/", {"dsl/workspace/log", "app/cli/"}},
                                             {"<rapidcheck", {"checkers/fuzz/", "app/api/include/"}},
                                             {"<csv.h", {"import/"}},
                                             {"<pugixml", {"import/"}},
                                             {"<cmark", {"viz/pages/"}},
                                             {"<stb_", {"viz/draw/"}},
                                             {"<fontconfig/", {"viz/draw/"}},
                                             {"<gvc", {"viz/draw/"}},
                                             {"<graphviz/", {"viz/draw/"}}};
    for (const std::string& folder : kAllCode) {
        for_each_include(folder, [&](const std::string& file, const std::string& header) {
            for (const auto& [library, home] : homes) {
                EXPECT_TRUE(!header.starts_with(library) || starts_with_any(file, home))
                    << file << " includes " << header;
            }
        });
    }
}

TEST(Layers, OnlyAFrontEndPrintsOrEndsTheProcess) {
    for (const char* folder : {"engine", "words", "dsl", "checkers", "viz", "import", "app/requests"}) {
        for_each_line(folder, [](const std::string& file, const std::string& line) {
            for (const char* call : {" _exit(", "::_exit(", "std::exit(", "std::signal(", "std::cout", "std::cerr",
                                     "stdout", "stderr", "std::getenv("}) {
                EXPECT_EQ(line.find(call), std::string::npos) << file << ": " << line;
            }
        });
    }
}

TEST(Layers, TheEngineHasNoInputOutputChanceOrLibraryButFmt) {
    const std::set<std::string> impure{"<iostream", "<fstream", "<cstdio", "<filesystem", "<random", "<chrono"};
    for_each_include("engine", [&](const std::string& file, const std::string& header) {
        const bool standard = header.starts_with('<') && header.find('.') == std::string::npos;
        EXPECT_TRUE(standard ? !impure.contains(header) : starts_with_any(header, {"engine/", "<fmt/", "<emmintrin.h"}))
            << file << " includes " << header;
    });
}

TEST(Layers, TheInvariantsAskTheEngineNothingThatTheyCouldRecount) {
    for_each_line("checkers/invariants", [](const std::string& file, const std::string& line) {
        EXPECT_EQ(line.find("engine/queries.hpp"), std::string::npos) << file;
        EXPECT_EQ(line.find("validate("), std::string::npos) << file;
    });
}

}  // namespace

}  // namespace dust
