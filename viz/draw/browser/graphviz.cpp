#include "viz/draw/graphviz.hpp"

#include <emscripten.h>

#include <nlohmann/json.hpp>

#include "dsl/source/source.hpp"
#include "viz/draw/fonts.hpp"
#include "viz/draw/tool.hpp"

// In a browser, this takes the place of graphviz.cpp, fonts.cpp and tool.cpp. The page lends its own Graphviz.

// The output, or Graphviz's complaint after a "!".
EM_JS(char*, call_graphviz, (const char* dot, const char* format),
      { return allocateUTF8(Module.graphviz(UTF8ToString(dot), UTF8ToString(format))); })

namespace dust {
namespace {

using Json = nlohmann::json;

std::string graphviz_output(const std::string& dot, const char* format) {
    return std::unique_ptr<char, decltype(&std::free)>(call_graphviz(dot.c_str(), format), &std::free).get();
}

std::string checked_output(const std::string& dot, const char* format) {
    std::string output = graphviz_output(dot, format);
    if (output.starts_with('!')) {
        throw std::runtime_error("Graphviz: " + output.substr(1));
    }
    return output;
}

// Subgraphs come first among the objects.
std::vector<Json> nodes_of_graph(const Json& graph) {
    const auto objects = graph.value("objects", std::vector<Json>());
    return {objects.begin() + graph.value("_subgraph_cnt", 0), objects.end()};
}

StatedGraph::Attributes stated_attributes(const Json& object) {
    StatedGraph::Attributes attributes;
    for (const auto& item : object.items()) {
        if (item.value().is_string() && item.key() != "name" && item.value() != "" && item.value() != "\\N") {
            attributes.emplace(item.key(), item.value());
        }
    }
    return attributes;
}

}  // namespace

std::string render(const std::string& dot, FigureType type, int /*pixels*/) {
    if (type != FigureType::Dot && type != FigureType::Svg) {
        throw InputError("", msg("tool.not-in-browser"));
    }
    return type == FigureType::Dot ? dot : portable_svg(checked_output(dot, "svg"));
}

std::vector<Vec> node_positions(const std::string& dot) {
    std::vector<Vec> positions;
    for (const Json& node : nodes_of_graph(Json::parse(checked_output(dot, "json0")))) {
        const std::string place = node.at("pos");
        positions.push_back({std::stod(place), std::stod(place.substr(place.find(',') + 1))});
    }
    return positions;
}

StatedGraph read_graph(const std::string& dot) {
    const std::string output = graphviz_output(dot, "dot_json");
    if (output.starts_with('!')) {
        return {.complaint = output.substr(1) + ' '};
    }
    const Json graph = Json::parse(output);
    const auto objects = graph.value("objects", std::vector<Json>());
    const int subgraphs = graph.value("_subgraph_cnt", 0);
    StatedGraph stated{graph.value("name", ""), graph.value("directed", false)};
    for (const Json& node : nodes_of_graph(graph)) {
        stated.nodes.push_back({node.at("name"), stated_attributes(node)});
    }
    for (const Json& part : std::span(objects).first(subgraphs)) {
        const std::string name = part.value("name", "");
        const std::string label = part.value("label", "");
        for (const int node :
             name.starts_with("cluster") ? part.value("nodes", std::vector<int>()) : std::vector<int>()) {
            stated.nodes.at(node - subgraphs)
                .clusters.push_back(!label.empty() && label != graph.value("label", "")
                                        ? label
                                        : name.substr(name.starts_with("cluster_") ? 8 : 0));
        }
    }
    for (const Json& edge : graph.value("edges", std::vector<Json>())) {
        stated.edges.push_back(
            {objects.at(edge.at("tail")).at("name"), objects.at(edge.at("head")).at("name"), stated_attributes(edge)});
    }
    return stated;
}

// The browser finds a font for any text.
std::set<std::string> words_without_font(std::string_view /*markup*/) {
    return {};
}

std::string run_tool(std::vector<std::string> /*command*/, std::string_view /*package*/, std::string_view /*input*/) {
    throw InputError("", msg("tool.not-in-browser"));
}

}  // namespace dust
