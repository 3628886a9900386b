#include <gtest/gtest.h>

#include <map>
#include <set>

#include "dsl/built_in/embedded.hpp"
#include "engine/state_fields.hpp"
#include "engine/verbs.hpp"
#include "tests/support/scratch_folder.hpp"
#include "words/catalogue.hpp"
#include "words/language.hpp"
#include "words/pattern.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

std::string all_source() {
    std::string text;
    for (const char* folder : {"engine", "words", "dsl", "checkers", "viz", "import", "app"}) {
        for (const std::string& path : source_files(folder)) {
            text += read_whole(source_path(path));
        }
    }
    return text;
}

// What stands between the brackets of each call, by the first string in it.
std::multimap<std::string, std::string> calls_of(const std::string& source, const std::string& opening) {
    std::multimap<std::string, std::string> calls;
    for (std::size_t at = source.find(opening); at != std::string::npos; at = source.find(opening, at + 1)) {
        const std::size_t start = at + opening.size();
        std::size_t end = start;
        for (int depth = 1; depth > 0; ++end) {
            depth += source[end] == '(' ? 1 : source[end] == ')' ? -1 : 0;
        }
        const std::string call = source.substr(start, end - start);
        const std::size_t quote = call.find('"');
        const bool literal = opening != "msg(" || quote == call.find_first_not_of(" \n");
        if (quote != std::string::npos && literal) {
            calls.emplace(call.substr(quote + 1, call.find('"', quote + 1) - quote - 1), call);
        }
    }
    return calls;
}

TEST(Catalogues, HaveEachMessageOfTheSourceAndUseOnlyItsArguments) {
    const std::string source = all_source();
    for (const auto& [opening, before, after] :
         {std::tuple("msg(", "{\"", "\","), std::tuple("DUST_REMARK(", " ", ";")}) {
        const auto calls = calls_of(source, opening);
        EXPECT_GT(calls.size(), 50U) << opening;
        for (const auto& [id, call] : calls) {
            EXPECT_FALSE(english_pattern(id).empty()) << "en.po lacks " << id;
        }
        for (const Catalogue& catalogue : catalogues()) {
            for (const CatalogueEntry& entry : catalogue.entries) {
                const std::string text = std::string(entry.english) + std::string(entry.translation);
                for (auto [call, end] = calls.equal_range(std::string(entry.id)); call != end; ++call) {
                    for (const std::string_view name : placeholders_in(text)) {
                        EXPECT_NE(call->second.find(before + std::string(name) + after), std::string::npos)
                            << catalogue.code << ".po: " << entry.id << " is given no " << name;
                    }
                }
            }
        }
    }
}

TEST(Catalogues, HaveNoEntryThatNothingUses) {
    const std::string source = all_source();
    std::set<std::string_view> strings;
    for (std::size_t at = 0, end = 0; (end = source.find('"', at)) != std::string::npos; at = end + 1) {
        strings.insert(std::string_view(source).substr(at, end - at));
    }
    // A group of entries is named by its start, with or without the dot, or in TypeScript by a template.
    for (const CatalogueEntry& entry : catalogues().front().entries.subspan(1)) {
        const std::string_view id = entry.id;
        EXPECT_TRUE(strings.contains(id) || strings.contains(id.substr(0, id.rfind('.'))) ||
                    strings.contains(id.substr(0, id.find('.'))) || strings.contains(id.substr(0, id.find('.') + 1)) ||
                    source.find('`' + std::string(id.substr(0, id.rfind('.'))) + ".${") != std::string::npos)
            << id;
    }
}

TEST(Catalogues, ThatShipAreWholeAndTranslateTodaysEnglish) {
    for (const Catalogue& catalogue : catalogues()) {
        EXPECT_EQ(catalogue.entries.size(), catalogues().front().entries.size()) << catalogue.code;
        for (const CatalogueEntry& entry : catalogue.entries.subspan(1)) {
            EXPECT_EQ(entry.english, english_pattern(entry.id)) << catalogue.code << ".po: " << entry.id;
            EXPECT_EQ(entry.translation.empty(), catalogue.code == "en") << catalogue.code << ".po: " << entry.id;
        }
    }
}

TEST(Catalogues, DescribeEachVerbAndField) {
    for (const std::string_view verb : kWords<Verb>) {
        EXPECT_FALSE(english_pattern("action." + std::string(verb)).empty()) << verb;
        EXPECT_FALSE(english_pattern("verb." + std::string(verb)).empty()) << verb;
    }
    for (const StateField& field : state_fields()) {
        EXPECT_FALSE(english_pattern("field." + std::string(field.key)).empty()) << field.key;
    }
}

TEST(Catalogues, QuoteTheStarterFilesExactly) {
    std::string starter;
    for (const EmbeddedFile& file : embedded_files()) {
        starter += file.path.starts_with("starter/") ? file.text : "";
    }
    ASSERT_FALSE(entries_in("starter").empty());
    for (const Message& sentence : entries_in("starter")) {
        EXPECT_NE(starter.find(Language()(sentence) + '\n'), std::string::npos) << sentence.id();
    }
}

}  // namespace

}  // namespace dust
