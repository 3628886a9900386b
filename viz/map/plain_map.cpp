#include "viz/map/plain_map.hpp"

#include <fmt/format.h>

#include <array>

#include "viz/draw/dot.hpp"
#include "viz/map/action_marks.hpp"
#include "viz/map/links.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr Font kPlainFont{11};

std::vector<std::string> plain_label(const MapSymbols& symbols, const State& state, AreaId area) {
    const Map& map = symbols.game.map();
    const Narrator& narrator = symbols.narrator;
    std::vector<Message> facts{comma_list({map.capitals.contains(area) ? msg("figure.key-capital") : Message{},
                                           map.vk.contains(area) ? msg("figure.key-vk") : Message{},
                                           state.has_centre(area) ? msg("figure.key-centre") : Message{}})};
    if (!state.is_free(area)) {
        facts.push_back(msg("figure.force", {{"player", narrator.player(state.owner(area))},
                                             {"units", narrator.units(state.units(area))}}));
    }
    for (Message& note : symbols.counters.of_area(state, area)) {
        facts.push_back(std::move(note));
    }
    std::vector<std::string> lines{shortened(symbols.say(narrator.area_name(area)), 200)};
    for (const Message& fact : facts) {
        for (std::string& line : break_lines(symbols.say(fact), kPlainFont, 120, 8)) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

std::string position_of(const MapLayout& layout, Vec point) {
    return fmt::format("pos=\"{:.0f},{:.0f}!\"", point.x, layout.size().y - point.y);
}

std::string area_statement(const MapSymbols& symbols, const MapLayout& layout, const State& state, AreaId area) {
    const Map& map = symbols.game.map();
    const bool sea = map.sea.contains(area);
    std::vector<std::string> attributes{"label=" + dot_lines(plain_label(symbols, state, area)),
                                        fmt::format("terrain={}", word(map.terrain(area)))};
    const auto add = [&](bool wanted, std::string_view key, std::string_view value) {
        attributes.insert(attributes.end(), wanted ? 1 : 0,
                          fmt::format("{}={}", key, dot_string(shortened(value, 2000))));
    };
    std::vector<std::string> groups;
    for (const Group& group : map.groups) {
        groups.insert(groups.end(), group.areas.contains(area) ? 1 : 0, group.name);
    }
    add(map.capitals.contains(area), "capital", "true");
    add(map.vk.contains(area), "vk", "true");
    add(!groups.empty(), "groups", joined(groups));
    add(state.has_centre(area), "centre", "true");
    add(sea, "style", "rounded,filled");
    if (state.is_free(area)) {
        add(true, "fillcolor", hex(sea ? symbols.palette.sea : symbols.palette.land));
    } else {
        add(true, "owner", symbols.game.player_name(state.owner(area)));
        add(true, "units", show(state.units(area), symbols.game.rules()));
        add(true, "fillcolor", hex(symbols.styles[state.owner(area)].fill));
        add(true, "fontcolor", hex(symbols.styles[state.owner(area)].ink));
    }
    attributes.push_back(position_of(layout, layout.room(area).centre()));
    return fmt::format("  {} [{}];\n", dot_string(node_name(map, area)), joined(attributes));
}

std::string action_statements(const MapSymbols& symbols, const MapLayout& layout, const FigureSubject& subject) {
    const Action* action = subject.action();
    if (action == nullptr) {
        return "";
    }
    const auto node = [&](AreaId area) { return dot_string(node_name(symbols.game.map(), area)); };
    const std::string verb =
        fmt::format(R"(action={}, penwidth=3, color="{}")", word(action->verb()),
                    hex(subject.refused() ? symbols.palette.rule
                                          : symbols.styles[action->by == kNobody ? kNeutral : action->by].edge));
    const ActionMarks marks = marks_of(symbols.game, subject.before, *subject.step);
    std::string dot;
    for (const ArrowMark& arrow : marks.arrows) {
        for (std::size_t hop = 1; hop < arrow.path.size(); ++hop) {
            if (layout.shown().contains(arrow.path[hop - 1]) && layout.shown().contains(arrow.path[hop])) {
                dot += fmt::format("  {} -- {} [{}, dir=forward{}];\n", node(arrow.path[hop - 1]),
                                   node(arrow.path[hop]), verb, subject.refused() ? ", arrowhead=tee" : "");
            }
        }
    }
    for (const AreaMark& mark : marks.areas) {
        dot += layout.shown().contains(mark.area) ? fmt::format("  {} [{}];\n", node(mark.area), verb) : "";
    }
    return dot;
}

std::vector<std::string> plain_caption(const MapSymbols& symbols, const FigureSubject& subject,
                                       const std::string& title, const std::string& note, double width) {
    std::string text = (symbols.form.bare ? "" : printable(title)) + '\n' + note + '\n';
    for (const Remark& refusal : subject.refused() ? refusals_in(*subject.step) : std::vector<Remark>()) {
        text += symbols.say(msg("figure.not-allowed", {{"rule", id_of(refusal.rule, symbols.game.rules())}})) + '\n';
        text += symbols.say(symbols.narrator.sentence(refusal.rule)) + '\n';
    }
    std::vector<std::string> lines;
    for (TextLine& line : paragraphs(text, {14}, {}, std::min(width, 760.0), 30).texts) {
        lines.push_back(std::move(line.text));
    }
    return lines;
}

}  // namespace

Vec plain_node_size(const MapSymbols& symbols, const State& state, AreaId area) {
    Vec size{0, 10};
    for (const std::string& line : plain_label(symbols, state, area)) {
        size = {std::max(size.x, text_width(line, kPlainFont) + 20), size.y + 13};
    }
    return size;
}

std::string plain_map(const MapSymbols& symbols, const MapLayout& layout, const FigureSubject& subject,
                      const std::string& title, const std::string& note) {
    constexpr int kMostAreasToRouteRound = 130;
    const Map& map = symbols.game.map();
    const bool over_image = map.image && !symbols.form.plain;
    std::string dot = fmt::format(
        "graph {0} {{\n  graph [label={1}, labelloc=t, fontname=\"{2}\", inputscale=72, pad=0.2, {3}];\n"
        "  node [shape=box, style=filled, fontname=\"{2}\", fontsize={4}, height=0.3];\n",
        dot_string(shortened(title, 1000)), dot_lines(plain_caption(symbols, subject, title, note, layout.size().x)),
        kFontFamily,
        over_image                                        ? "layout=neato, outputorder=nodesfirst"
        : layout.shown().size() <= kMostAreasToRouteRound ? "splines=true"
                                                          : "outputorder=edgesfirst",
        kPlainFont.size);
    if (over_image) {
        const Box whole{layout.from_board({}), layout.from_board({1.0 * map.image->width, 1.0 * map.image->height})};
        dot += fmt::format(
            "  \"#image\" [image={}, label=\"\", shape=none, style=solid, fixedsize=true, imagescale=both, "
            "width={:.2f}, height={:.2f}, {}];\n",
            dot_string(map.image->path), whole.size().x / 72, whole.size().y / 72, position_of(layout, whole.centre()));
    }
    for (const AreaId area : layout.shown()) {
        dot += area_statement(symbols, layout, subject.shown, area);
    }
    for (const auto& [one, other] : links_of(map)) {
        if (layout.shown().contains(one) && layout.shown().contains(other)) {
            dot += fmt::format("  {} -- {}{};\n", dot_string(node_name(map, one)), dot_string(node_name(map, other)),
                               map.sea.contains(other) ? " [style=dashed]" : "");
        }
    }
    return dot + action_statements(symbols, layout, subject) + "}\n";
}

}  // namespace dust
