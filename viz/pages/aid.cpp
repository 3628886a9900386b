#include "viz/pages/aid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/source/source.hpp"
#include "viz/diagrams/ruleset_text.hpp"
#include "viz/draw/palette.hpp"
#include "viz/draw/pictogram.hpp"
#include "viz/draw/picture.hpp"
#include "viz/draw/render.hpp"
#include "viz/house_words.hpp"
#include "viz/pages/chapters.hpp"
#include "viz/pages/page.hpp"
#include "viz/pages/paper.hpp"
#include "viz/pages/tables.hpp"
#include "viz/pages/untranslated.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr Vec kAidMargins{28, 26};

struct AidPart {
    std::string_view title;
    std::vector<std::string_view> lines;
    std::vector<Chapter> house_rules_of{};
};

const std::vector<AidPart>& aid_parts() {
    static const std::vector<AidPart> parts{
        {"setup", {"deal", "capital", "vk", "land", "centres", "neutrals", "reinforce"}, {Chapter::Setup}},
        {"round", {"cards", "order", "turns", "round-end"}, {Chapter::Sequence, Chapter::Cards}},
        {"production", {"income", "minimum", "produce", "build", "buy"}, {Chapter::Production}},
        {"units", {"shields"}},
        {"moves",
         {"moves", "land-move", "sea-move", "amphibious-move", "strategic-move", "garrison", "locked"},
         {Chapter::Movement}},
        {"attacks", {"attacks", "land-attack", "naval-attack", "strikes", "truce", "lock"}, {Chapter::Attacks}},
        {"battle", {"first-roll", "dice", "hits", "capture"}, {Chapter::Battles}},
        {"ceasefire", {"ceasefire", "naval-ceasefire"}},
        {"retreat", {"retreat", "retreat-where", "retreat-never"}, {Chapter::Retreats}},
        {"scoring", {"capitals", "supremacies", "deposits", "victory", "last-round"}, {Chapter::Scoring}}};
    return parts;
}

// A block of the page. Its height is that of `text` in a column that is `share` of the usual width.
struct AidBlock {
    std::string html;
    std::string text{};
    double share = 1;
    double spacing = 0.2;  // above and below it together, in ems
    bool is_house_rule = false;
};

AidBlock aid_line(const RichText& text, const std::string& plain, bool changed) {
    return {fmt::format("<p{}>{}</p>\n", changed ? " class=\"changed\"" : "", text.html), plain};
}

std::string line_of(std::string_view line, const Ruleset& rules, const Language& say) {
    if (line == "victory" && (rules.victory_when || !rules.victory_text.empty())) {
        return say(msg("aid.own-victory", {{"text", sentence_for(Readers::Players, Rule::ScoreVictory, rules)}}));
    }
    return say(with_parameters("aid", line, rules));
}

std::vector<std::string> cells_of(const UnitType& unit, const Ruleset& rules, const Language& say) {
    const Message at_sea = unit.terrain == Terrain::Sea ? keyword(unit.terrain) : Message{};
    return {shortened(say(capitalised(unit_name(unit, Naming::Labels))), 40),
            std::to_string(unit.cost),
            std::to_string(unit.dice),
            std::to_string(unit.initiative),
            std::to_string(unit.supply),
            say(with_hint(at_sea, abilities_of(unit, rules)))};
}

void add_unit_table(std::vector<AidBlock>& blocks, const Ruleset& rules, const Look& look) {
    const Language& say = look.language;
    const Ruleset& standard = *standard_rules();
    std::string head = "<table><tr><th></th><th></th>";
    for (const std::string_view column : {"cost", "dice", "initiative", "supply"}) {
        head += fmt::format("<th class=\"number\">{}</th>", xml_escaped(say(msg_for("aid.column", column))));
    }
    blocks.push_back({head + "<th></th></tr>\n", " ", 1, 0.4});
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        Canvas sign = pictogram(rules, unit, palette_of(look.theme).ink);
        Figure icon{"", framed(std::move(sign), {1, 1}, {kPaper}, 0)};
        std::string html = "<tr><td><img src=\"" + data_uri("image/svg+xml", render_figure(icon, FigureType::Svg)) +
                           "\" alt=\"\"></td>";
        const std::vector<std::string> cells = cells_of(rules.units[unit], rules, say);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const bool changed =
                unit >= standard.unit_count() || cells[i] != cells_of(standard.units[unit], standard, say)[i];
            html += fmt::format("<td class=\"{}{}\">{}</td>", i > 0 && i + 1 < cells.size() ? "number" : "",
                                changed ? " changed" : "", xml_escaped(cells[i]));
        }
        blocks.push_back(
            {html + "</tr>\n", cells.back().size() > cells.front().size() ? cells.back() : cells.front(), 0.33, 0.3});
    }
    blocks.back().html += "</table>\n";
}

