#include "viz/diagrams/layered.hpp"

#include <fmt/format.h>
#include "viz/draw/dot.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// A row of an HTML-like label, in which Graphviz would still expand "\N" and the like.
std::string label_row(std::string_view text, Font font, Rgb ink, double width, std::string_view align = "center") {
    std::string markup;
    for (const std::string& line : break_lines(text, font, width, 12, 2 * width)) {
        markup += font.face == Face::Bold ? "<b>" : "";
        for (const char byte : xml_escaped(line)) {
            markup += byte == '\\' ? "\\\\" : byte == ']' ? "&#93;" : std::string(1, byte);
        }
        markup += fmt::format("{}<br align=\"{}\"/>", font.face == Face::Bold ? "</b>" : "", align);
    }
    return markup.empty() ? ""
                          : fmt::format(R"(<tr><td align="{}"><font point-size="{}" color="{}">{}</font></td></tr>)",
                                        align, font.size, hex(ink), markup);
}

std::string label_table(const std::string& rows) {
    return R"(<<table border="0" cellspacing="0" cellpadding="1">)" + rows + "</table>>";
}

std::string state_statement(const DiagramState& state, const std::string& endings_title,
                            const std::vector<std::string>& endings, Theme theme) {
    constexpr double kWidth = 150;
    const Rgb ink = state.role == StateRole::End ? kPaper : palette_of(theme).ink;
    std::string rows = label_row(state.title, {12, Face::Bold}, ink, kWidth);
    for (const std::string& line : state.lines) {
        rows += label_row(line, {11}, ink, kWidth);
    }
    rows += endings.empty()
                ? ""
                : R"(<hr/><tr><td height="3"></td></tr>)" +
                      label_row(endings_title, {11, Face::Bold}, fill_of(StateRole::End, theme), 2 * kWidth, "left");
    for (const std::string& line : endings) {
        rows += label_row(line, {11}, fill_of(StateRole::End, theme), 2 * kWidth, "left");
    }
    return fmt::format("  {} [label={}, fillcolor=\"{}\"{}];\n", dot_string(state.id), label_table(rows),
                       hex(fill_of(state.role, theme)), state.role == StateRole::Start ? ", penwidth=2.4" : "");
}

std::string transition_statement(const DiagramTransition& transition) {
    std::string label;
    for (const std::string& line : transition.label) {
        label += (label.empty() ? "" : " + \"\\n\" + ") + dot_string(' ' + line + "  ");
    }
    return fmt::format("  {} -> {} [label={}, penwidth={:.1f}, weight={:.0f}];\n", dot_string(transition.from),
                       dot_string(transition.to), label, 0.6 + 2.6 * transition.chance, 1 + 4 * transition.chance);
}

}  // namespace

std::string layered_dot(const Diagram& diagram, Theme theme) {
    constexpr double kHeadingWidth = 550;
    constexpr std::size_t kMostArrowsWithEndings = 16;
    const Palette& palette = palette_of(theme);
    std::string heading = label_row(diagram.title, {16, Face::Bold}, palette.ink, kHeadingWidth, "left");
    for (const std::string& note : diagram.notes) {
        heading += &note == diagram.notes.data()
                       ? label_row(note, {12, Face::Bold}, fill_of(StateRole::End, theme), 2 * kHeadingWidth, "left")
                       : label_row(note, {11}, palette.faint, kHeadingWidth, "left");
    }
    std::string dot = fmt::format(
        "digraph {0} {{\n  graph [layout=dot, fontname=\"{1}\", label={2}, labelloc=t, labeljust=l, pad=0.2, margin=0, "
        "bgcolor=white, nodesep=0.3, ranksep=0.22, nslimit=20];\n"
        "  node [fontname=\"{1}\", shape=box, style=\"rounded,filled\", color=\"{3}\", margin=\"0.08,0.05\"];\n"
        "  edge [fontname=\"{1}\", fontsize=11, color=\"{4}\", fontcolor=\"{3}\", arrowsize=0.7];\n",
        dot_string(shortened(diagram.title, 1000)), kFontFamily,
        label_table(heading + "<tr><td height=\"8\"></td></tr>"), hex(palette.ink), hex(palette.faint));
    const auto is_folded = [&](const DiagramState& state) {
        return state.role == StateRole::End && diagram.transitions.size() > kMostArrowsWithEndings;
    };
    std::string arrows;
    for (const DiagramState& state : diagram.states) {
        std::vector<std::string> endings;
        for (const DiagramTransition& transition : diagram.transitions) {
            if (transition.from != state.id) {
                continue;
            }
            if (const DiagramState& to = *diagram.find(transition.to); is_folded(to)) {
                std::vector<std::string> cause = transition.label;
                const std::string chance = cause.back();
                cause.pop_back();
                endings.push_back(
                    fmt::format("{} {}{}{}", chance, joined(cause), cause.empty() ? "" : " → ", to.title));
            } else {
                arrows += transition_statement(transition);
            }
        }
        dot += is_folded(state) ? "" : state_statement(state, diagram.endings_title, endings, theme);
    }
    return dot + arrows + "}\n";
}

}  // namespace dust
