#include "viz/diagrams/diagram.hpp"

#include "dsl/built_ins.hpp"
#include "dsl/text.hpp"
#include "viz/draw/dot.hpp"
#include "viz/draw/palette.hpp"

namespace dust {
namespace {

// For an HTML-like label, in which Graphviz would still expand "\N" and the like.
std::string label_markup(std::string_view text, Font font, double width, int most_lines, std::string_view line_end) {
    const std::string_view tag = font.face == Face::Bold ? "b" : "i";
    std::string markup;
    for (const std::string& line : break_lines(text, font, width, most_lines)) {
        std::string escaped;
        for (const char byte : xml_escaped(line)) {
            escaped += byte == '\\' ? "\\\\" : byte == ']' ? "&#93;" : std::string(1, byte);
        }
        markup += font.face == Face::Regular ? escaped : fmt::format("<{0}>{1}</{0}>", tag, escaped);
        markup += line_end;
    }
    return markup;
}

std::string label_row(std::string_view text, Font font, Rgb ink, double width, bool centred) {
    const std::string markup = label_markup(text, font, width, 12, centred ? "<br/>" : "<br align=\"left\"/>");
    return markup.empty() ? ""
                          : fmt::format(R"(<tr><td align="{}"><font point-size="{}" color="{}">{}</font></td></tr>)",
                                        centred ? "center" : "left", font.size, hex(ink), markup);
}

std::string label_table(const std::string& rows) {
    return R"(<<table border="0" cellspacing="0" cellpadding="1">)" + rows + "</table>>";
}

std::string state_statement(const DiagramState& state, Theme theme) {
    constexpr double kWidth = 190;
    const Palette& palette = palette_of(theme);
    const bool print = theme == Theme::Print;
    const bool end = state.role == StateRole::End;
    const Rgb fill = end                                 ? (print ? palette.ink : palette.sea_name)
                     : state.role == StateRole::Defender ? (print ? palette.land : palette.sea)
                     : state.role == StateRole::Attacker ? (print ? kPaper : Rgb{0xfb, 0xe0, 0xd0})
                     : state.role == StateRole::Passing  ? palette.land
                                                         : kPaper;
    const Rgb ink = end ? kPaper : palette.ink;
    std::string rows = label_row(state.title, {13, Face::Bold}, ink, kWidth, true);
    for (const std::string& line : state.lines) {
        rows += label_row(line, {11}, ink, kWidth, true);
    }
    for (const std::string& line : state.house) {
        rows += label_row(line, {11, Face::Italic}, end ? kPaper : palette.alarm, kWidth, true);
    }
    return fmt::format("{} [label={}, fillcolor=\"{}\"{}{}{}];\n", dot_string(state.id), label_table(rows), hex(fill),
                       state.role == StateRole::Start ? ", penwidth=2.5" : "",
                       state.role == StateRole::Passing ? ", style=filled" : "",
                       state.group >= 0 ? fmt::format(", group=g{}, width=2.9", state.group) : "");
}

std::string transition_statement(const DiagramTransition& transition) {
    std::string label;
    for (std::size_t start = 0; start < transition.label.size();) {
        const std::size_t end = std::min(transition.label.find('\n', start), transition.label.size());
        label += label_markup(transition.label.substr(start, end - start), {10}, 120, 4, "&#160;<br/>&#160;");
        start = end + 1;
    }
    label = label.empty() ? "" : "label=<&#160;" + label.substr(0, label.rfind("<br/>")) + ">, ";
    return fmt::format("  {} -> {} [{}{}];\n", dot_string(transition.from), dot_string(transition.to), label,
                       transition.chance > 0 ? fmt::format("penwidth={:.1f}", 0.6 + 2.6 * transition.chance)
                       : transition.style == TransitionStyle::Aside ? "style=dashed"
                       : transition.style == TransitionStyle::Back  ? "constraint=false"
                                                                    : "weight=8");
}

}  // namespace

void Diagram::connect(const DiagramTransition& transition) {
    for (DiagramTransition& known : transitions) {
        if (known.from == transition.from && known.to == transition.to && known.style == transition.style) {
            known.label += '\n' + transition.label;
            known.chance += transition.chance;
            return;
        }
    }
    transitions.push_back(transition);
}

const DiagramState* Diagram::find(std::string_view id) const {
    const auto found =
        std::find_if(states.begin(), states.end(), [&](const DiagramState& state) { return state.id == id; });
    return found == states.end() ? nullptr : &*found;
}

std::string to_dot(const Diagram& diagram, Theme theme) {
    constexpr double kHeadingWidth = 520;
    const Palette& palette = palette_of(theme);
    std::string heading = label_row(diagram.title, {17, Face::Bold}, palette.ink, kHeadingWidth, false);
    for (const std::string& note : diagram.notes) {
        heading += label_row(note, {11}, palette.faint, kHeadingWidth, false);
    }
    std::string dot = fmt::format(
        "digraph {0} {{\n  graph [layout=dot, fontname=\"{1}\", label={2}, labelloc=t, labeljust=l, pad=0.2, margin=0, "
        "bgcolor=white, nodesep=0.35, ranksep=0.28, newrank=true];\n"
        "  node [fontname=\"{1}\", shape=box, style=\"rounded,filled\", color=\"{3}\", margin=\"0.1,0.06\"];\n"
        "  edge [fontname=\"{1}\", fontsize=10, color=\"{4}\", fontcolor=\"{3}\", arrowsize=0.8];\n",
        dot_string(shortened(diagram.title, 1000)), kFontFamily,
        label_table(heading + "<tr><td height=\"8\"></td></tr>"), hex(palette.ink), hex(palette.faint));
    for (int group = -1; group < std::ssize(diagram.groups); ++group) {
        if (group >= 0) {
            dot += fmt::format(
                "  subgraph cluster_{} {{\n  graph [label=<{}>, style=\"rounded,filled\", color=\"{}\", "
                "fillcolor=\"{}\", margin=12];\n",
                group, label_markup(diagram.groups[group], {14, Face::Bold}, 300, 1, ""), hex(palette.rule),
                hex(palette.panel));
        }
        for (const DiagramState& state : diagram.states) {
            dot += state.group == group ? "  " + state_statement(state, theme) : "";
        }
        dot += group >= 0 ? "  }\n" : "";
    }
    for (const DiagramTransition& transition : diagram.transitions) {
        dot += transition_statement(transition);
    }
    return dot + "}\n";
}

std::vector<std::string> house_rules_on(const Ruleset& rules, const Tongue& say, std::initializer_list<Verb> verbs,
                                        std::initializer_list<Adjusted> values) {
    constexpr int kMostShown = 4;
    std::vector<std::string> sentences;
    int count = 0;
    for (int index = 0; index < std::ssize(rules.house); ++index) {
        const HouseRule& rule = rules.house[index];
        const bool bears =
            rule.role == HouseRole::Forbid
                ? std::any_of(verbs.begin(), verbs.end(), [&](Verb verb) { return rule.verbs[index_of(verb)]; })
                : rule.role == HouseRole::Adjust && std::find(values.begin(), values.end(), rule.value) != values.end();
        if (bears && ++count <= kMostShown) {
            sentences.push_back(rule.id + ": " + say.sentence(house_rule(index), rules));
        }
    }
    if (count > kMostShown) {
        sentences.push_back(say("and {} more", "e altre {}", count - kMostShown));
    }
    return sentences;
}

std::string title_of(const Ruleset& rules) {
    return rules.name.empty() || rules.name == standard_rules()->name ? "Dust" : rules.name;
}

}  // namespace dust
