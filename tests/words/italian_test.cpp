#include <gtest/gtest.h>

#include <cctype>
#include <set>
#include <sstream>

#include "tests/support/scratch_folder.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

using WordSet = std::set<std::string>;

// The words of prose. What is in quotes, braces or angle brackets is code or a user's, as are the lines of an excerpt,
// the rest of a line from "dustcheck COMMAND", keys, and words that are joined by a dot, a dash or the like.
WordSet prose_words(const std::string& text) {
    WordSet words;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        line = line.find(" | ") < 8 ? "" : line.substr(0, line.find("dustcheck "));
        std::string word;
        for (std::size_t at = 0; at <= line.size(); ++at) {
            const auto byte = static_cast<unsigned char>(at < line.size() ? line[at] : ' ');
            const std::size_t opener = std::string_view("'\"`{<[").find(static_cast<char>(byte));
            if (opener != std::string_view::npos && (word.empty() || byte != '\'')) {
                at = std::min(line.find("'\"`}>]"[opener], at + 1), line.size() - 1);
            }
            if (std::isalnum(byte) != 0 || byte > 127 ||
                std::string_view("._-/=|:").find(static_cast<char>(byte)) != std::string_view::npos) {
                word += static_cast<char>(std::tolower(byte));
                continue;
            }
            word.resize(word.size() - (word.ends_with('.') ? 1 : 0));
            if (word.size() > 1 &&
                std::all_of(word.begin(), word.end(), [](char one) { return one >= 'a' && one <= 'z'; })) {
                words.insert(word);
            }
            word.clear();
        }
    }
    return words;
}

// The words that en.po has and it.po has not.
WordSet english_words() {
    WordSet english;
    WordSet italian;
    for (const Catalogue& catalogue : catalogues()) {
        for (const CatalogueEntry& entry : catalogue.entries.subspan(1)) {
            std::string translation(entry.translation);
            // The forms of a noun and the texts of a choice are prose too, but a placeholder's name is not.
            for (std::size_t at = 0; (at = translation.find('{', at)) != std::string::npos;) {
                translation.replace(at, translation.find_first_of(":}", at) - at + 1, " ");
            }
            std::replace_if(
                translation.begin(), translation.end(),
                [](char one) { return std::string_view("/|=:").find(one) != std::string_view::npos; }, ' ');
            // The labels of the map are proper names.
            english.merge(prose_words(std::string(entry.id.starts_with("world.") ? "" : entry.english)));
            italian.merge(prose_words(catalogue.code == "it" ? translation : ""));
        }
    }
    // Players keep the names that files give them, and New York keeps its own.
    italian.insert({"red", "blue", "green", "yellow", "new"});
    std::erase_if(english, [&](const std::string& word) { return italian.contains(word); });
    return english;
}

std::string english_in(const std::string& text) {
    static const WordSet english = english_words();
    std::string found;
    for (const std::string& word : prose_words(text)) {
        found += english.contains(word) ? word + ' ' : "";
    }
    return found;
}

TEST(Italian, TheCatalogueHasNoneOfTheCommonestEnglishWords) {
    EXPECT_EQ(english_in("the and of is to with not has for that are"), "and are for has is not of that the to with ");
}

struct Use {
    std::string arguments;
    int exit = 0;
    std::string then{};  // prints the prose to be checked, where that is not just the output
};

const std::string kComments = "grep -o '#.*' out";
const std::string kBeforeExample = "sed '/^scenario:/,$d' out";
const std::string kTexts = "| sed 's/<title>[^<]*//g; s/&#45;/-/g; s/<[^>]*>/\\n/g'";
const std::string kPageTexts =
    "| tr -d '\\n' | sed -E 's/<style.*<\\/style>//; s/<script.*<\\/script>//; s/<(code|pre)[^>]*>[^<]*//g' " + kTexts;

