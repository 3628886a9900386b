#include <gtest/gtest.h>

#include <set>

#include "dsl/built_in/built_ins.hpp"
#include "tests/support/scenarios.hpp"
#include "viz/pages/chapters.hpp"
#include "viz/pages/report.hpp"
#include "viz/pages/rich_writer.hpp"
#include "viz/pages/rulebook.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Suite suite_of(const std::string& yaml) {
    DocumentLoader loader;
    return run_suite({source_of(yaml)}, loader, {.keep_traces = true, .replay = {.keep_frames = true}});
}

constexpr const char* kOneMove = R"(
scenario: one move
map: {land: [a, b], links: {a: [b]}}
given: {phase: movement, board: {a: {owner: red, tank: 2}}}
steps: [move: {from: a, to: b, units: {tank: 1}}])";

TEST(Chapters, EachRuleIsInOne) {
    std::multiset<Rule> placed;
    for (const Chapter chapter : kChapters) {
        const std::vector<Rule> rules = rules_in(chapter, *standard_rules());
        placed.insert(rules.begin(), rules.end());
    }
    for (const RuleInfo& rule : catalogue()) {
        EXPECT_EQ(placed.count(rule.rule), 1U) << rule.id;
    }
}

TEST(Chapters, ARuleGoesByTheFirstWordOfItsId) {
    EXPECT_EQ(chapter_of_id("build.not-in-capital"), Chapter::Production);
    EXPECT_EQ(chapter_of_id("claim.twice"), Chapter::Setup);
    EXPECT_EQ(chapter_of_id("roll.again"), Chapter::Battles);
    EXPECT_EQ(chapter_of_id("retreat.twice"), Chapter::Retreats);
    EXPECT_EQ(chapter_of_id("weather.storm"), Chapter::Sequence);
}

TEST(Rulebook, ItsProgressRisesToTheTotal) {
    const Suite suite = suite_of(kOneMove);
    std::int64_t last = 0;
    std::int64_t whole = 0;
    const Progress progress = [&](std::int64_t done, std::int64_t total) {
        EXPECT_TRUE(done == last || done == last + 1);
        last = done;
        whole = total;
    };
    const Rulebook book = make_rulebook(standard_rules(), choose_examples(suite, *standard_rules()),
                                        {.figures = FigureType::Dot, .progress = progress});
    EXPECT_EQ(book.examples, 1);
    EXPECT_GT(whole, 10);
    EXPECT_EQ(last, whole);
    EXPECT_TRUE(book.warnings.empty());
}

TEST(Rulebook, ItCanBeCancelledAmongTheOdds) {
    struct Cancelled {};
    int calls_in_last_chapter = 0;
    const Progress progress = [&](std::int64_t done, std::int64_t total) {
        if (done == total - 1 && ++calls_in_last_chapter == 20) {
            throw Cancelled{};
        }
    };
    EXPECT_THROW(make_rulebook(standard_rules(), choose_examples({}, *standard_rules()),
                               {.figures = FigureType::Dot, .progress = progress}),
                 Cancelled);
}

TEST(Rulebook, OddsThatCannotBeWorkedOutAreAWarning) {
    const SharedRules rules = rules_of("adjust: [{id: house.odd, text: Odd., value: dice, add: 'battle.luck'}]");
    const Rulebook book = make_rulebook(rules, choose_examples({}, *rules), {.figures = FigureType::Dot});
    ASSERT_EQ(book.warnings.size(), 1U);
    EXPECT_EQ(book.warnings[0].code(), "book.lacks-odds");
    EXPECT_EQ(book.warnings[0].severity, Severity::Warning);
    EXPECT_EQ(book.warnings[0].location.range.line, 1);
}

TEST(Report, FailuresAndErrorsAreInItsLanguage) {
    const Language italian = *Language::called("it");
    const Suite suite = suite_of(std::string(kOneMove) + "\nexpect: {round: 9}\n---\nscenario: bad\nsteps: 3");
    ASSERT_TRUE(suite.results.at(0).failure && !suite.results.at(1).errors.empty());
    const std::string page = report_page(suite, *standard_rules(), {.language = italian});
    for (const Message& message : {suite.results[0].failure->headline(), suite.results[1].errors[0].message}) {
        EXPECT_NE(page.find(xml_escaped(italian(message))), std::string::npos) << italian(message);
    }
}

TEST(RichWriter, OnlyThePartsOfAMessageHaveMarkup) {
    RichWriter write{Language()};
    const RichText text = write(and_list({verbatim("<b>\xFF"
                                                   "7\xFF"),
                                          write.code("a<b")}));
    EXPECT_EQ(text.html, "&lt;b&gt;7 and <code>a&lt;b</code>");
}

}  // namespace

}  // namespace dust
