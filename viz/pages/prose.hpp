#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "viz/pages/rich_text.hpp"

// Markdown that an author wrote.
namespace dust {

struct Prose {
    std::string title;  // the heading that it starts with, if any
    RichText blocks;    // the rest, with headings that fit inside a chapter
};

// HTML in it stays text, and comments are left out. `place_picture` is given the address and the line of each picture,
// and gives its new address, or nothing to leave only its description.
Prose read_prose(std::string_view markdown, const std::function<std::string(const std::string&, int)>& place_picture);

struct DocumentComment {
    int line = 0;
    std::string text;
};

// Those outside code.
std::vector<DocumentComment> markdown_comments(std::string_view markdown);

}  // namespace dust
