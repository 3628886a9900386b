#include <gtest/gtest.h>

#include "viz/pages/chapters.hpp"
#include "viz/pages/rich_writer.hpp"

namespace dust {
namespace {
TEST(Chapters, ARuleGoesByTheFirstWordOfItsId) {
    EXPECT_EQ(chapter_of_id("build.not-in-capital"), Chapter::Production);
    EXPECT_EQ(chapter_of_id("claim.twice"), Chapter::Setup);
    EXPECT_EQ(chapter_of_id("roll.again"), Chapter::Battles);
    EXPECT_EQ(chapter_of_id("retreat.twice"), Chapter::Retreats);
    EXPECT_EQ(chapter_of_id("weather.storm"), Chapter::Sequence);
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
