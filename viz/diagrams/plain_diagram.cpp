#include "viz/diagrams/plain_diagram.hpp"

#include <fmt/format.h>

#include "words/text.hpp"

namespace dust {
namespace {

std::string label_within(double width, const std::vector<std::string>& texts) {
    constexpr std::size_t kMostLines = 100;  // Graphviz cannot read a very long string
    std::vector<std::string> lines;
    for (const std::string& text : texts) {
        for (std::string& line : break_lines(text, {11}, width, 12, 2 * width)) {
            lines.push_back(lines.size() < kMostLines ? std::move(line) : "…");
        }
    }
    lines.resize(std::min(lines.size(), kMostLines + 1));
    return dot_lines(lines);
}

}  // namespace

std::string plain_diagram(const Diagram& diagram, Theme theme) {
    std::vector<std::string> heading{diagram.title};
    heading.insert(heading.end(), diagram.notes.begin(), diagram.notes.end());
    for (std::size_t i = 0; i < diagram.footnotes.size(); ++i) {
        heading.push_back(fmt::format("{}. {}: {}", i + 1, diagram.footnotes[i].id, diagram.footnotes[i].text));
    }
    std::string dot = fmt::format(
        "digraph {0} {{\n  graph [label={1}, labelloc=t, fontname=\"{2}\", pad=0.2, overlap=scale, splines=true];\n"
        "  node [shape=box, style=\"rounded,filled\", fontname=\"{2}\", fontsize=11];\n"
        "  edge [fontname=\"{2}\", fontsize=10, len=3];\n",
        dot_string(shortened(diagram.title, 1000)), label_within(450, heading), kFontFamily);
    for (const DiagramState& state : diagram.states) {
        std::vector<std::string> texts{state.title};
        texts.insert(texts.end(), state.lines.begin(), state.lines.end());
        texts.insert(texts.end(), state.house.begin(), state.house.end());
        dot += fmt::format("  {} [label={}, fillcolor=\"{}\"{}];\n", dot_string(state.id), label_within(220, texts),
                           hex(fill_of(state.role, theme)),
                           state.role == StateRole::End     ? ", fontcolor=white"
                           : state.role == StateRole::Start ? ", penwidth=2.4"
                                                            : "");
    }
    for (const DiagramTransition& transition : diagram.transitions) {
        dot += fmt::format("  {} -> {} [label={}{}{}];\n", dot_string(transition.from), dot_string(transition.to),
                           label_within(130, transition.label), transition.dashed ? ", style=dashed" : "",
                           transition.chance > 0 ? fmt::format(", chance=\"{}\"", transition.chance) : "");
    }
    return dot + "}\n";
}

}  // namespace dust
