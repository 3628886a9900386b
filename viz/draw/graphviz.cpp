#include "viz/draw/graphviz.hpp"

#include <fmt/format.h>

#include <gvc.h>

#include <cstdio>
#include <memory>
#include <mutex>
#include <stdexcept>

#include "dsl/source/source.hpp"
#include "viz/draw/dot.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct GraphvizSession {
    std::mutex mutex;
    std::string complaints;
    GVC_t* context = gvContext();
};

GraphvizSession& graphviz_session() {
    static GraphvizSession session;
    return session;
}

// Older versions of Graphviz take names that are not const.
std::string attribute_of(void* object, std::string name) {
    const char* value = agget(object, name.data());
    return value == nullptr ? "" : value;
}

void set_attribute(void* object, std::string name, std::string value) {
    agsafeset(object, name.data(), value.data(), std::string().data());
}

Agraph_t* parse_graph(const std::string& dot) {
    graphviz_session().complaints.clear();
    agseterrf([](char* message) {
        graphviz_session().complaints += message;
        return 0;
    });
    agreadline(1);
    return agmemread(dot.c_str());
}

StatedGraph::Attributes attributes_of(Agraph_t* graph, int kind, void* object) {
    StatedGraph::Attributes attributes;
    for (Agsym_t* key = agnxtattr(graph, kind, nullptr); key != nullptr; key = agnxtattr(graph, kind, key)) {
        if (char* value = agxget(object, key); *value != 0 && aghtmlstr(value) == 0) {
            attributes.emplace(key->name, value);
        }
    }
    return attributes;
}

void find_clusters(Agraph_t* graph, Agnode_t* node, std::vector<std::string>& clusters) {
    constexpr std::string_view kCluster = "cluster";
    for (Agraph_t* part = agfstsubg(graph); part != nullptr; part = agnxtsubg(part)) {
        if (agsubnode(part, node, 0) == nullptr) {
            continue;
        }
        if (const std::string name = agnameof(part); name.starts_with(kCluster)) {
            const std::string label = attribute_of(part, "label");
            clusters.push_back(!label.empty() && label != attribute_of(graph, "label")
                                   ? label
                                   : name.substr(name.starts_with("cluster_") ? kCluster.size() + 1 : 0));
        }
        find_clusters(part, node, clusters);
    }
}

// A graph that has been read, for as long as the session is locked.
class OpenGraph {
public:
    explicit OpenGraph(const std::string& dot) {
        graph_.reset(parse_graph(dot));
        if (graph_ == nullptr) {
            throw std::logic_error(failure_to("read the figure"));
        }
    }
    ~OpenGraph() {
        if (laid_out_) {
            gvFreeLayout(graphviz_session().context, graph_.get());
        }
    }
    OpenGraph(const OpenGraph&) = delete;
    OpenGraph& operator=(const OpenGraph&) = delete;

    Agraph_t* get() const { return graph_.get(); }

    std::vector<Agnode_t*> nodes() const {
        std::vector<Agnode_t*> all;
        for (Agnode_t* node = agfstnode(get()); node != nullptr; node = agnxtnode(get(), node)) {
            all.push_back(node);
        }
        return all;
    }

    // The graph's own `layout` attribute wins over the engine named here.
    void lay_out() {
        laid_out_ = gvLayout(graphviz_session().context, get(), agisdirected(get()) != 0 ? "dot" : "neato") == 0;
        if (laid_out_) {
            return;
        }
        if (lacks_plugin("Layout type")) {
            throw InputError("", attribute_of(get(), "layout") == "nop" || agisdirected(get()) == 0
                                     ? msg("figure.no-neato-plugin")
                                     : msg("figure.no-dot-plugin"));
        }
        throw std::runtime_error(failure_to("lay the figure out"));
    }

    std::string write(FigureType type) const {
        char* bytes = nullptr;
        std::size_t length = 0;
        FILE* stream = open_memstream(&bytes, &length);
        const bool written =
            stream != nullptr && gvRender(graphviz_session().context, get(), word(type).data(), stream) == 0;
        if (stream != nullptr) {
            std::fclose(stream);
        }
        const std::unique_ptr<char, decltype(&std::free)> owner(bytes, &std::free);
        if (!written && lacks_plugin("Format")) {
            throw InputError("", msg("figure.no-format-plugin", {{"type", word(type)}}));
        }
        if (!written || length == 0) {
            throw std::runtime_error(failure_to(fmt::format("write {}", word(type))));
        }
        return {bytes, length};
    }

private:
    // Graphviz has no code for this, only a complaint such as `Layout type: "nop" not recognized`.
    static bool lacks_plugin(std::string_view kind) {
        const std::string& complaints = graphviz_session().complaints;
        return complaints.find("not recognized", complaints.find(kind)) != std::string::npos;
    }

