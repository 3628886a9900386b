#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"
#include "words/language.hpp"
#include "words/pattern.hpp"

namespace dust {
namespace {

using testing::HasSubstr;

TEST(Language, WritesNumbersAndListsInItsOwnWay) {
    const Language italian = *Language::called("IT");
    const Message numbers = and_list({{Grouped{-1234567}}, {Decimal{0.5, 2, true}}, {Percent{0.125}}});
    EXPECT_EQ(Language()(numbers), "-1,234,567, +0.50 and 12.5%");
    EXPECT_EQ(italian(numbers), "-1.234.567, +0,50 e 12,5%");
    EXPECT_FALSE(Language::called("tlh"));
}

TEST(Language, NeverExpandsUsersText) {
    EXPECT_EQ(Language()(msg("odds.against", {{"attackers", "{defenders}"}, {"defenders", "{0|%s"}})),
              "{defenders} against {0|%s");
}

TEST(Language, AMissingEntryOrArgumentIsOurFault) {
    EXPECT_THROW(Language()(msg("no.such-entry")), std::logic_error);
    EXPECT_THROW(Language()(msg("odds.against")), std::logic_error);
}

TEST(Patterns, NameTheirPlaceholdersWithinChoicesAndLeaveYamlAlone) {
    EXPECT_THAT(placeholders_in("{a:0={b:x/y}|{c}} as in {tank: 2} {a}"), testing::ElementsAre("a", "b", "c"));
}

TEST(ANewLanguage, IsOneFileWithItsOwnPluralsAndEnglishForTheRest) {
    const ScratchFolder folder;
    const std::string program = binary_path("tests/dustcheck_trilingual");
    const Ran odds = folder.shell('"' + program + "\" odds --attack tank=5 --defend tank=2 --lang xx");
    EXPECT_EQ(odds.exit, 0) << odds.err;
    for (const char* text : {"2 zogi kontra 5 zogów\n", "  1 zog ", "·", "\nOutcome\n", "The attacker loses"}) {
        EXPECT_THAT(odds.out, HasSubstr(text));
    }
    EXPECT_THAT(folder.shell('"' + program + "\" draw phases --lang xx").out, HasSubstr("Zogzogzog"));
    EXPECT_THAT(folder.shell('"' + program + "\" run --help").out, HasSubstr("--lang en|it|xx"));
    EXPECT_EQ(folder.dustcheck("draw phases --lang xx").exit, 2);
}

TEST(TheLanguage, IsNeverTakenFromTheLocale) {
    const ScratchFolder folder;
    const Ran plain = folder.dustcheck("rules");
    EXPECT_EQ(folder.shell("LANG=it_IT.UTF-8 LC_ALL=it_IT.UTF-8 LANGUAGE=it dustcheck rules").out, plain.out);
    EXPECT_NE(folder.dustcheck("--lang=it rules").out, plain.out);
}

}  // namespace

}  // namespace dust
