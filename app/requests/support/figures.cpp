#include "app/requests/support/figures.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>
#include <set>

#include "app/requests/support/stamp.hpp"
#include "viz/draw/fonts.hpp"
#include "viz/draw/render.hpp"
#include "words/text.hpp"

namespace dust {

FigureType type_of(const FigureTarget& target) {
    if (target.path.empty()) {
        return FigureType::Dot;
    }
    const std::string extension = folded(std::filesystem::path(target.path).extension().string());
    const auto& types = kWords<FigureType>;
    const auto* type = std::find(types.begin(), types.end(), extension.substr(extension.empty() ? 0 : 1));
    if (type == types.end()) {
        refuse_request(msg("draw.bad-extension", {{"path", in_quotes(target.path)}}));
    }
    return static_cast<FigureType>(type - types.begin());
}

Written deliver_figure(const Session& session, const FigureTarget& target, const Figure& figure) {
    std::string dot = render_figure(figure, FigureType::Dot);
    session.log().info(msg("log.drawn", {{"bytes", Grouped{std::ssize(dot)}}, {"type", word(type_of(target))}}));
    if (target.path.empty()) {
        return {.dot = std::move(dot)};
    }
    Written written;
    write_figure(session, target, figure, written);
    return written;
}

void write_figure(const Session& session, const FigureTarget& target, const Figure& figure, Written& written) {
    const FigureType type = type_of(target);
    std::string source = fmt::format("{} {} {}{}", word(type), target.pixels, figure.graph, to_dot(figure));
    if (type != FigureType::Dot) {
        warn_of_missing_fonts(session, source);
    }
    for (const Shape& shape : figure.canvas.shapes) {
        source += shape.picture ? *shape.picture : "";
    }
    session.workspace().write(target.path, render_figure(figure, type, target.pixels));
    written.files.push_back(target.path);
    written.sources.push_back(fingerprint_of(source));
}

void check_form(const FigureForm& form, const Map& map, FigureType type) {
    if (form.pair && (form.plain || (map.image && type == FigureType::Dot))) {
        refuse_request(msg("draw.pair-as-graph"));
    }
}

void warn_of_missing_fonts(const Session& session, std::string_view markup) {
    for (const std::string& text : words_without_font(markup)) {
        session.warn("", msg("draw.no-font", {{"text", in_quotes(text)}}));
    }
}

void warn_of_stale_figures(const Session& session, const std::string& folder, std::string_view prefix,
                           const Written& written) {
    std::set<std::string> fresh;
    for (const std::string& file : written.files) {
        fresh.insert(std::filesystem::path(file).stem().string());
    }
    const auto& types = kWords<FigureType>;
    std::set<std::string> stale;
    for (const std::string& name : session.files().names_in(folder)) {
        const std::size_t dot = name.find_first_not_of("0123456789", prefix.size());
        if (name.starts_with(prefix) && dot != std::string::npos && dot > prefix.size() && name[dot] == '.' &&
            std::find(types.begin(), types.end(), name.substr(dot + 1)) != types.end() &&
            !fresh.contains(name.substr(0, dot))) {
            stale.insert(name);
        }
    }
    if (!stale.empty()) {
        session.warn(
            folder, msg("draw.stale", {{"count", stale.size()}, {"first", *stale.begin()}, {"last", *stale.rbegin()}}));
    }
}

}  // namespace dust