    static std::string failure_to(std::string_view task) {
        return fmt::format("Graphviz could not {}: {}", task,
                           printable(shortened(trimmed(graphviz_session().complaints), 300)));
    }

    std::unique_ptr<Agraph_t, decltype(&agclose)> graph_{nullptr, &agclose};
    bool laid_out_ = false;
};

// How much wider this machine's font is than the one that figures are measured for.
double font_excess() {
    constexpr std::string_view kSample = "Red attacks the Mediterranean with 12 tanks";
    OpenGraph graph(fmt::format(
        R"(graph {{ layout=nop; a [pos="0,0", shape=plain, fontsize=100, fontname="{}, Bold", label="{}"] }})",
        kFontFamily, kSample));
    graph.lay_out();
    return ND_label(graph.nodes().front())->dimen.x / text_width(kSample, {100, Face::Bold});
}

// Pinned text cannot push its neighbours aside, so without the right font it is set smaller.
void fit_pinned_text(const OpenGraph& graph) {
    static const double excess = font_excess();
    if (excess > 1.04) {
        for (Agnode_t* node : graph.nodes()) {
            const double size = std::strtod(attribute_of(node, "fontsize").c_str(), nullptr);
            set_attribute(node, "fontsize", std::to_string(size / excess));
        }
    }
}

// Any figure is brought to a resolution of 96 dpi, at which text is measured, and then scaled as a whole.
void size_bitmap(const OpenGraph& graph, int pixels) {
    Agraph_t* root = graph.get();
    const double pad = std::strtod(attribute_of(root, "pad").c_str(), nullptr) * 72;
    const Vec drawn{GD_bb(root).UR.x - GD_bb(root).LL.x + 2 * pad, GD_bb(root).UR.y - GD_bb(root).LL.y + 2 * pad};
    const double natural = GD_drawing(root)->size.x > 0 ? GD_drawing(root)->size.x : drawn.x;
    const double zoom = pixels_per_point(drawn, (pixels > 0 ? pixels : natural * kPrintPixelsPerPoint) / drawn.x);
    const Vec points = drawn * (zoom * 72 / 96);
    GD_drawing(root)->size = {points.x, points.y};
    GD_drawing(root)->filled = true;
}

}  // namespace

std::string render(const std::string& dot, FigureType type, int pixels) {
    if (type == FigureType::Dot) {
        return dot;
    }
    const std::lock_guard lock(graphviz_session().mutex);
    OpenGraph graph(dot);
    if (attribute_of(graph.get(), "layout") == "nop") {
        fit_pinned_text(graph);
    }
    graph.lay_out();
    if (type == FigureType::Png) {
        size_bitmap(graph, pixels);
    }
    return type == FigureType::Svg ? portable_svg(graph.write(type)) : graph.write(type);
}

StatedGraph read_graph(const std::string& dot) {
    const std::lock_guard lock(graphviz_session().mutex);
    const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(parse_graph(dot), &agclose);
    StatedGraph stated;
    if (graph == nullptr || graphviz_session().complaints.find("Error") != std::string::npos) {
        stated.complaint = graphviz_session().complaints + ' ';
        return stated;
    }
    // Graphviz keeps the rest of the text, and would take it for the start of the next.
    for (Agraph_t* later = nullptr; (later = agmemread("")) != nullptr; ++stated.later_graphs) {
        agclose(later);
    }
    stated.name = agnameof(graph.get());
    stated.directed = agisdirected(graph.get()) != 0;
    for (Agnode_t* node = agfstnode(graph.get()); node != nullptr; node = agnxtnode(graph.get(), node)) {
        stated.nodes.push_back({agnameof(node), attributes_of(graph.get(), AGNODE, node)});
        find_clusters(graph.get(), node, stated.nodes.back().clusters);
        for (Agedge_t* edge = agfstout(graph.get(), node); edge != nullptr; edge = agnxtout(graph.get(), edge)) {
            stated.edges.push_back(
                {stated.nodes.back().name, agnameof(aghead(edge)), attributes_of(graph.get(), AGEDGE, edge)});
        }
    }
    return stated;
}

std::vector<Vec> node_positions(const std::string& dot) {
    const std::lock_guard lock(graphviz_session().mutex);
    OpenGraph graph(dot);
    graph.lay_out();
    std::vector<Vec> positions;
    for (Agnode_t* node : graph.nodes()) {
        positions.push_back({ND_coord(node).x, ND_coord(node).y});
    }
    return positions;
}

}  // namespace dust
