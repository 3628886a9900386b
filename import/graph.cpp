#include "import/graph.hpp"

#include <algorithm>
#include <charconv>

#include "words/text.hpp"

namespace dust {
namespace {

// The first line of a name or a label, as Graphviz would show it.
std::string first_line_of(std::string_view text, bool is_label) {
    std::string line;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (is_label && (rest.starts_with("\\n") || rest.starts_with("\\l") || rest.starts_with("\\r") ||
                         rest.starts_with("\\N"))) {
            break;
        }
        line += rest.front();
        at += rest.starts_with("\\\\") ? 1 : rest.starts_with("&amp;") ? 4 : 0;
    }
    return line;
}

[[noreturn]] void refuse_graph(const StatedGraph& graph, const Source& source) {
    constexpr std::string_view kLine = "in line ";
    const std::string& complaint = graph.complaint;
    int line = 1;
    if (const std::size_t at = complaint.find(kLine); at != std::string::npos) {
        std::from_chars(&complaint[at + kLine.size()], complaint.data() + complaint.size(), line);
    }
    std::size_t offset = 0;
    for (std::size_t end = 0; --line > 0 && (end = source.text.find('\n', offset)) != std::string::npos;) {
        offset = end + 1;
    }
    throw InputError(source, place_at(source, offset), msg("import.bad-dot"));
}

}  // namespace

void add_graph(MapDraft& draft, const StatedGraph& graph, const Source& source) {
    if (!graph.complaint.empty()) {
        refuse_graph(graph, source);
    }
    const auto mention = [&](std::string_view text, bool is_label = false) {
        return Mention::of(first_line_of(text, is_label), source, 0);
    };
    // Our own figures name their decorations so.
    const auto is_area = [](const std::string& name) { return !name.starts_with('#'); };
    if (graph.later_graphs > 0) {
        mention("").warn(msg("import.later-graphs", {{"count", graph.later_graphs}}));
    }
    for (const StatedGraph::Node& node : graph.nodes) {
        if (!is_area(node.name)) {
            continue;
        }
        const auto value = [&](const std::string& key) {
            return mention(node.attributes.contains(key) ? node.attributes.at(key) : "", key == "label");
        };
        MapDraft::Entry& entry = draft.area(mention(node.name));
        if (!value("terrain").text.empty()) {
            MapDraft::set_terrain(entry, value("terrain"));
        }
        entry.capital = entry.capital || MapDraft::is_marked(value("capital"), "capital");
        entry.vk = entry.vk || MapDraft::is_marked(value("vk"), "vk");
        for (const Mention& group : value("groups").parts()) {
            entry.groups.push_back(group.text);
        }
        for (const std::string& cluster : node.clusters) {
            entry.groups.insert(entry.groups.end(), mention(cluster, true).text.empty() ? 0 : 1,
                                mention(cluster, true).text);
        }
        if (const std::string label = value("label").text; !label.empty() && label != entry.area.name) {
            entry.area.label = label;
        }
        Mention position = value("pos");
        std::erase(position.text, '!');
        if (const std::vector<Mention> numbers = position.parts(); numbers.size() >= 2) {
            entry.area.position = Point{numbers[0].number(false), numbers[1].number(false)};
        }
    }
    for (const StatedGraph::Edge& edge : graph.edges) {
        if (is_area(edge.tail) && is_area(edge.head) && !edge.attributes.contains("action")) {
            draft.link(mention(edge.tail), mention(edge.head));
        }
    }
    draft.end_links(graph.directed);
    if (draft.map_name.empty() && !graph.name.starts_with('%') && graph.name != "G") {
        draft.map_name = mention(graph.name).text;
    }
}

}  // namespace dust
