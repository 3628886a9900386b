#pragma once

#include <string>
#include <string_view>

#include "viz/look.hpp"

namespace dust {

// A whole HTML document, with the theme's colours as CSS variables. `title` is text, and `body` is markup.
std::string html_page(std::string_view title, const Look& look, std::string_view style, std::string_view body);

// The files in viz/pages/assets/, which are embedded at build time.
extern const std::string_view kPageCss;
extern const std::string_view kReportCss;
extern const std::string_view kReportJs;
extern const std::string_view kRulebookCss;
extern const std::string_view kAidCss;

// A JSON string that is safe inside a script element.
std::string script_string(std::string_view text);

}  // namespace dust
