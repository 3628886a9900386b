#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <span>
#include <sstream>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

std::vector<std::string> lines_in(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return lines;
}

std::vector<std::string> doc_pages() {
    std::vector<std::string> pages{"README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") {
            pages.push_back("docs/" + entry.path().filename().string());
        }
    }
    std::sort(pages.begin(), pages.end());
    return pages;
}

// "..." stands for any part of a line.
bool line_matches(std::string_view shown, std::string_view line) {
    const std::size_t gap = shown.find("...");
    if (gap == std::string_view::npos || !line.starts_with(shown.substr(0, gap))) {
        return shown == line;
    }
    for (std::size_t rest = gap; rest <= line.size(); ++rest) {
        if (line_matches(shown.substr(gap + 3), line.substr(rest))) {
            return true;
        }
    }
    return false;
}

// A line "..." stands for any number of lines, and nothing else may be left out.
bool lines_match(std::span<const std::string> shown, std::span<const std::string> output) {
    if (shown.empty()) {
        return output.empty();
    }
    if (shown.front() != "...") {
        return !output.empty() && line_matches(shown.front(), output.front()) &&
               lines_match(shown.subspan(1), output.subspan(1));
    }
    for (std::size_t skipped = 0; skipped <= output.size(); ++skipped) {
        if (lines_match(shown.subspan(1), output.subspan(skipped))) {
            return true;
        }
    }
    return false;
}

// 0, unless the command ends with a comment such as "# exits 1".
int stated_exit(const std::string& command) {
    constexpr std::string_view kComment = " # exits ";
    const std::size_t at = command.rfind(kComment);
    return at == std::string::npos ? 0 : std::stoi(command.substr(at + kComment.size()));
}

// Runs each "$ " line, and says what is not as the block shows it. Empty if all is. Standard error counts as output,
// and a pipeline fails if any part of it does.
std::string faults_in_console_block(const ScratchFolder& folder, const std::vector<std::string>& block) {
    const auto is_command = [](const std::string& line) { return line.starts_with("$ "); };
    if (block.empty() || !is_command(block.front())) {
        return "a console block must start with a command\n";
    }
    std::string faults;
    for (auto line = block.begin(); line != block.end();) {
        std::string command = line++->substr(2);
        while (command.ends_with('\\') && line != block.end()) {
            command += '\n' + *line++;
        }
        const auto next = std::find_if(line, block.end(), is_command);
        const Ran ran = folder.shell("set -o pipefail; { " + command + "\n} 2>&1");
        if (ran.exit != stated_exit(command)) {
            faults += "$ " + command + "\nexits with " + std::to_string(ran.exit) + '\n' + ran.err;
        }
        if (!lines_match({line, next}, lines_in(ran.out))) {
            faults += "$ " + command + "\nprints other lines:\n" + ran.out;
        }
        line = next;
    }
    return faults;
}

void check_page_links(const std::string& page, const std::string& line) {
    for (std::size_t open = line.find("]("); open != std::string::npos; open = line.find("](", open + 1)) {
        const std::string target = line.substr(open + 2, line.find_first_of(")#", open) - open - 2);
        EXPECT_TRUE(target.find("://") != std::string::npos ||
                    std::filesystem::exists(std::filesystem::path(source_path(page)).parent_path() / target))
            << target;
    }
}

class DocPage : public testing::TestWithParam<std::string> {};

// A yaml block that starts with "# NAME.yaml" is saved as that file, for the blocks after it.
TEST_P(DocPage, ExamplesRunAndLinksLead) {
    const ScratchFolder workspace;
    ASSERT_EQ(
        workspace.shell("cp -r \"$SOURCE/scenarios\" . && mkdir build && ln -s \"$(command -v dustcheck)\" build/")
            .exit,
        0);
    const std::vector<std::string> lines = lines_in(read_whole(source_path(GetParam())));
    ASSERT_FALSE(lines.empty());
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (!line->starts_with("```")) {
            check_page_links(GetParam(), *line);
            continue;
        }
        const auto end = std::find(line + 1, lines.end(), "```");
        ASSERT_NE(end, lines.end());
        const std::vector<std::string> block(line + 1, end);
        if (*line == "```console") {
            const std::string faults = faults_in_console_block(workspace, block);
            EXPECT_TRUE(faults.empty()) << GetParam() << ':' << line - lines.begin() + 1 << '\n' << faults;
        } else if (*line == "```yaml" && block.front().starts_with("# ") && block.front().ends_with(".yaml")) {
            std::string text;
            for (const std::string& one : block) {
                text += one + '\n';
            }
            workspace.write(block.front().substr(2), text);
        }
        line = end;
    }
}

INSTANTIATE_TEST_SUITE_P(Docs, DocPage, testing::ValuesIn(doc_pages()), [](const auto& page) {
    std::string name = std::filesystem::path(page.param).stem().string();
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
});

std::string faults_in(const std::string& block) {
    return faults_in_console_block(ScratchFolder(), lines_in(block));
}

TEST(ConsoleBlock, PassesWhenItShowsWhatHappens) {
    for (const char* block :
         {"$ seq 3\n1\n2\n3", "$ seq 5\n1\n...\n5", "$ seq 3\n...", "$ seq 2\n1\n...\n2", "$ seq \\\n  1\n1",
          "$ echo in 0.3 s\nin ... s", "$ seq 1; seq 2\n...\n1\n2", "$ true\n$ echo no >&2; exit 2  # exits 2\nno"}) {
        EXPECT_EQ(faults_in(block), "") << block;
    }
}

TEST(ConsoleBlock, FailsOnAWrongMissingOrExtraLine) {
    for (const char* block : {
             "$ seq 3\n1\n7\n3",           // wrong
             "$ echo 12\n1",               // cut short
             "$ echo in 3 ms\nin ... s",   // wrong after a gap
             "$ seq 3\n...\n2\n1\n...",    // out of order
             "$ seq 3\n2\n3",              // missing at the start
             "$ seq 3\n1\n3",              // in the middle
             "$ seq 3\n...\n2",            // at the end
             "$ seq 3",                    // altogether
             "$ seq 3\n1...3",             // a gap in a line takes no other line
             "$ echo careful >&2",         // missing from standard error
             "$ seq 2\n1\n2\n3",           // extra
             "$ seq 2\n1\n\n2",            // extra and blank
             "$ seq 1\n1\n$ seq 1\n1\n2",  // under a later command
         }) {
        EXPECT_THAT(faults_in(block), testing::HasSubstr("prints other lines")) << block;
    }
}

TEST(ConsoleBlock, FailsOnAWrongExitCode) {
    EXPECT_THAT(faults_in("$ echo no; false\nno"), testing::HasSubstr("exits with 1"));
    EXPECT_THAT(faults_in("$ false | cat"), testing::HasSubstr("exits with 1"));
    EXPECT_THAT(faults_in("$ true  # exits 1"), testing::HasSubstr("exits with 0"));
    EXPECT_THAT(faults_in("$ exit 2  # exits 1"), testing::HasSubstr("exits with 2"));
}

TEST(ConsoleBlock, FailsWithoutACommand) {
    EXPECT_NE(faults_in(""), "");
    EXPECT_NE(faults_in("seq 1\n1"), "");
}

TEST(Docs, TheGeneratedPagesAreCurrent) {
    const Ran ran = ScratchFolder().shell(
        R"("$SOURCE/scripts/reference" dustcheck . && for page in *.md; do diff "$page" "$SOURCE/docs/$page" || exit; done)");
    EXPECT_EQ(ran.exit, 0) << "run scripts/reference\n" << ran.out << ran.err;
}

}  // namespace
}  // namespace dust
