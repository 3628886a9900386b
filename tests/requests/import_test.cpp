#include <gmock/gmock.h>

#include "app/requests/import_map.hpp"
#include "dsl/workspace/loader.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using NamedFiles = std::map<std::string, std::string>;

struct Imported {
    Map map;
    std::vector<std::string> codes;  // of the errors, then the warnings
    std::string messages;
};

Imported imported(const NamedFiles& files, std::vector<std::string> paths = {}) {
    const auto memory = std::make_shared<MemoryFiles>(files);
    for (const auto& [path, text] : paths.empty() ? files : NamedFiles()) {
        paths.push_back(path);
    }
    const Answer<ImportedMap> answer = ask(ImportRequest{paths, "out.yaml"}, {.files = memory});
    Imported result{answer.report ? *DocumentLoader(Workspace(memory)).map_named("out.yaml") : Map{}, {}, {}};
    for (const auto* list : {&answer.errors, &answer.warnings}) {
        for (const Diagnostic& diagnostic : *list) {
            result.codes.push_back(diagnostic.code());
            result.messages += report(diagnostic, {});
        }
    }
    return result;
}

const std::string kAreaTable =
    "name,terrain,capital,vk,groups,x,y\nRome,land,yes,,,1,2\nAlps,land,,x,\"hills, north\",1.5,4\nLyon,,,,north,0,4\n"
    "Gulf,sea,,,,0,-1\n";

TEST(Import, EveryLayoutOfLinksGivesTheSameMap) {
    const Map map =
        imported({{"a.csv", kAreaTable}, {"b.csv", "from,to\nRome,Alps\nAlps,Lyon\nGulf,Rome\nLyon,Gulf\n"}}).map;
    ASSERT_EQ(map.size(), 4);
    EXPECT_EQ(map.sea.nth(0), 3);
    EXPECT_EQ(map.capitals.nth(0), 0);
    EXPECT_EQ(map.vk.nth(0), 1);
    EXPECT_EQ(map.groups.at(1).areas.size(), 2);
    EXPECT_EQ(map.areas[1].position, (Point{1.5, 4}));
    EXPECT_EQ(map.links(0).size(), 2);
    for (const char* links :
         {"Rome\tAlps\r\nAlps\tLyon\r\nGulf\tRome\r\nlyon \t GULF\r\n",
          "Area,Neighbours\nRome,\"Alps, Gulf\"\nAlps,Rome; Lyon\nLyon,Alps,Gulf\nGulf,\"Rome\nLyon\"\n",
          "Neighbours;Area\nAlps, Gulf;Rome\nRome, Lyon;Alps\nAlps, Gulf;Lyon\nRome, Lyon;Gulf\n",
          "\xEF\xBB\xBFMy map;;;;\n;;;;\n;Rome;Alps;Lyon;Gulf\nRome;-;x;;x\nAlps;1;0;1;0\nLyon;;X;;x\nGulf;x;;x;\n",
          "sep=|\nda|a\nRome|Alps\nAlps|Lyon\nGulf|Rome\nLyon|Gulf",
          "graph { Rome -- Alps -- Lyon -- Gulf -- Rome }"}) {
        const Imported other = imported({{"b.csv", kAreaTable}, {"a.txt", links}});
        EXPECT_EQ(other.map, map) << links;
        EXPECT_EQ(other.messages, "") << links;
    }
}

TEST(Import, ReportsWhatIsDoubtfulAtItsPlace) {
    const auto with_areas = [](const std::string& links) {
        return imported({{"a.csv", kAreaTable}, {"b.csv", links}});
    };
    EXPECT_THAT(with_areas("name,borders\nRome,Alps,Gulf\nAlps,Rome,Lyon\nLyon,Alps\nGulf\n").messages,
                HasSubstr("b.csv:2:11: warning: the link from 'Rome' to 'Gulf' is listed one way only"));
    EXPECT_THAT(with_areas("from,to\nRome,Alps\nAlps,Lyon\nLyon,Gulf\nGulf,Roma\n").messages,
                HasSubstr("b.csv:5:6: warning: 'Roma' is nearly 'Rome'"));
    EXPECT_THAT(with_areas("from,to,cost\nRome,Alps,1\nAlps,Lyon,1\nLyon,Gulf,2\nGulf,Gulf,1\n4 links\n").codes,
                ElementsAre("import.column-left-out", "import.self-link", "import.row-left-out"));
    EXPECT_EQ(imported({{"a.csv", "Zone 1,Zone 2\nZone 2,Zone A\nZone A,Zone B\n"}}).messages, "");
}