const std::vector<Use> kUses{
    {"--help", 0, "cut -c 15- out"},
    {"rnu", 2},
    {"run", 2},
    {"run --jobs", 2},
    {"run c --jobs x", 2},
    {"run c --frmat", 2},
    {"run assente.yaml", 2},
    {"run c --trace --coverage -vv"},
    {"run c --tag nessuna", 2},
    {"run c --format junit"},
    {"check c errori.yaml --strict", 2},
    {"run fallisce.yaml --trace", 1},
    {"run fallisce.yaml --update", 1},
    {"run errori.yaml", 2},
    {"legal c/early-capital.yaml --step 0 -v", 0, kComments},
    {"legal c/early-capital.yaml --step 1", 0, kComments},
    {"legal c/no-early-bombers.yaml --step 0", 0, kComments},
    {"legal c/early-capital.yaml --why 'attack: {from: alps, to: tunis}'", 1},
    {"legal fallisce.yaml --name uno", 1},
    {"readings c/early-capital.yaml -v"},
    {"readings fallisce.yaml --name uno"},
    {"fuzz --games 2 --coverage -v"},
    {"fuzz --games 2 --holds 'round < 2'", 1, "cat out; grep -E '^(scenario|note)|text:' counterexample.yaml"},
    {"fuzz --holds 'round >'", 2},
    {"explore c/early-capital.yaml --step 1 --until battle --holds 'round > 0' -v"},
    {"explore c/early-capital.yaml --step 0 --max-states 2 --actions move,attack --find false", 1},
    {"explore c/early-capital.yaml --step 1 --find 'outcome == \"captured\"'", 0,
     "cat out; grep -E '^note' witness.yaml"},
    {"diff standard c/house-rules.yaml c --out w.yaml -v", 1},
    {"mutate c --rules c/house-rules.yaml --shard 1/12 -v", 1},
    {"odds --attack tank=9,mech=9 --defend tank=2 --capital --centre -v"},
    {"odds --table tank --size 2"},
    {"odds --attack tank=3,mech=1 --defend tank=3 --retreats --worth 6"},
    {"odds c/early-capital.yaml --step 0 --attacks", 0, "grep -v attack: out"},
    {"explore c/early-capital.yaml --step 0 --focus alps --depth 1"},
    {"odds --attack sub=1 --defend tank=1", 2},
    {"simulate --games 4 --against c/house-rules.yaml --max-rounds 3 -v"},
    {"rules -v"},
    {"explain inv.ceasefire -v", 0, kBeforeExample},
    {"explain attack.capital-lock", 0, kBeforeExample},
    {"export world", 0, kComments},
    {"export mondo", 2},
    {"init c", 2},
    {"init d", 0, "grep -h '^#' d/*.yaml"},
    {"manual", 0, "grep -Ev '^(\\.SS|\\\\fB)' out | sed 's/\\\\(aq/`/g; s/\\\\-/-/g'"},
    {"draw map c/early-capital.yaml --step 3 -o f.svg -v", 0, "cat f.svg" + kTexts},
    {"draw steps c/no-early-bombers.yaml -o s", 0, "cat s/*.svg" + kTexts},
    {"draw phases -o f.svg", 0, "cat f.svg" + kTexts},
    {"draw battle --kind naval -o f.svg", 0, "cat f.svg" + kTexts},
    {"draw battle --attack tank=2 --defend tank=1 -o f.svg", 0, "cat f.svg" + kTexts},
    {"draw map --plain -o f.svg", 0, "cat f.svg" + kTexts},
    {"draw map c/early-capital.yaml --step 3 --pair -o f.svg", 0, "cat f.svg" + kTexts},
    {"aid --rules conquest -o a.html", 0, "cat a.html" + kPageTexts},
    {"rulebook --for players --rules highlands -o p", 0, "cat p/rulebook.html p/figures/*" + kPageTexts},
    {"import \"$SOURCE/scenarios/boards/links.csv\" -o m.yaml"},
    {"figures c/map.yaml"},
    {"report c fallisce.yaml -o r.html", 1, "cat r.html" + kPageTexts},
    {"rulebook c -o b --rules c/house-rules.yaml", 0, "cat b/rulebook.html" + kPageTexts}};

TEST(Italian, NoCommandLeavesEnglish) {
    const ScratchFolder folder;
    ASSERT_EQ(folder.dustcheck("init c --lang it").exit, 0);
    const std::string start =
        "map: c/map.yaml\ngiven: {phase: combat, round: 2, board: {alps: {owner: red, tank: 2}, rome: {owner: blue, "
        "tank: 1}}}\n";
    folder.write("fallisce.yaml", "scenario: uno\n" + start +
                                      "steps: [{attack: {from: alps, to: rome}}]\n---\nscenario: due\n" + start +
                                      "expect: {round: 3, that: round > 5}\n---\nscenario: tre\n" + start +
                                      "steps: [{end: combat, illegal: attack.truce}]\n");
    folder.write(
        "errori.yaml",
        "scenario: uno\nmap: {land: [a, b, c], links: {a: [b]}}\ngivn: 3\nplayers: 1\nsteps: [{atack: x}, {move: "
        "3}]\n---\nruleset: r\nunits: {tank: {cost: molto}}\nforbid: [{id: x, when: 'a ='}]\n---\nland: [a, a\n");
    for (const Use& use : kUses) {
        const Ran ran = folder.dustcheck(use.arguments + " --lang it");
        EXPECT_EQ(ran.exit, use.exit) << use.arguments << '\n' << ran.err;
        folder.write("out", ran.out);
        const std::string text = ran.err + (use.then.empty() ? ran.out : folder.shell(use.then).out);
        EXPECT_EQ(english_in(text), "") << use.arguments;
        EXPECT_FALSE(text.empty()) << use.arguments;
    }
    EXPECT_NE(english_in(folder.dustcheck("run c --trace").out), "");
}

}  // namespace

}  // namespace dust
