#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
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

// "..." stands for anything.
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

// Runs each "$ " line. What the page shows below it must be among its output, in that order.
void run_console_block(const ScratchFolder& workspace, const std::vector<std::string>& block) {
    for (auto line = block.begin(); line != block.end();) {
        ASSERT_TRUE(line->starts_with("$ ")) << *line;
        std::string command = line++->substr(2);
        while (command.ends_with('\\') && line != block.end()) {
            command += '\n' + *line++;
        }
        const Ran ran = workspace.shell("{ " + command + "\n} 2>&1");
        const std::vector<std::string> output = lines_in(ran.out);
        const bool shows_output = line != block.end() && !line->starts_with("$ ");
        EXPECT_LE(ran.exit, shows_output ? 2 : 0) << command << '\n' << ran.out;
        for (auto next = output.begin(); line != block.end() && !line->starts_with("$ "); ++line) {
            if (*line != "...") {
                next =
                    std::find_if(next, output.end(), [&](const std::string& one) { return line_matches(*line, one); });
                ASSERT_NE(next++, output.end()) << command << "\ndoes not print\n" << *line << "\nbut\n" << ran.out;
            }
        }
    }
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
            run_console_block(workspace, block);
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

TEST(Docs, TheGeneratedPagesAreCurrent) {
    const Ran ran = ScratchFolder().shell(
        R"("$SOURCE/scripts/reference" dustcheck . && for page in *.md; do diff "$page" "$SOURCE/docs/$page" || exit; done)");
    EXPECT_EQ(ran.exit, 0) << "run scripts/reference\n" << ran.out << ran.err;
}

}  // namespace
}  // namespace dust
