#include "viz/pages/page.hpp"

#include <fmt/format.h>

#include "viz/draw/dot.hpp"
#include "viz/draw/palette.hpp"
#include "words/text.hpp"

namespace dust {

std::string html_page(std::string_view title, const Look& look, std::string_view style, std::string_view body) {
    const Palette& palette = palette_of(look.theme);
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
:root {{ --ink: {}; --faint: {}; --rule: {}; --panel: {}; --accent: {}; --tint: {}; --alarm: {}; --alarm-panel: {}; --sans: {}; }}
{}{}</style>
</head>
<body>
{}</body>
</html>
)",
                       look.language.code(), xml_escaped(title), hex(palette.ink), hex(palette.faint),
                       hex(palette.rule), hex(palette.panel), hex(palette.sea_name),
                       hex(look.theme == Theme::Print ? palette.land : palette.sea), hex(palette.alarm),
                       hex(palette.alarm_panel), kFontFamily, kPageCss, style, body);
}

std::string script_string(std::string_view text) {
    const std::string shown = printable(text);
    std::string json = "\"";
    for (std::size_t i = 0; i < shown.size(); ++i) {
        // Only these can end the element, or start a comment or another script in it.
        const bool risky = shown[i] == '<' && std::string_view("/!sS").find(shown[i + 1]) != std::string_view::npos;
        json += shown[i] == '"' || shown[i] == '\\' ? "\\" : "";
        json += risky ? std::string_view("\\u003c") : std::string_view(&shown[i], 1);
    }
    return json + '"';
}

}  // namespace dust
