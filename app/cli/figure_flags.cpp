#include "app/cli/figure_flags.hpp"

#include <fmt/format.h>

#include <set>

#include "app/cli/output.hpp"
#include "app/cli/results.hpp"
#include "dsl/workspace/workspace.hpp"
#include "viz/draw/graphviz.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {

void declare_look(Flags& flags, Look& look) {
    flags.choice("--theme", look.theme, "Colour-blind safe colours (the default), or black and white");
    flags.one_of("--lang", Language::codes(), "English (the default) or Italian",
                 [&](int index) { look.language = *Language::called(Language::codes()[index]); });
}

void declare_width(Flags& flags, int& pixels) {
    flags.number("--width", pixels, 16, 20'000, "The width of a PNG in pixels (default: 2.5 for each point)");
}

Doc written_doc(const std::vector<std::filesystem::path>& files) {
    Doc list = Doc::list();
    for (const std::filesystem::path& file : files) {
        list.add(file.string());
    }
    return Doc::mapping({{"files", std::move(list)}});
}

void warn_of_stale_figures(const std::filesystem::path& folder, std::string_view prefix,
                           const std::vector<std::filesystem::path>& written) {
    std::set<std::string> fresh;
    for (const std::filesystem::path& file : written) {
        fresh.insert(file.stem().string());
    }
    const auto& types = kWords<FigureType>;
    std::set<std::string> stale;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        const std::size_t dot = name.find_first_not_of("0123456789", prefix.size());
        if (name.starts_with(prefix) && dot != std::string::npos && dot > prefix.size() && name[dot] == '.' &&
            std::find(types.begin(), types.end(), name.substr(dot + 1)) != types.end() &&
            !fresh.contains(name.substr(0, dot))) {
            stale.insert(name);
        }
    }
    if (!stale.empty()) {
        print_aside(printable(fmt::format("{}: warning: this folder still has {} from an earlier run: {}{}",
                                          folder.string(), counted(std::ssize(stale), "figure"), *stale.begin(),
                                          stale.size() > 1 ? " to " + *stale.rbegin() : "")) +
                    '\n');
    }
}

void FigureOutput::declare(Flags& flags) {
    flags.custom("-o,--out", "FILE", "A .svg, .png, .pdf or .dot file (default: DOT on standard output)",
                 [this](const std::string& path) {
                     const std::string extension = folded(std::filesystem::path(path).extension().string());
                     const auto& types = kWords<FigureType>;
                     const auto* type =
                         std::find(types.begin(), types.end(), extension.substr(extension.empty() ? 0 : 1));
                     if (type == types.end()) {
                         throw InputError("", fmt::format("-o picks the format by its extension, which is .svg, .png, "
                                                          ".pdf or .dot, and {} has none of them",
                                                          in_quotes(path)));
                     }
                     path_ = path;
                     type_ = static_cast<FigureType>(type - types.begin());
                 });
    declare_width(flags, pixels_);
    declare_format(flags, format_);
}

void FigureOutput::write(const std::string& dot) const {
    if (!path_.empty()) {
        write_file(path_, render(dot, type_, pixels_));
        if (format_ == Format::Json) {
            print_json(written_doc({path_}));
        }
    } else if (format_ == Format::Json) {
        Doc doc = written_doc({});
        doc["dot"] = dot;
        print_json(doc);
    } else {
        print(dot);
    }
}

void FigureOutput::write_nothing() const {
    if (format_ == Format::Json) {
        print_json(written_doc({}));
    }
}

void CropFlags::declare(Flags& flags) {
    flags.text("--focus", "AREA", focus_, "Draw only this area and those near it");
    flags.number("--radius", radius_, 0, kMaxAreas, "How many links from --focus to draw (default: 1)");
}

Crop CropFlags::crop(const Map& map) const {
    if (focus_.empty()) {
        if (radius_) {
            throw InputError("", "--radius needs --focus, to say which area is in the middle");
        }
        return {};
    }
    std::vector<std::string_view> names;
    for (const auto text : {&Area::name, &Area::label}) {
        for (AreaId area = 0; area < map.size(); ++area) {
            if (same_word(map.areas[area].*text, focus_)) {
                return {area, radius_.value_or(1)};
            }
        }
    }
    for (const Area& area : map.areas) {
        names.push_back(area.name);
    }
    throw InputError("", "--focus: " + unknown_word("area", focus_, names));
}

Opened play_for_figures(const FileFlags& file, Scenario scenario) {
    Opened opened = file.play(std::move(scenario));
    if (const auto& failure = opened.trace.failure) {
        print_aside(failure_text(*failure, file.path(), opened.scenario.source.get()));
    } else if (file.step()) {
        try {
            opened.trace.frames = replay(opened.scenario, {.keep_frames = true}).frames;
        } catch (const InputError&) {
            // An expression that fails after the step that is wanted is no reason not to draw it.
            return opened;
        }
    }
    return opened;
}

}  // namespace dust