std::vector<AidBlock> aid_blocks(const Ruleset& rules, const Look& look) {
    const Language& say = look.language;
    std::vector<AidBlock> blocks;
    for (const AidPart& part : aid_parts()) {
        const std::string title = say(msg_for("aid.title", part.title));
        blocks.push_back({"<h2>" + xml_escaped(title) + "</h2>\n", title, 1, 1.05});
        if (part.title == "units") {
            add_unit_table(blocks, rules, look);
        }
        for (const std::string_view line : part.lines) {
            if (const std::string text = line_of(line, rules, say); !text.empty()) {
                const std::string shown = shortened(text, 600);
                blocks.push_back(
                    aid_line(RichText::with_term(shown), shown, text != line_of(line, *standard_rules(), say)));
            }
        }
        for (const Chapter chapter : part.house_rules_of) {
            for (const Rule rule : rules_in(chapter, rules)) {
                if (is_house_rule(rule)) {
                    const std::string text = say(sentence_for(Readers::Players, rule, rules));
                    blocks.emplace_back(aid_line(text, text, true)).is_house_rule = true;
                }
            }
        }
    }
    return blocks;
}

// Whether they fill no more than two columns, wherever the first may have to end.
bool fit_in_columns(const std::vector<AidBlock>& blocks, double font, Vec paper) {
    constexpr double kLeading = 1.22;
    constexpr double kTitleAndFooter = 24 + 32;
    const Vec column{(paper.x - 2 * kAidMargins.x - 14) / 2 - 3 - font / 2,
                     paper.y - 2 * kAidMargins.y - kTitleAndFooter};
    double used = 0;
    double unbroken = 0;  // since the last place where a column may end
    int columns = 1;
    for (const AidBlock& block : blocks) {
        // Part of a line may be bold, and so wider.
        const auto lines =
            std::max<std::size_t>(1, break_lines(block.text, {font * 1.02}, column.x * block.share, 200).size());
        unbroken += font * (kLeading * static_cast<double>(lines) + block.spacing);
        if (block.html.starts_with("<p") || block.html.ends_with("</table>\n")) {
            if (used + unbroken > column.y) {
                columns += unbroken > column.y ? 2 : 1;
                used = 0;
            }
            used += std::exchange(unbroken, 0);
        }
    }
    return columns <= 2;
}

}  // namespace

PlayerAid make_aid(const Ruleset& rules, const Look& look, Paper paper) {
    constexpr double kSmallestType = 5.5;
    const Language& say = look.language;
    PlayerAid aid{"", missing_texts(rules, {look.theme, say, {}, Readers::Players})};
    std::vector<AidBlock> blocks = aid_blocks(rules, look);
    int left_out = 0;
    while (!fit_in_columns(blocks, kSmallestType, size_of(paper))) {
        const auto longest =
            std::max_element(blocks.begin(), blocks.end(), [](const AidBlock& one, const AidBlock& other) {
                return std::pair(one.is_house_rule, one.text.size()) <
                       std::pair(other.is_house_rule, other.text.size());
            });
        if (!longest->is_house_rule) {
            throw InputError("", msg("aid.no-room"));
        }
        blocks.erase(longest);
        ++left_out;
    }
    double font = 14;
    while (!fit_in_columns(blocks, font, size_of(paper)) && font > kSmallestType) {
        font -= 0.125;
    }
    std::string columns;
    for (const AidBlock& block : blocks) {
        columns += block.html;
    }
    std::string footer;
    if (columns.find(" changed\"") != std::string::npos || columns.find("\"changed\"") != std::string::npos ||
        left_out > 0) {
        footer = "<span class=\"changed\">" + xml_escaped(say(msg("aid.marked"))) + "</span> ";
    }
    if (left_out > 0) {
        footer += "<b>" + xml_escaped(say(msg("aid.more", {{"count", left_out}}))) + "</b> ";
        aid.warnings.push_back({msg("aid.left-out", {{"count", left_out}}), {}, Severity::Warning});
    }
    const std::string title = say(msg("aid.page-title", {{"rules", shortened(title_of(rules), 60)}}));
    aid.html = html_page(title, look,
                         fmt::format("{}{}@media print {{ body {{ font-size: {}pt; }} }}\n", kAidCss,
                                     page_rule(size_of(paper), kAidMargins), font),
                         fmt::format("<h1>{}</h1>\n<main>\n{}</main>\n<footer>{}{}</footer>\n", xml_escaped(title),
                                     columns, footer, xml_escaped(say(assumed_values(rules)))));
    return aid;
}

}  // namespace dust