TEST(Import, RefusesWhatItWouldHaveToGuess) {
    const NamedFiles refusals{{"name,terrain\nRome,swamp\n", "a.csv:2:6"},
                              {"name;x;y\nRome;1.250;3\n", "fraction or thousands"},
                              {"name,capital\nRome,perhaps\n", "'perhaps'"},
                              {"name,vk\nRome,x\nrome,\n", "a.csv:3:1"},
                              {"a,b\nb,\"c\nc,d\n", "a.csv:2:3"},
                              {"x,x,,Rome\nx,,x,Alps\n", "grid"},
                              {"graph {\n a -- b\n a -- -- c\n}", "a.csv:3:1"},
                              {"<?xml version='1.0'?>\n<game><map></game>", "a.csv:2:"},
                              {"", "no rows"}};
    for (const auto& [text, complaint] : refusals) {
        const Imported result = imported({{"a.csv", text}});
        EXPECT_THAT(result.messages, HasSubstr(complaint)) << text;
        EXPECT_EQ(result.map.size(), 0) << text;
    }
    EXPECT_EQ(imported({{"a.csv", "name;x;y\nRome;1.250,5;−3,5\n"}}).map.areas.at(0).position, (Point{1250.5, -3.5}));
}

TEST(Import, NamesStayText) {
    const std::vector<std::string> names{"a: b",     "[x]", "#1",   "it's", "yes", "*a",
                                         "<b>&amp;", "12",  "a, b", "- c",  "é\\n"};
    std::string table = "name,terrain\n";
    for (int round = 0; round < 4; ++round) {
        for (const std::string& name : names) {
            table += '"' + name + std::string(round, '!') + "\",land\n";
        }
    }
    const Map map = imported({{"a.csv", table + "None,land\n"}}).map;
    ASSERT_EQ(map.size(), 4 * std::ssize(names) + 1);
    for (std::size_t i = 0; i < 4 * names.size(); ++i) {
        EXPECT_EQ(map.areas[i].name, names[i % names.size()] + std::string(i / names.size(), '!'));
    }
    EXPECT_EQ(map.areas.back().label, "None");
}

TEST(Import, ATripleAMapKeepsItsPlacesAndExpandsNoEntity) {
    const Imported result =
        imported({{"t/map/games/g.xml", R"(<!DOCTYPE game [<!ENTITY e SYSTEM "secret">]><game><info name="T &e;"/><map>
<territory name="Bay" water="true"/><territory name="Hill"/><connection t1="Bay" t2="Hill"/></map><attachmentList>
<attachment attachTo="Hill"><option name="capital" value="Reds"/></attachment></attachmentList></game>)"},
                  {"t/map/centers.txt", "Hill  (5,6)\nBay  (15,6)\nGone  (1,1)\n"},
                  {"t/map/polygons.txt", "Hill  <  (0,0) (5,0) (10,0) (10,10) (0,10) >  < (20,0) (30,0) (25,9) >\n"},
                  {"t/map/games/secret", "hidden"}},
                 {"t"});
    ASSERT_EQ(result.map.size(), 2);
    EXPECT_EQ(result.map.name, "T &e;");
    EXPECT_TRUE(result.map.capitals.contains(0) && result.map.links(0).contains(1));
    EXPECT_EQ(result.map.areas[0].position, (Point{5, -6}));
    ASSERT_EQ(result.map.areas[0].outlines.size(), 2U);
    EXPECT_EQ(result.map.areas[0].outlines[0], (Outline{{0, 0}, {10, 0}, {10, -10}, {0, -10}}));
    EXPECT_THAT(result.codes, ElementsAre("import.row-left-out"));
}

TEST(Import, NumberedAreasAreNoHeader) {
    EXPECT_EQ(imported({{"a.csv", "Area 1,Area 2\nArea 1,Area 3\nArea 2,Area 3\nArea 3,Area 4\n"}}).map.size(), 4);
    EXPECT_EQ(imported({{"a.csv", "Zone 1,Zone 2\nZone 2,Zone 3\n"}}).map.size(), 3);
    EXPECT_EQ(imported({{"a.csv", "Area 1,Area 2\nRome,Alps\nAlps,Lyon\n"}}).map.size(), 3);
}

TEST(Import, ANameInCurlyQuotesOpensAgain) {
    EXPECT_EQ(imported({{"a.csv", "from,to\n“Rome”,Alps\n"}}).map.size(), 2);
}

TEST(Import, NeverWritesOverASpreadsheet) {
    const ScratchFolder folder;
    folder.write("links.csv", "a,b\n");
    EXPECT_EQ(folder.dustcheck("import links.csv -o areas.csv").exit, 2);
    EXPECT_FALSE(folder.has("areas.csv"));
}

TEST(Import, ReadsBackAPlainDrawing) {
    const std::string drawn = ScratchFolder().dustcheck("draw map --plain").out;
    const Map map = imported({{"w.dot", drawn + "graph { other }"}}).map;
    const Map& world = *world_map();
    ASSERT_EQ(map.size(), world.size());
    EXPECT_TRUE(map.sea == world.sea && map.capitals == world.capitals && map.vk == world.vk);
    for (AreaId area = 0; area < map.size(); ++area) {
        EXPECT_EQ(map.links(area), world.links(area));
        EXPECT_EQ(map.areas[area].label, world.areas[area].label);
    }
    EXPECT_EQ(imported({{"g.gv", "graph { subgraph cluster_hills { a } a -- b }"}}).map.groups.at(0).name, "hills");
}

}  // namespace
}  // namespace dust
